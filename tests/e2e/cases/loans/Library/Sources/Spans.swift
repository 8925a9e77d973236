#if compiler(>=6.2)
public func total(_ numbers: Span<Int>) -> Int { numbers.indices.reduce(0) { $0 + numbers[$1] } }
public func byteCount(_ bytes: RawSpan) -> Int { bytes.byteCount }
public func isASCII(_ text: UTF8Span) -> Bool { text.isKnownASCII }
public func double(_ numbers: inout MutableSpan<Int>) { for index in numbers.indices { numbers[index] *= 2 } }
public func fill(_ output: inout OutputSpan<String>) { while !output.isFull { output.append("n\(output.count)") } }
public func pad(_ output: inout OutputRawSpan) { while !output.isFull { output.append(7) } }

public struct Shelf<Item> {
    public private(set) var items: [Item]
    public init(copying items: Span<Item>) { self.items = items.withUnsafeBufferPointer(Array.init) }
    public init<Failure>(capacity: Int, filling: (inout OutputSpan<Item>) throws(Failure) -> Void) throws(Failure) {
        items = try Array(capacity: capacity, initializingWith: filling)
    }
    public var span: Span<Item> { @_lifetime(borrow self) borrowing get { items.span } }
    public var mutableSpan: MutableSpan<Item> { @_lifetime(&self) mutating get { items.mutableSpan } }
    public func read<Result>(_ body: (Span<Item>, Int) -> Result) -> Result { body(items.span, 1) }
}

extension Span { public var second: Element { self[1] } }

public struct Row<let width: Int, Item> {
    public var items: InlineArray<width, Item>
    public init(repeating item: Item) { items = InlineArray(repeating: item) }
    public var count: Int { width }
    public subscript(index: Int) -> Item { items[index] }
}
public func dozen() -> Row<12, String> { Row(repeating: "egg") }
public func area<let a: Int, let b: Int>(_: Row<a, String>, _: Row<b, Int>) -> Int { a * b }
#endif

#if compiler(>=6.2)
import Foundation

// Short data is inside its struct, and so is its span.
extension Data {
    public var view: RawSpan { @_lifetime(borrow self) borrowing get { bytes } }
    public var editable: MutableSpan<UInt8> { @_lifetime(&self) mutating get { mutableSpan } }
}
#endif
