// Each of these once gave code that did not compile.

public struct Adapter: Named { public var name = "adapter" }
extension Named where Self == Adapter { public static var adapter: Adapter { Adapter() } }

public struct Fetch<Value: Sendable> { public let value: Value }
public struct Watch<Reducer> {
    public let reducer: Reducer
    public static func tracking<Value>(_ value: Value) -> Watch<Reducer> where Reducer == Fetch<Value> { Watch(reducer: Fetch(value: value)) }
}

open class Node {
    public init() {}
    open func with(_ name: String) -> Node { self }
    open func with(_ number: Int) -> Node { self }
    public func twice() -> Node { with("a").with(1) }
}
open class Leaf: Node { open override func with(_ name: String) -> Leaf { self } }

open class Badge {
    init(code: Int) {}
    public convenience init() { self.init(code: 1) }
}

public protocol Updatable { func update(_ bytes: ArraySlice<UInt8>) -> String }
extension Updatable {
    public func update(_ bytes: ArraySlice<UInt8>) -> String { "slice" }
    public func update(_ bytes: [UInt8]) -> String { "array" }
}
public struct Hasher: Updatable { public init() {} }

public func unit(_ nothing: ()) -> Int { 1 }

public protocol Record { associatedtype Key }
extension Record where Self: Identifiable { public func has(_ ids: some Collection<ID>) -> Bool { ids.contains(id) } }

public protocol Reader { func read() -> String; func read() async -> String }
public func readBoth(_ reader: any Reader) async -> String { let now = { reader.read() }(); return now + (await reader.read()) }

public protocol Left { var side: String { get }; var description: String { get }; subscript(level: Int) -> String { get } }
public protocol Right { var side: Int { get }; func turn() -> String }
public protocol Both: Right { func turn() -> String }
extension Left {
    public var side: String { "left" }
    public subscript(level: Int) -> String { "level \(level)" }
}
extension Right { public func turn() -> String { "right" } }
public func sides(_ left: any Left, _ both: any Both) -> String { "\(left.side) \(left[1]) \(left.description) \(both.side) \(both.turn())" }

public func counter() -> (Fetch<Int>...) -> Int { { $0.count } }

public enum Keyword { case `Protocol`, `Type`, `self`, `init`, none }
public func spelled(_ keyword: Keyword) -> String { "\(keyword)" }

@_marker public protocol Marked {}
public protocol Stamped: Marked { func stamp() -> Int }

public protocol Turning { var turn: Int { get } }

public enum Rank { case low, high
    public func isLess(than other: Rank) -> Bool { self == .low }
    public static func < (left: Rank, right: Rank) -> Bool { left == .high }
}
extension Zip2Sequence { public var size: Int { underestimatedCount } }
public struct Ticket: Record, Identifiable { public typealias Key = Int; public let id: Int }
