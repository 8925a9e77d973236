// Each body is as small as it can be, so that the crossing is what is timed.

public func add(_ a: Int, _ b: Int) -> Int { a &+ b }

public enum Scalars {
    public static func add(_ a: Int, _ b: Int) -> Int { a &+ b }
}

public struct Point {
    public var x: Double
    public var y: Double

    public init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }
}

public func flip(_ point: Point) -> Point { Point(x: point.y, y: point.x) }

public final class Counter {
    private var total = 0

    public init() {}

    public func advance(by step: Int) -> Int {
        total &+= step
        return total
    }
}

public struct Ticket {
    public var number: Int
    public var holder = ""

    public init(number: Int) { self.number = number }
}

public func size(ofText text: String) -> Int { text.utf8.count }
public func echo(text: String) -> String { text }
public func mirror(numbers: [Double]) -> [Double] { numbers }
public func larger<T: Comparable>(_ a: T, _ b: T) -> T { a < b ? b : a }
public func later(_ value: Int) async -> Int { value &+ 1 }

public func sum(below count: Int, _ term: (Int) -> Int) -> Int {
    var total = 0
    for index in 0..<count { total &+= term(index) }
    return total
}
