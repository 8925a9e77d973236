import Foundation

open class Store<Item> {
    public private(set) var items: [Item] = []
    open var limit = 2
    public init(first: Item) { items = [first] }
    public convenience init(first: Item, second: Item) { self.init(first: first); add(second) }
    open func accepts(_ item: Item) -> Bool { items.count < limit }
    open func title() -> String { "store" }
    open func report(prefix: String = "#") async throws -> String { prefix + title() }
    public func add(_ item: Item) { if accepts(item) { items.append(item) } }
}
open class Archive: Store<Data> {
    public final override func title() -> String { "archive" }
    open override func accepts(_ item: Data) -> Bool { !item.isEmpty && super.accepts(item) }
}
public func report(_ store: Store<Data>) async throws -> String { try await store.report(prefix: ">") }
public func sizes(_ store: Store<Data>) -> [Int] { store.items.map(\.count) }

public struct Shelf<Item>: Sequence {
    public enum Side { case top, bottom }
    public struct Slot { public var item: Item; public var side: Side }
    public var items: [Item]
    public init(_ items: some Sequence<Item>) { self.items = Array(items) }
    public func makeIterator() -> IndexingIterator<[Item]> { items.makeIterator() }
    public func slot(_ side: Side) -> Slot { Slot(item: side == .top ? items[0] : items.last!, side: side) }
    public func with<R>(_ body: ([Item]) throws -> R) rethrows -> R { try body(items) }
    public func sorted<Key: Comparable>(by key: KeyPath<Item, Key>) -> [Item] { items.sorted { $0[keyPath: key] < $1[keyPath: key] } }
    public mutating func set<Value>(_ path: WritableKeyPath<Item, Value>, to value: Value) { items[0][keyPath: path] = value }
}
extension Shelf: Equatable where Item: Equatable {}
extension Shelf: Named where Item: Named { public var name: String { items.map(\.name).joined() } }
public func catName() -> WritableKeyPath<Cat, String> { \.name }

public enum Light { case off, on(level: Int), custom(() -> String)
    public mutating func brighten() { if case .on(let level) = self { self = .on(level: level + 1) } else { self = .on(level: 1) } }
    public init(level: Int) { self = .on(level: level) }
}

public struct Token: ~Copyable {
    public private(set) static var alive = 0
    public var name: String
    public init(name: String) { self.name = name; Token.alive += 1 }
    deinit { Token.alive -= 1 }
    public consuming func spend() -> String { name }
}
public func peek(_ token: borrowing Token) -> String { token.name }

@propertyWrapper public struct Clamped {
    var stored: Int
    public init(wrappedValue: Int) { stored = min(wrappedValue, 9) }
    public var wrappedValue: Int { get { stored } set { stored = min(newValue, 9) } }
    public var projectedValue: Bool { stored == 9 }
}
public struct Dial { @Clamped public var value = 1; public lazy var spare = 5; public init() {} }

@resultBuilder public enum Lines { public static func buildBlock(_ lines: String...) -> String { lines.joined(separator: "/") } }
public func page(@Lines _ body: () -> String) -> String { "[\(body())]" }

public func fill(_ buffer: UnsafeMutableBufferPointer<Int32>) { for index in buffer.indices { buffer[index] = Int32(index) } }
public func withBytes(_ body: (UnsafeRawBufferPointer) -> Int) -> Int { [UInt8]([1, 2, 3]).withUnsafeBytes(body) }
public func read(_ pointer: UnsafePointer<Int32>?) -> Int32 { pointer?.pointee ?? -1 }

public func naturals() -> AnySequence<Int> { AnySequence(1...) }
public func head(_ values: AnySequence<String>) -> [String] { Array(values.prefix(2)) + Array(values.prefix(1)) }
public func evens() -> some Collection<Int> { [2, 4] }
public func drain(_ stream: AsyncThrowingStream<Int, any Error>) async throws -> Int { try await stream.reduce(0, +) }
public func nest(_ value: Int??) -> Int?? { value }
public func wide(_ value: (Int, String, a: Bool, Int, Int, Int, Int, Int, last: [Int])) -> (Int, String, a: Bool, Int, Int, Int, Int, Int, last: [Int]) { value }
public func longer(_ duration: Duration) -> Duration { duration * 2 }
public func past() -> Date { .distantPast }
public func typeName(_ type: any Named.Type) -> String { "\(type)" }
public func settings() -> Any { ["depth": 2, "tags": ["a"]] as [String: Any] }
public func nested(_ body: ((Int) -> Int) -> Int) -> Int { body { $0 + 1 } }
public func later() -> @Sendable (Int) async throws -> String { { "later \($0)" } }

public struct Counter {
    public private(set) var log: [Int] = []
    public init() {}
    public mutating func tick() async -> Int { await Task.yield(); log.append(1); return log.count }
}

extension Sequence where Element: Named { public var names: [String] { map(\.name) } }
extension String { public mutating func shout() { self += "!" }; public init(stars: Int) { self.init(repeating: "*", count: stars) } }
extension Int { public mutating func bump() { self += 1 } }
public func stock(_ shelf: Shelf<[String: (Int, Int)]>) -> Int { shelf.items[0]["a"]!.1 }
