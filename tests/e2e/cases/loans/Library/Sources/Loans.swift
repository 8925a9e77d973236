public struct Lost: Error {}

public func renew(_ title: inout String, failing: Bool) async throws {
    title += "!"
    if failing { throw Lost() }
}

public func consult(_ editor: (inout [Int]) async -> Void) async -> [Int] {
    var pages = [1]
    await editor(&pages)
    return pages
}

public func doubler() -> (inout Int) async -> Void { { $0 *= 2 } }

public protocol Binder { func bind(_ title: inout String) async }
public func bound(by binder: any Binder) async -> String {
    var title = "draft"
    await binder.bind(&title)
    return title
}

public struct Fine {
    public var cents = 1
    public init() {}
    public mutating func raise() async { cents += 1 }
}

public enum Card {
    case valid(Int), void
    public mutating func cancel() async { self = .void }
}

public struct Key: ~Copyable {
    public var cuts: [Int]
    public init?(cuts: Int) {
        guard cuts > 0 else { return nil }
        self.cuts = [cuts]
    }
    public mutating func cut() { cuts.append(0) }
    public consuming func melt() {}
}

public func edit<Result>(_ body: (inout Key) throws -> Result) rethrows -> Int {
    var key = Key(cuts: 1)!
    _ = try body(&key)
    return key.cuts.count
}

public func inspect(_ body: (borrowing Key) -> Int) -> Int { body(Key(cuts: 7)!) }
