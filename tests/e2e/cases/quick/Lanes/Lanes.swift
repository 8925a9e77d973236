// The quicker forms at the top of a signature, and the places that must not take them.

public enum Slip: Error { case fell }
public typealias Step = (Int) -> Int

public func twice(_ step: Step) -> Int { step(step(1)) }
public func both(_ first: (Int8, Double, String) -> Double, _ second: () -> Void) -> Double { second(); return first(1, 2, "abc") }
public func change(_ body: (inout Int) -> Void) -> Int { var number = 1; body(&number); return number }
public func nested(_ body: ((Int) -> Int) -> Int) -> Int { body { $0 + 1 } }
public func typed(_ body: () throws(Slip) -> Int) throws(Slip) -> Int { try body() }
public func anyTyped<Value, Failure>(_ body: () throws(Failure) -> Value) throws(Failure) -> Value { try body() }
public func pairs<Value>(_ value: Value, _ body: ((Value, Int)) -> Value?) -> Value? { body((value, 2)) }
public func fold<Value>(_ start: Value, _ body: (inout Value, Int) throws -> Void) rethrows -> Value {
    var value = start
    for number in 1...3 { try body(&value, number) }
    return value
}
public func spread(_ numbers: Int..., by body: (Int) -> Int) -> Int { numbers.map(body).reduce(0, +) }
public func maker() -> Step { { $0 * 3 } }
@MainActor public func onMain(_ step: Step) -> Int { step(4) }

public struct Table {
    public var last = 0
    public init(_ step: Step) { last = step(1) }
    public subscript(step: Step) -> Int {
        get { step(last) }
        set { last = step(newValue) }
    }
}

// These closures escape, although nothing says so.
public enum Plan { case later((Int) -> Int) }
public func run(_ plan: Plan) -> Int { switch plan { case .later(let step): step(5) } }

open class Holder<Value> {
    public var value: Value?
    public init() {}
    public convenience init(holding value: Value) { self.init(); self.value = value }
}
public final class StepHolder: Holder<(Int) -> Int> {
    public func run() -> Int { value!(6) }
}

public final class Store {
    public var bytes: [UInt8] = []
    public init() {}
}
public func total(_ first: [Int32], _ second: [Double], _ flags: [Bool]) -> Double {
    Double(first.reduce(0, +)) + second.reduce(0, +) + Double(flags.filter { $0 }.count)
}
public func totalLater(_ numbers: [Int]) async -> Int { await Task.yield(); return numbers.reduce(0, +) }
extension Array where Element == Int {
    public func spaced() -> String { map(String.init).joined(separator: " ") }
}
