import Foundation

public protocol Part {}
public enum Colour { case red, green }
public struct Box<Value> { public var value: Value; init(_ value: Value) { self.value = value } }
public enum Either<Value> { case left, right(Value) }

public struct Plain: CustomStringConvertible {
    var wide: Int64
    var narrow: UInt8
    public var description: String { "plain \(wide) \(narrow)" }
}

public struct Thing: Part, CustomStringConvertible {
    var name: String
    public var description: String { "thing \(name)" }
}

public struct Bulk: Part, Error, CustomStringConvertible {
    var (a, b, c, d, e) = ("a", "b", "c", "d", "e")
    public var description: String { "bulk \(a)\(b)\(c)\(d)\(e)" }
}
