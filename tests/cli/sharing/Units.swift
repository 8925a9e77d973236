open class Mark {
    public init() {}
    public func kind() -> String { "mark" }
}

public final class Tick: Mark {
    public let count: Int
    public init(count: Int) { self.count = count }
}

public struct Pair<Item> {
    public var first: Item
    public init(first: Item) { self.first = first }
}
