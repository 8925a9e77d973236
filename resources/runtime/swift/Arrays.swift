enum OptionalCarrier<Wrapped: ~Copyable>: MartletCarrier {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        arguments[0]!.put(martletMetadata(Wrapped?.self))
    }
}

/// A copy of numbers that C# has pinned.
@inlinable
public func martletArray<Element>(_ first: MartletPointer?, _ count: Int, of _: Element.Type) -> [Element] {
    Array(UnsafeBufferPointer(start: first?.assumingMemoryBound(to: Element.self), count: count))
}

/// Moves elements in bulk. Every other collection crosses as an array.
enum ArrayCarrier<Element>: MartletCarrier {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        switch operation {
        case 0: arguments[0]!.put(martletMetadata([Element].self))
        case 1: make(moving: arguments[0], count: Int(bitPattern: arguments[1]), into: arguments[2]!)
        default: open(arguments[0]!, into: arguments[1]!)
        }
    }

    private static func make(moving elements: MartletPointer?, count: Int, into result: MartletPointer) {
        guard count > 0 else { return result.put([Element]()) }
        result.put(
            [Element](unsafeUninitializedCapacity: count) { buffer, initialized in
                buffer.baseAddress!.moveInitialize(from: elements!.assumingMemoryBound(to: Element.self), count: count)
                initialized = count
            })
    }

    /// Yields three words: the storage, which C# releases, the first element and the count.
    private static func open(_ array: MartletPointer, into result: MartletPointer) {
        let storage = ContiguousArray(array[as: [Element].self])
        storage.withUnsafeBufferPointer { (result + MemoryLayout<Int>.size).put(($0.baseAddress, $0.count)) }
        result.put(storage)
    }
}

protocol AnyArray {
    static var elementType: Any.Type { get }
}

extension Array: AnyArray {
    static var elementType: Any.Type { Element.self }
}

@_cdecl("martlet_array_element_type")
public func martletArrayElementType(_ type: MartletPointer) -> MartletPointer? {
    (type.asType as? any AnyArray.Type).map { metadata($0.elementType) }
}
