// One use of each kind of crossing. Each body does next to nothing.

public struct Note: Hashable {
    public var number: Int
    public var text = "sixteen letters."

    public init(number: Int) { self.number = number }
    public mutating func bump() { number &+= 1 }
}

public final class Node {
    public init() {}
}

public enum Side { case left, right }

public enum Token {
    case number(Int)
    case word(String)
}

public enum Fault: Error { case refused }

public struct Box<Item> {
    public var item: Item

    public init(_ item: Item) { self.item = item }
}

public protocol Scale {
    func weigh(_ amount: Int) -> Int
}

public struct Doubler: Scale {
    public var name = ""

    public init() {}
    public func weigh(_ amount: Int) -> Int { amount &* 2 }
}

struct Hidden: Scale {
    func weigh(_ amount: Int) -> Int { amount &* 2 }
}

open class Step {
    public init() {}
    open func next(_ value: Int) -> Int { value &+ 1 }

    public func walk(_ count: Int) -> Int {
        var value = 0
        for _ in 0..<count { value = next(value) }
        return value
    }
}

public struct Series: RandomAccessCollection {
    private let numbers: [Int]

    public init(count: Int) { numbers = Array(0..<count) }
    public var startIndex: Int { 0 }
    public var endIndex: Int { numbers.count }
    public subscript(position: Int) -> Int { numbers[position] }
}

/// Its count and its n-th element take a walk from the start.
public struct Chain: Collection {
    public struct Index: Comparable {
        let offset: Int
        public static func < (left: Index, right: Index) -> Bool { left.offset < right.offset }
    }

    private let next: [Int]

    public init(count: Int) { next = Array(1...count) }
    public var startIndex: Index { Index(offset: 0) }
    public var endIndex: Index { Index(offset: next.count) }
    public func index(after index: Index) -> Index { Index(offset: next[index.offset]) }
    public subscript(position: Index) -> Int { position.offset }
}

public struct Folder {
    public var note = Note(number: 1)
    public var spare: Note?

    public init() {}
}

public func pass(text: String) -> String { text }
public func pass(texts: [String]) -> [String] { texts }
public func passNotes(_ notes: [Note]) -> [Note] { notes }
public func passNodes(_ nodes: [Node]) -> [Node] { nodes }
public func passTable(_ table: [String: Int]) -> [String: Int] { table }
public func passSet(_ set: Set<Int>) -> Set<Int> { set }
public func passOptional(_ number: Int?) -> Int? { number }
public func passPair(_ pair: (Int, String)) -> (Int, String) { pair }
public func passSide(_ side: Side) -> Side { side }
public func passToken(_ token: Token) -> Token { token }
public func passNode(_ node: Node) -> Node { node }
public func passAny(_ value: Any) -> Any { value }
public func passAll(_ values: [Any]) -> [Any] { values }
public func passScale(_ scale: any Scale) -> any Scale { scale }
public func hiddenScale() -> any Scale { Hidden() }
public func refuse(_ refuses: Bool) throws -> Int { if refuses { throw Fault.refused } else { 1 } }
public func attempt(_ body: () throws -> Void) -> Bool { (try? body()) != nil }

public func weigh(_ count: Int, on scale: any Scale) -> Int {
    var total = 0
    for _ in 0..<count { total &+= scale.weigh(1) }
    return total
}

public func repeating(_ count: Int, _ step: @escaping (Int) -> Int) -> Int {
    var value = 0
    for _ in 0..<count { value = step(value) }
    return value
}

public func iterate<Value>(_ count: Int, from start: Value, _ step: (Value) -> Value) -> Value {
    var value = start
    for _ in 0..<count { value = step(value) }
    return value
}

public func awaiting(_ count: Int, _ step: (Int) async -> Int) async -> Int {
    var value = 0
    for _ in 0..<count { value = await step(value) }
    return value
}

public func stream(_ count: Int) -> AsyncStream<Int> {
    AsyncStream { continuation in
        for number in 0..<count { continuation.yield(number) }
        continuation.finish()
    }
}

public func drain(_ stream: AsyncStream<Int>) async -> Int { await stream.reduce(0) { count, _ in count + 1 } }
public func count(_ sequence: AnySequence<Int>) -> Int { sequence.reduce(0) { count, _ in count + 1 } }
