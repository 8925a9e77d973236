// A span cannot outlive its call, so a copy of its elements crosses, and one that can change is written back.

public struct MartletMutableSpan<Element> {
    var items: [Element]
}

public struct MartletOutputSpan<Element> {
    var items: [Element]
    let capacity: Int
}

enum MutableSpanBridge<Element>: Bridge {
    static func value(_ wire: [Element]) -> MartletMutableSpan<Element>? { MartletMutableSpan(items: wire) }
    static func wire(_ value: MartletMutableSpan<Element>) -> [Element] { value.items }
}

enum OutputSpanBridge<Element>: Bridge {
    static func value(_ wire: ([Element], Int)) -> MartletOutputSpan<Element>? {
        MartletOutputSpan(items: wire.0, capacity: wire.1)
    }

    static func wire(_ value: MartletOutputSpan<Element>) -> ([Element], Int) { (value.items, value.capacity) }
}

#if compiler(>=6.2)
public func martletCopy<Element>(_ span: Span<Element>) -> [Element] { span.withUnsafeBufferPointer(Array.init) }

public func martletCopy(_ span: RawSpan) -> [UInt8] { span.withUnsafeBytes(Array.init) }

public func martletCopy<Element>(_ span: borrowing MutableSpan<Element>) -> MartletMutableSpan<Element> {
    MartletMutableSpan(items: martletCopy(span.span))
}

public func martletCopy(_ span: borrowing MutableRawSpan) -> MartletMutableSpan<UInt8> {
    MartletMutableSpan(items: martletCopy(span.bytes))
}

public func martletCopy<Element>(_ span: borrowing OutputSpan<Element>) -> MartletOutputSpan<Element> {
    MartletOutputSpan(items: martletCopy(span.span), capacity: span.capacity)
}

public func martletCopy(_ span: borrowing OutputRawSpan) -> MartletOutputSpan<UInt8> {
    MartletOutputSpan(items: martletCopy(span.bytes), capacity: span.capacity)
}

// C# has checked that each copy still fits.

public func martletWrite<Element>(_ copy: MartletMutableSpan<Element>, to span: inout MutableSpan<Element>) {
    span.withUnsafeMutableBufferPointer { _ = $0.update(fromContentsOf: copy.items) }
}

public func martletWrite(_ copy: MartletMutableSpan<UInt8>, to span: inout MutableRawSpan) {
    span.withUnsafeMutableBytes { $0.copyBytes(from: copy.items) }
}

public func martletWrite<Element>(_ copy: MartletOutputSpan<Element>, to span: inout OutputSpan<Element>) {
    span.removeAll()
    for item in copy.items { span.append(item) }
}

public func martletWrite(_ copy: MartletOutputSpan<UInt8>, to span: inout OutputRawSpan) {
    span.removeAll()
    for byte in copy.items { span.append(byte) }
}

public func martletLend<Element, Result>(_ items: [Element], _ body: (Span<Element>) throws -> Result) rethrows
    -> Result
{
    try items.withUnsafeBufferPointer { try body($0.span) }
}

public func martletLend<Result>(_ bytes: [UInt8], _ body: (RawSpan) throws -> Result) rethrows -> Result {
    try bytes.withUnsafeBytes { try body($0.bytes) }
}

public func martletLend<Element, Result>(
    _ copy: inout MartletMutableSpan<Element>, _ body: (inout MutableSpan<Element>) throws -> Result
) rethrows -> Result {
    try copy.items.withUnsafeMutableBufferPointer { buffer in
        var span = buffer.mutableSpan
        return try body(&span)
    }
}

public func martletLend<Result>(
    _ copy: inout MartletMutableSpan<UInt8>, _ body: (inout MutableRawSpan) throws -> Result
) rethrows -> Result {
    try copy.items.withUnsafeMutableBytes { buffer in
        var span = buffer.mutableBytes
        return try body(&span)
    }
}

public func martletLend<Element, Result>(
    _ copy: inout MartletOutputSpan<Element>, _ body: (inout OutputSpan<Element>) throws -> Result
) rethrows -> Result {
    let buffer = UnsafeMutableBufferPointer<Element>.allocate(capacity: copy.capacity)
    defer { buffer.deallocate() }
    var span = OutputSpan(buffer: buffer, initializedCount: buffer.initialize(fromContentsOf: copy.items))
    defer {
        copy = martletCopy(span)
        span.removeAll()
    }
    return try body(&span)
}

public func martletLend<Result>(
    _ copy: inout MartletOutputSpan<UInt8>, _ body: (inout OutputRawSpan) throws -> Result
) rethrows -> Result {
    let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: copy.capacity, alignment: 16)
    defer { buffer.deallocate() }
    buffer.copyBytes(from: copy.items)
    var span = OutputRawSpan(buffer: buffer, initializedCount: copy.items.count)
    defer { copy = martletCopy(span) }
    return try body(&span)
}

@available(macOS 26, iOS 26, tvOS 26, *)
public func martletCopy(_ span: UTF8Span) -> String { String(copying: span) }

@available(macOS 26, iOS 26, tvOS 26, *)
public func martletLend<Result>(_ text: String, _ body: (UTF8Span) throws -> Result) rethrows -> Result {
    try body(text.utf8Span)
}
#endif
