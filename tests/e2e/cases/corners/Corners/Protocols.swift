import Foundation

public protocol Named { var name: String { get } }
public protocol Aged { var age: Int { get set }; mutating func grow() }
extension Aged {
    public mutating func grow() { age += 1 }
    public mutating func growTwice() { grow(); grow() }
}
public protocol Titled: Named, CustomStringConvertible { subscript(index: Int) -> String { get set }; var aliases: [String] { get } }

public struct Tree: Aged { public var age = 0; public init() {} }
public struct Cat: Named, Aged { public var name = "Tom"; public var age = 1; public init() {} }
struct Stranger: Named, Equatable { var name: String }
public func stranger() -> any Named { Stranger(name: "?") }

public func traits(of value: Any) -> String {
    [value is any Named ? "named" : "", value is any Aged ? "aged" : "", value is any Titled ? "titled" : "", value is any Hashable ? "hashable" : ""]
        .filter { !$0.isEmpty }.joined(separator: " ")
}
public func distinctNames<T: Named & Aged & Hashable>(_ values: [T]) -> [String] { Set(values).map { "\($0.name)\($0.age)" }.sorted() }
public func introduce(_ value: any Named & Aged) -> String { "\(value.name) \(value.age)" }
public func retitle(_ value: any Titled) -> String {
    var value = value
    value[0] = "Dr"
    return "\(value[0]) \(value.name) \(value.aliases) \(value.description)"
}
public func nameOrNobody(_ value: (some Named)?) -> String { value?.name ?? "nobody" }

public protocol Measure {
    static var zero: Self { get }
    init?(parsing text: String)
    static func + (left: Self, right: Self) -> Self
    func doubled() -> Self
}
extension Measure { public static func total(_ texts: [String]) -> Self { texts.compactMap(Self.init).reduce(zero, +).doubled() } }
public struct Metres: Measure {
    public var value: Int
    public static var zero: Metres { Metres(parsing: "0")! }
    public init?(parsing text: String) { guard let value = Int(text) else { return nil }; self.value = value }
    public static func + (left: Metres, right: Metres) -> Metres { Metres(parsing: "\(left.value + right.value)")! }
    public func doubled() -> Metres { self + self }
}

public protocol Source<Item> { associatedtype Item; func next() -> Item }
public protocol Counted: Source where Item: Hashable { var count: Int { get } }
public protocol Bytes: Source where Item == Data {}
extension Counted { public func distinct() -> Int { Set((0..<count).map { _ in next() }).count } }
public struct Noise: Bytes { public init() {}; public func next() -> Data { Data([7]) } }
public func first<S: Source>(of source: S) -> S.Item { source.next() }
public func firsts<S: Source>(_ make: (Int) -> S) -> [S.Item] { [make(0).next(), make(1).next()] }
struct Constant<Item>: Source { let item: Item; func next() -> Item { item } }
public func constant<T>(_ item: T) -> some Source<T> { Constant(item: item) }

public protocol Runner {
    func run<T>(_ body: () throws -> T) rethrows -> T
    func adjust(_ value: inout Int, by steps: some Sequence<Int>)
    func label() async -> String
}
extension Runner { public func label() async -> String { "default" } }
public func use(_ runner: any Runner) async -> String {
    var value = 1
    runner.adjust(&value, by: 1...3)
    return "\(runner.run { value }) \(runner.run { Cat() }.name) \(await runner.label())"
}

public protocol Disposable { func dispose() }
public final class Subscription: Disposable {
    public private(set) static var disposed = 0
    public init() {}
    public func dispose() { Subscription.disposed += 1 }
}
struct Hidden: Disposable { func dispose() { Subscription().dispose() } }
public func subscribe() -> any Disposable { Hidden() }
public func end(_ disposable: any Disposable) { disposable.dispose() }

public func decode<T: Decodable>(_ json: String) throws -> [T] { try JSONDecoder().decode([T].self, from: Data(json.utf8)) }
public func encode(_ value: some Encodable) throws -> String { String(decoding: try JSONEncoder().encode([value]), as: UTF8.self) }

public enum Size: Int, Named, Codable, CaseIterable {
    case small = 3, large
    public var name: String { "size \(rawValue)" }
    public mutating func toggle() { self = self == .small ? .large : .small }
}
