@usableFromInline let hiddenWidth = 80

public enum Align { case left, right }

public struct Layout {
    public static let indent = 2
    public var text: String

    public init(
        canonical: Bool = false, indent: Int = indent, width: Int = hiddenWidth, scale: Double = 1.5, title: String = "untitled",
        align: Align = .right, tags: [String] = ["a", "b"], note: String? = "none", limit: Int? = nil, start: UInt8 = 0x10,
        sorted: Bool = true, range: Range<Int> = 0..<3, finish: (String) -> String = { $0 + "." }
    ) {
        text = finish(
            "\(canonical) \(indent) \(width) \(scale) \(title) \(align) \(tags.joined()) \(note ?? "nil") \(limit ?? -1) \(start) \(sorted) \(range)")
    }
}

public struct Margin {
    public var width: Int
    public var height: Int { didSet { width = height } }
    public init(width: Int = 4) { self.width = width; height = 1 }
}

public func middle(_ first: Int = 1, _ second: Int, last: [Int]? = [9]) -> String { "\(first) \(second) \(last ?? [])" }
public func origin(file: StaticString = #fileID, line: UInt = #line, function: String = #function) -> String { "\(file):\(line):\(function)" }
public func verify(_ holds: @autoclosure () -> Bool, _ message: @autoclosure () -> String = "failed") -> String { holds() ? "fine" : message() }
public func both(_ numbers: Int..., words: String...) -> String { "\(numbers) \(words)" }
public func swapped(_ left: inout String, _ right: inout String, fails: Bool) throws {
    swap(&left, &right)
    if fails { throw Refusal.because("asked") }
}
public func sum(_ values: [Int32]) -> Int32 { values.reduce(0, +) }

public struct Tally {
    public private(set) var words: [String] = []
    public init() {}
    public mutating func add(_ more: String...) { words += more }
    public subscript(indices: Int...) -> String { indices.map { words[$0] }.joined() }
    public subscript<T: BinaryInteger>(at index: T) -> String {
        get { words[Int(index)] }
        set { words[Int(index)] = newValue }
    }
    public static subscript(count: Int) -> String { String(repeating: "|", count: count) }
}

public enum Refusal: Error, Equatable { case because(String) }
public func refuse(_ reason: String) throws(Refusal) { throw .because(reason) }
public func attempt(_ body: () throws(Refusal) -> Int) -> String {
    do { return "\(try body())" } catch { return "\(error)" }
}
public func relay(_ body: () throws -> Void) rethrows { try body() }
public func outcome(_ value: Int) -> Result<Int, Refusal> { value > 0 ? .success(value) : .failure(.because("low")) }

@available(*, deprecated, message: "say \"no\" </summary> \\ \n now")
public func old() {}

@frozen public struct Point { public var x: Float, y: Float, z: Double; public var tag: UInt8 }
public func point(_ x: Float, _ tag: UInt8) -> Point { Point(x: x, y: -x, z: 0.5, tag: tag) }
public func moved(_ point: Point, by step: Float) -> Point { Point(x: point.x + step, y: point.y, z: point.z, tag: point.tag + 1) }
public func + (left: Point, right: Point) -> Point { moved(left, by: right.x) }
public prefix func - (value: Point) -> Point { point(-value.x, value.tag) }
public func += (left: inout Point, right: Float) { left.x += right }
