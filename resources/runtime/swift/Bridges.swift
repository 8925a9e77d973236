/// A type that crosses as a simpler one, its wire.
protocol Bridge: MartletCarrier {
    associatedtype Value
    associatedtype Wire

    /// Nil if Swift cannot hold it.
    static func value(_ wire: Wire) -> Value?
    static func wire(_ value: Value) -> Wire
}

extension Bridge {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        switch operation {
        case 0:
            arguments[0]!.put(martletMetadata(Value.self))
        case 1:
            guard let value = value(arguments[0]![as: Wire.self]) else { return }
            arguments[1]!.put(value)
            arguments[2]!.put(true)
        default:
            arguments[1]!.put(wire(arguments[0]![as: Value.self]))
        }
    }
}

func bridge(_ name: String) -> Any.Type? {
    switch name {
    case "Substring": SubstringBridge.self
    case "StaticString": StaticStringBridge.self
    case "Character": CharacterBridge.self
    case "UnicodeScalar": ScalarBridge.self
    case "Duration": DurationBridge.self
    case "ContiguousArray": ContiguousBridge<Void>.self
    case "AnyCollection": AnyCollectionBridge<Void>.self
    case "MutableSpan": MutableSpanBridge<Void>.self
    case "OutputSpan": OutputSpanBridge<Void>.self
    case "Set": SetBridge<Void>.self
    case "Dictionary": DictionaryBridge<Void, Void>.self
    default: nil
    }
}

enum SubstringBridge: Bridge {
    static func value(_ wire: String) -> Substring? { wire[...] }
    static func wire(_ value: Substring) -> String { String(value) }
}

/// The wire is the address and length of UTF-8 that C# keeps for good.
enum StaticStringBridge: Bridge {
    static func value(_ wire: (Int, Int)) -> StaticString? {
        unsafeBitCast((wire.0, wire.1, 0 as UInt8), to: StaticString.self)
    }

    static func wire(_ value: StaticString) -> (Int, Int) {
        guard value.hasPointerRepresentation else { return (0, Int(value.unicodeScalar.value)) }
        return (Int(bitPattern: value.utf8Start), value.utf8CodeUnitCount)
    }
}

enum CharacterBridge: Bridge {
    static func value(_ wire: String) -> Character? { wire.count == 1 ? wire.first : nil }
    static func wire(_ value: Character) -> String { String(value) }
}

enum ScalarBridge: Bridge {
    static func value(_ wire: UInt32) -> Unicode.Scalar? { Unicode.Scalar(wire) }
    static func wire(_ value: Unicode.Scalar) -> UInt32 { value.value }
}

enum DurationBridge: Bridge {
    static func value(_ wire: (Int64, Int64)) -> Duration? {
        Duration(secondsComponent: wire.0, attosecondsComponent: wire.1)
    }

    static func wire(_ value: Duration) -> (Int64, Int64) {
        // `components` traps beyond Int64 seconds, which is far past what C# then refuses.
        let limit = Duration.seconds(Int64.max / 2)
        return max(.zero - limit, min(value, limit)).components
    }
}

enum ContiguousBridge<Element>: Bridge {
    static func value(_ wire: [Element]) -> ContiguousArray<Element>? { ContiguousArray(wire) }
    static func wire(_ value: ContiguousArray<Element>) -> [Element] { Array(value) }
}

enum AnyCollectionBridge<Element>: Bridge {
    static func value(_ wire: [Element]) -> AnyCollection<Element>? { AnyCollection(wire) }
    static func wire(_ value: AnyCollection<Element>) -> [Element] { Array(value) }
}

enum SetBridge<Element> {}
extension SetBridge: Bridge, MartletCarrier where Element: Hashable {
    static func value(_ wire: [Element]) -> Set<Element>? {
        let set = Set(wire)
        return set.count == wire.count ? set : nil
    }

    static func wire(_ value: Set<Element>) -> [Element] { Array(value) }
}

enum DictionaryBridge<Key, Item> {}
extension DictionaryBridge: Bridge, MartletCarrier where Key: Hashable {
    // With an array of pairs, generic code would look up a tuple's metadata for each entry.
    static func value(_ wire: ([Key], [Item])) -> [Key: Item]? {
        var dictionary = [Key: Item](minimumCapacity: wire.0.count)
        for index in 0..<wire.0.count { dictionary.updateValue(wire.1[index], forKey: wire.0[index]) }
        return dictionary.count == wire.0.count ? dictionary : nil
    }

    static func wire(_ value: [Key: Item]) -> ([Key], [Item]) { (Array(value.keys), Array(value.values)) }
}
