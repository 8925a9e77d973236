// Each of these once compiled, and then did the wrong thing.

import Foundation

public func viaMainQueue() async -> String {
    await withCheckedContinuation { done in DispatchQueue.main.async { done.resume(returning: "main" + NSString(string: "!").description) } }
}

public func log(_ text: String, error: (any Error)? = nil, level: Int = 0) -> String { "long" }
public func log(_ text: String, level: Int = 0) -> String { "short" }

public func dump(object: Any) -> String { String(describing: object) }
public func dump(objects: some Sequence) -> String { "many" }

public struct Number: ExpressibleByStringLiteral {
    public let value: Int
    public init?<Text: StringProtocol>(_ text: Text, radix: Int = 10) { guard let value = Int(text, radix: radix) else { return nil }; self.value = value }
    public init(stringLiteral text: String) { self.init(text, radix: 10)! }
    public init(capacity: Int) { value = 0 }
    public init(arrayLiteral digits: Int...) { value = digits.count }
    public static func + (left: Number, right: Number) -> Number { Number("\(left.value + right.value)", radix: 10)! }
}

struct Pet: Named, Aged { var name = "pet"; var age = 3 }
public func pet() -> any Named & Aged { Pet() }

public protocol Table { associatedtype Columns = Never; static var table: String { get } }
extension Table { public static var table: String { "default" } }
public func table(of value: any Table) -> String { type(of: value).table }

public enum Once {}
public enum Often {}
public protocol Repeating { associatedtype Trait }
public struct Signal<Trait>: Repeating { public init() {} }
extension Repeating where Trait == Once { public func times() -> String { "once" } }
extension Repeating where Trait == Often { public func times() -> String { "often" } }

public struct Chain {
    public private(set) var links = ["a link that is too long to be stored inline"]
    public init() {}
    public mutating func append(_ other: Chain) { links += other.links }
    public mutating func add(_ more: some Collection<String>) { links += more }
    public mutating func prune(_ keeps: () throws -> Bool) rethrows { try links.removeAll { _ in try !keeps() } }
}

public struct Spot {
    public var (row, (column, _)) = (1, ("b", 0))
    public private(set) var (width, height) = (3, 4.5)
    public static let (low, high) = (-1, 1)
    public init() {}
}
