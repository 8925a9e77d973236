#if compiler(>=6.2)
public let hasRawIdentifiers = true

@frozen public enum Plain { case `default`, `with space`, `a"quote`, `a*/`, `<b>&`, `1st`, `a.b` }

public enum Payload {
    case `with space`(`a label`: Int, `b"c`: String)
    case `</c>`(Int)
    case `{0}`
}

public func `adds "one" */ <b> & {0}`(_ `the value`: Int) -> Int { `the value` + 1 }
public func labels(`a b`: Int, `a"b`: Int, a_b: Int, `a:b`: Int, `a)b`: Int = 5) -> String {
    [`a b`, `a"b`, a_b, `a:b`, `a)b`].map(String.init).joined()
}
public var `a$(Foo);%41` = "x"
public func tuple() -> (`a b`: Int, `c"d`: Int) { (1, 2) }

public struct `A "Type" <T> */` {
    public var `it's` = 1
    public struct `in/ner` { public init() {} }
}
@frozen public struct `Frozen "one"` { public var `a b` = 1, `a"b` = 2 }
public struct `a$(x);%41,y` { public init() {} }
public func `later "on"`(_ body: (`Frozen "one"`) -> Int) async -> Int { body(.init()) }

public protocol Talker {
    associatedtype `The "Item"`
    func `say "it"`(`to whom`: String) -> String
    var `a b`: Int { get set }
}

public struct Speaker: Talker {
    public typealias `The "Item"` = Int
    public var `a b` = 0
    public func `say "it"`(`to whom`: String) -> String { `to whom` }
}

public protocol `A "Protocol"` {}
public func take(_ one: any `A "Protocol"`) {}

open class `Open "Class"` {
    public init() {}
    open func `over "ride"`(`a b`: Int) -> Int { `a b` * 2 }
}

public enum `An "Error"`: Error { case `it "broke"` }
public func `fails "hard"`() throws(`An "Error"`) { throw .`it "broke"` }

extension String { public func `shout "it"`() -> String { self + "!" } }
#else
public let hasRawIdentifiers = false
#endif
