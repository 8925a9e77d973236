// What one would write by hand to call Gauge: first in the leanest way, then in the naive one.

import Gauge

public typealias Pointer = UnsafeMutableRawPointer

private func string(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> String {
    String(decoding: UnsafeBufferPointer(start: bytes, count: count), as: UTF8.self)
}

/// Gives the length, and the bytes if they fit.
private func copy(_ text: consuming String, to buffer: Pointer, _ capacity: Int) -> Int {
    text.withUTF8 { bytes in
        if bytes.count <= capacity, let first = bytes.baseAddress { buffer.copyMemory(from: first, byteCount: bytes.count) }
        return bytes.count
    }
}

@_cdecl("glue_release")
public func release(_ object: Pointer) { Unmanaged<AnyObject>.fromOpaque(object).release() }

@_cdecl("glue_add")
public func glueAdd(_ a: Int, _ b: Int) -> Int { add(a, b) }

@_cdecl("glue_flip")
public func glueFlip(_ x: Double, _ y: Double, _ result: Pointer) {
    result.storeBytes(of: flip(Point(x: x, y: y)), as: Point.self)
}

@_cdecl("glue_counter")
public func glueCounter() -> Pointer { Unmanaged.passRetained(Counter()).toOpaque() }

@_cdecl("glue_advance")
public func glueAdvance(_ counter: Pointer, _ step: Int) -> Int {
    Unmanaged<Counter>.fromOpaque(counter)._withUnsafeGuaranteedRef { $0.advance(by: step) }
}

@_cdecl("glue_size")
public func glueSize(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Int { size(ofText: string(bytes, count)) }

@_cdecl("glue_echo")
public func glueEcho(_ bytes: UnsafePointer<UInt8>, _ count: Int, _ buffer: Pointer, _ capacity: Int) -> Int {
    copy(echo(text: string(bytes, count)), to: buffer, capacity)
}

/// Returns the result's storage, which the caller releases once it has copied the elements.
@_cdecl("glue_mirror")
public func glueMirror(
    _ first: UnsafeMutablePointer<UnsafePointer<Double>?>, _ count: UnsafeMutablePointer<Int>
) -> Pointer {
    let numbers = mirror(numbers: Array(UnsafeBufferPointer(start: first.pointee, count: count.pointee)))
    numbers.withUnsafeBufferPointer { (first.pointee, count.pointee) = ($0.baseAddress, $0.count) }
    return Unmanaged.passRetained(unsafeBitCast(numbers, to: AnyObject.self)).toOpaque()
}

@_cdecl("glue_sum")
public func glueSum(_ count: Int, _ term: @convention(c) (Pointer, Int) -> Int, _ context: Pointer) -> Int {
    sum(below: count) { term(context, $0) }
}

private protocol LargerThunk {
    static func call(_ a: Pointer, _ b: Pointer, _ result: Pointer)
}

private enum LargerCarrier<T> {}

extension LargerCarrier: LargerThunk where T: Comparable {
    static func call(_ a: Pointer, _ b: Pointer, _ result: Pointer) {
        let value = larger(a.assumingMemoryBound(to: T.self).pointee, b.assumingMemoryBound(to: T.self).pointee)
        result.assumingMemoryBound(to: T.self).initialize(to: value)
    }
}

@_cdecl("glue_int_type")
public func glueIntType() -> Pointer { unsafeBitCast(Int.self as Any.Type, to: Pointer.self) }

/// Takes the type at run time, as a binding must, so that the compiler cannot specialise the call.
@_cdecl("glue_larger_thunk")
public func glueLargerThunk(_ type: Pointer) -> Pointer {
    func carrier<T>(_: T.Type) -> Any.Type { LargerCarrier<T>.self }
    let thunk = UnsafeMutablePointer<any LargerThunk.Type>.allocate(capacity: 1)
    thunk.initialize(to: _openExistential(unsafeBitCast(type, to: Any.Type.self), do: carrier) as! any LargerThunk.Type)
    return Pointer(thunk)
}

@_cdecl("glue_larger")
public func glueLarger(_ thunk: Pointer, _ a: Pointer, _ b: Pointer, _ result: Pointer) {
    thunk.load(as: (any LargerThunk.Type).self).call(a, b, result)
}

@_cdecl("glue_later")
public func glueLater(_ value: Int, _ complete: @convention(c) (Int, Int) -> Void, _ context: Int) {
    Task.detached { complete(context, await later(value)) }
}

// The naive way: each value is in a box of its own, and each step is a call.

private final class Box<Value> {
    var value: Value

    init(_ value: Value) { self.value = value }
}

private func boxed<Value>(_ value: Value) -> Pointer { Unmanaged.passRetained(Box(value)).toOpaque() }

private func box<Value>(_ pointer: Pointer, of _: Value.Type) -> Box<Value> {
    Unmanaged<Box<Value>>.fromOpaque(pointer).takeUnretainedValue()
}

@_cdecl("naive_string")
public func naiveString(_ text: UnsafePointer<CChar>) -> Pointer { boxed(String(cString: text)) }

@_cdecl("naive_string_read")
public func naiveStringRead(_ text: Pointer, _ buffer: Pointer, _ capacity: Int) -> Int {
    copy(box(text, of: String.self).value, to: buffer, capacity)
}

@_cdecl("naive_echo")
public func naiveEcho(_ text: Pointer) -> Pointer { boxed(echo(text: box(text, of: String.self).value)) }

@_cdecl("naive_array")
public func naiveArray() -> Pointer { boxed([Double]()) }

@_cdecl("naive_append")
public func naiveAppend(_ array: Pointer, _ element: Double) { box(array, of: [Double].self).value.append(element) }

@_cdecl("naive_count")
public func naiveCount(_ array: Pointer) -> Int { box(array, of: [Double].self).value.count }

@_cdecl("naive_element")
public func naiveElement(_ array: Pointer, _ index: Int) -> Double { box(array, of: [Double].self).value[index] }

@_cdecl("naive_mirror")
public func naiveMirror(_ array: Pointer) -> Pointer { boxed(mirror(numbers: box(array, of: [Double].self).value)) }

@_cdecl("naive_ticket")
public func naiveTicket(_ number: Int) -> Pointer { boxed(Ticket(number: number)) }
