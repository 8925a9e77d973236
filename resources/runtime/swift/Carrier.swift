public typealias MartletArguments = UnsafePointer<MartletPointer?>

/// Generic code that C# can call. A carrier is an empty generic enum that conforms under the constraints that its
/// code needs, so the Swift runtime checks them, and nothing is specialised ahead of time.
/// Where a carrier stands for a type, operation 0 yields that type's metadata.
public protocol MartletCarrier {
    static func call(_ operation: Int, _ arguments: MartletArguments)
}

/// A carrier with constraints that the Swift runtime does not check.
public protocol MartletChecked {
    static var holds: Bool { get }
}

private final class Thunk {
    let carrier: any MartletCarrier.Type

    init(_ carrier: any MartletCarrier.Type) { self.carrier = carrier }
}

/// Nil if the carrier's type arguments do not meet its constraints.
@_cdecl("martlet_thunk")
public func martletThunk(_ type: MartletPointer) -> MartletPointer? {
    guard (type.asType as? any MartletChecked.Type)?.holds != false else { return nil }
    return (type.asType as? any MartletCarrier.Type).map { MartletPointer(retaining: Thunk($0)) }
}

@_cdecl("martlet_call")
public func martletCall(_ thunk: MartletPointer, _ operation: Int, _ arguments: MartletArguments) {
    Unmanaged<Thunk>.fromOpaque(thunk)._withUnsafeGuaranteedRef { $0.carrier }.call(operation, arguments)
}

/// A type or a carrier of the runtime, by the name under which C# asks for it.
@_cdecl("martlet_builtin")
public func martletBuiltin(_ name: UnsafePointer<CChar>) -> MartletPointer? {
    let name = String(cString: name)
    return (standardType(name) ?? recentNumber(name) ?? bridge(name) ?? foundationBridge(name) ?? conformance(name)).map(metadata)
}

/// The numbers that some Apple systems lack.
private func recentNumber(_ name: String) -> Any.Type? {
    #if !((os(macOS) || targetEnvironment(macCatalyst)) && arch(x86_64))
    if #available(macOS 11, iOS 14, tvOS 14, *), name == "Float16" { return Float16.self }
    #endif
    guard #available(macOS 15, iOS 18, tvOS 18, *) else { return nil }
    return name == "Int128" ? Int128.self : name == "UInt128" ? UInt128.self : nil
}

private func standardType(_ name: String) -> Any.Type? {
    switch name {
    case "Int": Int.self
    case "Int8": Int8.self
    case "Int16": Int16.self
    case "Int32": Int32.self
    case "Int64": Int64.self
    case "UInt": UInt.self
    case "UInt8": UInt8.self
    case "UInt16": UInt16.self
    case "UInt32": UInt32.self
    case "UInt64": UInt64.self
    case "Float": Float.self
    case "Double": Double.self
    case "Bool": Bool.self
    case "String": String.self
    case "Void": Void.self
    case "Never": Never.self
    case "Any": Any.self
    case "AnyHashable": AnyHashable.self
    case "AnyType": Any.Type.self
    case "Error": (any Error).self
    case "CancellationError": CancellationError.self
    case "Refusal": MartletRefusal.self
    case "Optional": OptionalCarrier<Void>.self
    case "Array": ArrayCarrier<Void>.self
    case "ArraySlice": SliceCarrier<Void>.self
    case "Range": RangeCarrier<Void>.self
    case "Result": ResultCarrier<Void, Void>.self
    case "Cell": CellCarrier<Void>.self
    case "KeyPath": KeyPathCarrier<Void, Void>.self
    case "AnySequence": AnySequenceCarrier<Void>.self
    case "AnyIterator": AnyIteratorCarrier<Void>.self
    case "AsyncStream": AsyncStreamCarrier<Void>.self
    case "AsyncThrowingStream": AsyncThrowingStreamCarrier<Void>.self
    case "Cursor": Cursor.self
    case "Tag": Tag<Void, Void, Void, Void, Void, Void, Void, Void, Void>.self
    default: nil
    }
}
