/// From UTF-8 that C# has already validated.
public func martletString(_ bytes: MartletPointer, _ count: Int) -> String {
    String(decoding: UnsafeRawBufferPointer(start: bytes, count: count), as: UTF8.self)
}

@_cdecl("martlet_string_store")
public func martletStringStore(_ bytes: MartletPointer, _ count: Int, _ result: MartletPointer) {
    result.put(martletString(bytes, count))
}

/// Returns the length in UTF-8. If that fits the buffer, it is copied there, and the string is destroyed on request.
@_cdecl("martlet_string_load")
public func martletStringLoad(_ string: MartletPointer, _ buffer: MartletPointer, _ capacity: Int, _ takes: Bool) -> Int
{
    let count = string[as: String.self].utf8.count
    guard count <= capacity else { return count }
    var text = takes ? string.take(as: String.self) : string[as: String.self]
    text.withUTF8 { UnsafeMutableRawBufferPointer(start: buffer, count: count).copyMemory(from: .init($0)) }
    return count
}
