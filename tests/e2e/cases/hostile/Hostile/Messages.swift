@available(*, deprecated, message: "Say \"no\" */ \\ \r\nnext\u{2028}\u{85}\0 <b>&amp; {0} 🍐")
public func escaped() {}

@available(*, deprecated, message: """
    two
    "lines" \
    joined
    """)
public func long() {}

@available(*, deprecated, message: "*/ \"\n")
public protocol Former { func act() }

public enum Mark: String {
    case odd = "q\"*/\n"
    @available(*, deprecated, message: "\")] class X {} //")
    case old
}

public func 🍐(🍎: String = "a\"b\n*/ \u{2028}") -> String { 🍎 }
