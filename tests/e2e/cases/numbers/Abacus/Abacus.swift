/// Declares only what its protocols have no default for.
public struct Beads: SignedInteger {
    var count: Int
    public init(integerLiteral value: Int) { count = value }
    public init<T: BinaryInteger>(_ source: T) { count = Int(source) }
    public init<T: BinaryFloatingPoint>(_ source: T) { count = Int(source) }
    public init?<T: BinaryInteger>(exactly source: T) { count = Int(source) }
    public init?<T: BinaryFloatingPoint>(exactly source: T) { count = Int(source) }
    public init<T: BinaryInteger>(clamping source: T) { count = Int(clamping: source) }
    public init<T: BinaryInteger>(truncatingIfNeeded source: T) { count = Int(truncatingIfNeeded: source) }
    public var words: [UInt] { [UInt(bitPattern: count)] }
    public var magnitude: UInt { count.magnitude }
    public var bitWidth: Int { 64 }
    public var description: String { "\(count)" }
    public static func == (a: Self, b: Self) -> Bool { a.count == b.count }
    public static func < (a: Self, b: Self) -> Bool { a.count < b.count }
    public var trailingZeroBitCount: Int { count.trailingZeroBitCount }
    public static func + (a: Self, b: Self) -> Self { Self(a.count + b.count) }
    public static func - (a: Self, b: Self) -> Self { Self(a.count - b.count) }
    public static func * (a: Self, b: Self) -> Self { Self(a.count * b.count) }
    public static func / (a: Self, b: Self) -> Self { Self(a.count / b.count) }
    public static func % (a: Self, b: Self) -> Self { Self(a.count % b.count) }
    public static prefix func ~ (a: Self) -> Self { Self(~a.count) }
    public static func *= (a: inout Self, b: Self) { a.count *= b.count }
    public static func /= (a: inout Self, b: Self) { a.count /= b.count }
    public static func %= (a: inout Self, b: Self) { a.count %= b.count }
    public static func &= (a: inout Self, b: Self) { a.count &= b.count }
    public static func |= (a: inout Self, b: Self) { a.count |= b.count }
    public static func ^= (a: inout Self, b: Self) { a.count ^= b.count }
    public static func <<= <T: BinaryInteger>(a: inout Self, b: T) { a.count <<= b }
    public static func >>= <T: BinaryInteger>(a: inout Self, b: T) { a.count >>= b }
}

public func halve(_ values: [Float16]) -> [Float16] { values.map { $0 / 2 } }
public func widen(_ value: Int128, by factor: UInt128?) -> Int128 { value * Int128(factor ?? 1) }

public func joined(_ words: UnsafeBufferPointer<String>) -> String { words.joined(separator: "+") }
public func drain<T>(moving items: UnsafeMutableBufferPointer<T>) -> [T] { items.indices.map(items.moveElement) }
public func make<T>(_ count: Int, _ fill: (UnsafeMutablePointer<T>) -> Void) -> [T] {
    [T](unsafeUninitializedCapacity: count) { buffer, made in
        fill(buffer.baseAddress!)
        made = count
    }
}
public func firstLength(_ texts: UnsafeBufferPointer<Substring>) -> Int { texts[0].count }

public func lazily(_ numbers: [Int]) -> LazyMapSequence<[Int], String> { numbers.lazy.map { "n\($0)" } }
public func identity() -> ObjectIdentifier { ObjectIdentifier(Int.self) }
