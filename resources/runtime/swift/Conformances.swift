// The standard protocols, for every type at once. Argument 0 is the value, where there is one.

func conformance(_ name: String) -> Any.Type? {
    switch name {
    case "Equatable": EquatableCarrier<Void>.self
    case "Hashable": HashableCarrier<Void>.self
    case "Comparable": ComparableCarrier<Void>.self
    case "Description": DescriptionCarrier<Void>.self
    case "Encodable": EncodableCarrier<Void>.self
    case "Decodable": DecodableCarrier<Void>.self
    case "OptionSet": OptionSetCarrier<Void>.self
    case "Sequence": SequenceCarrier<Void, Void>.self
    case "Collection": CollectionCarrier<Void, Void>.self
    case "AsyncSequence": AsyncSequenceCarrier<Void, Void>.self
    default: arithmetic(name)
    }
}

enum EquatableCarrier<Value> {}
extension EquatableCarrier: MartletCarrier where Value: Equatable {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        arguments[2]!.put(arguments[0]![as: Value.self] == arguments[1]![as: Value.self])
    }
}

enum HashableCarrier<Value> {}
extension HashableCarrier: MartletCarrier where Value: Hashable {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        arguments[1]!.put(arguments[0]![as: Value.self].hashValue)
    }
}

enum ComparableCarrier<Value> {}
extension ComparableCarrier: MartletCarrier where Value: Comparable {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        let (left, right) = (arguments[0]![as: Value.self], arguments[1]![as: Value.self])
        switch operation {
        case 0: arguments[2]!.put(left < right)
        default: arguments[2]!.put(left <= right)
        }
    }
}

enum DescriptionCarrier<Value>: MartletCarrier {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        let value = arguments[0]![as: Value.self]
        // `String(describing:)` would prefer TextOutputStreamable.
        arguments[1]!.put((value as? any CustomStringConvertible)?.description ?? String(describing: value))
    }
}

enum EncodableCarrier<Value> {}
extension EncodableCarrier: MartletCarrier where Value: Encodable {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        do { arguments[1]!.put(try encodeJSON(arguments[0]![as: Value.self])) } catch { arguments[2]!.put(error) }
    }
}

enum DecodableCarrier<Value> {}
extension DecodableCarrier: MartletCarrier where Value: Decodable {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        do {
            arguments[1]!.put(try decodeJSON(arguments[0]![as: String.self]) as Value)
        } catch {
            arguments[2]!.put(error)
        }
    }
}

enum OptionSetCarrier<Value> {}
extension OptionSetCarrier: MartletCarrier where Value: SetAlgebra {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        let (left, right) = (arguments[0]![as: Value.self], arguments[1]![as: Value.self])
        switch operation {
        case 0: arguments[2]!.put(left.union(right))
        case 1: arguments[2]!.put(left.intersection(right))
        case 2: arguments[2]!.put(left.symmetricDifference(right))
        default: arguments[2]!.put(left.isSuperset(of: right))
        }
    }
}

/// Holds an iterator for C#. A subclass has its types at hand, so that no element needs a cast or a lookup.
class Cursor {
    /// Gives the next element as an optional, or starts the task that fetches elements.
    func next(_ result: MartletPointer) {}
}

@_cdecl("martlet_next")
public func martletNext(_ cursor: MartletPointer, _ result: MartletPointer) {
    cursor[as: Unmanaged<Cursor>.self]._withUnsafeGuaranteedRef { $0.next(result) }
}

private final class SequenceCursor<Iterator: IteratorProtocol>: Cursor {
    var iterator: Iterator

    init(_ iterator: Iterator) { self.iterator = iterator }

    override func next(_ result: MartletPointer) { result.put(iterator.next()) }
}

enum SequenceCarrier<Value, Element> {}
extension SequenceCarrier: MartletCarrier where Value: Sequence, Value.Element == Element {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        arguments[1]!.put(SequenceCursor(arguments[0]![as: Value.self].makeIterator()) as Cursor)
    }
}

enum CollectionCarrier<Value, Element> {}
extension CollectionCarrier: MartletCarrier where Value: Collection, Value.Element == Element {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        let collection = arguments[0]![as: Value.self]
        guard operation != 0 else { return arguments[1]!.put(collection.count) }
        let offset = Int(bitPattern: arguments[2])
        guard (0..<collection.count).contains(offset) else { return arguments[1]!.put(Element?.none) }
        arguments[1]!.put(Element?.some(collection[collection.index(collection.startIndex, offsetBy: offset)]))
    }
}
