// Declarations that a call by their types would miss.

import Dispatch // brings the run time of blocks

public struct Ledger<Key: Hashable, Value> {
    public private(set) var made = ""
    public init<S: Sequence>(rows: S) where S.Element == (Key, Value) { made = "plain" }
    @_disfavoredOverload
    public init<S: Sequence>(rows: S) where S.Element == (key: Key, value: Value) { made = "labelled" }

    public mutating func note<T>(_ item: T, times: Int = 1) -> String { "any" }
    @_disfavoredOverload
    public mutating func note(_ item: Key, times: Int = 2) throws -> String { made = "noted"; return "key \(times)" }

    public subscript(row: Int?) -> String { get { "optional" } set { made = "optional" } }
    @_disfavoredOverload public subscript(row: Int) -> String { get { "exact" } set { made = newValue } }

    public static func + (left: Self, right: Any) -> String { "any" }
    @_disfavoredOverload public static func + (left: Self, right: String) -> String { "text" }
}

extension Ledger where Value: Comparable {
    public static func larger(_ values: Any...) -> String { "any" }
    @_disfavoredOverload public static func larger(_ values: Value...) -> String { "\(values.max()!)" }
}

open class Clerk {
    public init() {}
    open func file(_ item: Any) -> String { "any" }
    @_disfavoredOverload open func file(_ item: Int) -> String { "number" }
    public func later(_ work: @escaping () -> Int) async -> String { "at once" }
    @_disfavoredOverload public func later(_ work: @escaping () async -> Int) async -> String { "\(await work())" }
}

final class Senior: Clerk {
    @_disfavoredOverload override func file(_ item: Int) -> String { "senior" }
}

public func senior() -> Clerk { Senior() }

public protocol Stamped { var mark: String { get } }
extension Stamped {
    public func stamp(_ item: Any) -> String { "any" }
    @_disfavoredOverload public func stamp(_ item: __owned String) -> String { mark + item }
}

public func weigh(_ item: Any) -> String { "any" }
@_disfavoredOverload public func weigh(_ item: String) -> String { "text " + item }
@_disfavoredOverload public func weigh<T: Comparable>(_ items: [T]) -> String { "list \(items.max()!)" }

public struct Path {
    public private(set) var text = ""
    public init() {}
    public mutating func add<S: StringProtocol>(parts: S...) { text += parts.joined(separator: "/") }
}

public protocol Packet { associatedtype Unit }
public struct Bytes: Packet { public typealias Unit = UInt16; public init() {} }
public struct Words: Packet { public typealias Unit = String; public init() {} }
public struct Cell<Content: BitwiseCopyable> { public var content: Content; public init(_ content: Content) { self.content = content } }
public func unitSize<P: Packet>(_: P) -> Int where P.Unit: BitwiseCopyable { MemoryLayout<P.Unit>.size }
extension RangeSet where Bound == Int { public var total: Int { ranges.reduce(0) { $0 + $1.count } } }
public func spread() -> RangeSet<Int> { RangeSet([0..<2, 5..<8]) }

public protocol Recipe { associatedtype Dish; func cook() -> Dish }
public struct Soup {
    public let kind: String
    public init(_ kind: Any) { self.kind = "any" }
    @_disfavoredOverload public init?<R: Recipe>(_ recipe: R) where R.Dish == Soup { kind = "cooked " + recipe.cook().kind }
}

public func apply(_ step: @convention(c) (Int32, UnsafeMutableRawPointer?) -> Double) -> Double { step(3, nil) }
public func isEven() -> @convention(c) (Int) -> Bool { { $0 % 2 == 0 } }
public func ask(_ test: (@convention(c) (Int) -> Bool)?) -> Bool { test?(4) ?? false }

extension Sequence {
    public func cooks<R: Recipe>(like dish: R.Dish) -> Int where R == Element { Array(self).count }
}
public func run(_ block: @escaping @convention(block) (Int) -> Int) -> Int { block(2) }
