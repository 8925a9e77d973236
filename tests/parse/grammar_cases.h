#pragma once

#include <utility>

struct DeclarationCase {
    const char* name;
    const char* source;
    const char* expected; ///< as dumpDecl prints it
};

// clang-format off
inline constexpr DeclarationCase declarationCases[] = {
{"labels",
"public func f(_ a: Int, b: Int, to c: inout Int, d _: Int, `in`: Int..., @Kit.Builder e: () -> Int)",
"func f(_ a: Int, b: Int, to c: inout Int, d _: Int, in: Int..., e: () -> Int)"},

{"effects",
R"(public func a() async throws -> Int
public func b<E>(_ f: () throws(E) -> Void) throws(E) where E : Error
public func c(_ f: () throws -> Void) rethrows -> sending Int)",
R"(func a() async throws -> Int
func b<E>(_ f: () throws(E) -> Void) throws(E) where E: Error
func c(_ f: () throws -> Void) throws -> sending Int)"},

{"default values",
R"x(public func f(a: D = Dictionary<String, [Int]>(), b: Bool = x<y, c: Bool = 1 > 2, d: S = "a,\(g(")", 1))", e: F = { a, b in
  a }, f: S = #fileID, g: F = /, h: Double = -1.5e3))x",
R"x(func f(a: D = Dictionary<String, [Int]>(), b: Bool = x<y, c: Bool = 1 > 2, d: S = "a,\(g(")", 1))", e: F = { a, b in
  a }, f: S = #fileID, g: F = /, h: Double = -1.5e3))x"},

{"operators",
R"(infix operator <*> : AdditionPrecedence
prefix operator √
precedencegroup Tight { higherThan: AdditionPrecedence }
public func <*> <T>(a: T, b: T)
public func <<<T>(a: T, b: T)
public func /(a: Int, b: Int) /* / */
prefix public func √ (a: Int)
postfix public func ... (a: Int))",
R"(func <*><T>(_ a: T, _ b: T) [operator]
func <<<T>(_ a: T, _ b: T) [operator]
func /(_ a: Int, _ b: Int) [operator]
func √(_ a: Int) [operator prefix]
func ...(_ a: Int) [operator postfix])"},

{"names",
"public func `repeat`()\npublic func `two words`()\npublic var größe: Int { get }\npublic func open(some: Int)",
"func repeat()\nfunc two words()\nvar größe: Int\nfunc open(some: Int)"},

{"storage",
R"(public struct S {
  public let a: Int, b: Int
  private var c: Int8 = make(1,
    2)
    .next
  @_hasStorage public var d: Double = 0.0 {
    get
  }
  public var e: Int { mutating get set }
  private var $__lazy_storage_$_e: Int?
  public private(set) var f: Int
  public var g: Int { didSet { print(g) } }
  lazy public var h: Int
  unowned(unsafe) public var i: C
})",
R"(struct S
  var a: Int [stored]
  var b: Int [stored]
  var c: Int8 [internal stored set]
  var d: Double [stored @_hasStorage]
  var e: Int [mutating set]
  var $__lazy_storage_$_e: Swift.Optional<Int> [internal stored set]
  var f: Int [stored]
  var g: Int [stored set]
  var h: Int [mutating set]
  var i: C [stored weak set])"},

{"patterns",
R"(public struct S {
  public var (a, (b, _)): (x: Int, (Bool, Int)) = (1, (true, 2)), c: Int
  public let (d, e): (Int, Int8)
  @_hasStorage public var (f, _): (Int, Int)
})",
R"(struct S
  var a: Int [stored set]
  var b: Bool [stored set]
  var c: Int [stored set]
  var d: Int [stored]
  var e: Int8 [stored]
  var f: Int [stored @_hasStorage])"},

{"accessors",
R"(public struct S {
  public var a: Int { get async throws(Fault) }
  public var b: Int { @inlinable get { 1 } nonmutating set(value) { } }
  public var c: Int { set.count }
  public var d: Int {
    get
    @available(*, unavailable)
    set
  }
  public subscript<T>(i: T, at j: Int = 0) -> T where T : P { _read _modify }
})",
R"(struct S
  var a: Int async throws(Fault)
  var b: Int [set nonmutating]
  var c: Int
  var d: Int
  subscript<T>(_ i: T, at j: Int = 0) -> T where T: P [set])"},

{"classes",
R"(@objc(SHPCart) @_Concurrency::MainActor open class Cart : Base, @unchecked Sendable {
  required convenience public init?(coder: Coder)
  override open class func make()
  class final public var shared: Cart { get }
  nonisolated(unsafe) public static let key: Int
  public class open {}
  @objc deinit
})",
R"(class Cart: Base, Sendable [open @objc(SHPCart) @_Concurrency.MainActor]
  init(coder: Coder) [failable convenience required]
  func make() [open static override]
  var shared: Cart [static final]
  var key: Int [static final nonisolated stored]
  class open)"},

{"enums",
R"(indirect public enum E : Int {
  case a = -1, `default`
  case b(Int, x: [E] = []), c(_: Int = 3)
})",
R"(enum E: Int [indirect]
  case a
  case default
  case b(_: Int, x: Swift.Array<E> = []) [indirect]
  case c(_: Int = 3) [indirect])"},

{"protocols",
R"(public protocol P<A> : class where Self.A : Q {
  associatedtype A : R = Int where Self.A.B == Int
  @objc optional func f()
  __consuming func g()
  var x: Int { get set }
})",
R"(protocol P<A>: Swift.AnyObject where Self.A: Q
  associatedtype A: R = Int where Self.A.B == Int
  func f() [optional @objc]
  func g() [consuming]
  var x: Int [set])"},

{"extensions",
R"(public extension Swift.Array where Element == Int { func a() }
extension Shop.S : @retroactive P, nonisolated Q { func b(); @usableFromInline package func c() })",
R"(extension Swift.Array where Element == Int
  func a()
extension Shop.S: P, Q
  func b() [internal]
  func c() [internal @usableFromInline])"},

{"generics",
"public struct S<each T: P, let n: Int, U: ~Copyable> : ~Copyable where repeat each T : Q {}",
"struct S<each T, let n, U>: ~Copyable where repeat each T: P, U: ~Copyable, repeat each T: Q"},

{"macros",
R"(@freestanding(expression) public macro tag<T>(_ x: T) -> T = #externalMacro(module: "M", type: "T") where T : P
#warning("x")
public func after())",
R"(macro tag<T>(_ x: T) -> T where T: P [@freestanding(expression)]
func after())"},

{"availability",
R"x(@available(iOS 13.0.1, OSX 10.15, *)
@available(*, deprecated, message: "say \"\u{e9}\u{1F600}\"\\", renamed: #"g(\x:)"#)
@available(tvOS, introduced: 9, deprecated: 100000.0, message: """
  two \
  lines
  """)
public func f())x",
R"x(func f() [@available(iOS, introduced: 13.0.1) @available(macOS, introduced: 10.15) @available(*, deprecated, message: say "é😀"\, renamed: g(\x:)) @available(tvOS, introduced: 9, message: two lines)])x"},

{"a condition among attributes",
"#if hasAttribute(safe)\n@safe\n#endif\npublic func f()",
"func f() [@safe]"},
};

/// As written, and as spelled.
inline constexpr std::pair<const char*, const char*> typeCases[] = {
    {"[String : [Int?]]!", "Swift.Optional<Swift.Dictionary<String, Swift.Array<Swift.Optional<Int>>>>"},
    {"A<B<C>>.D<E>?...", "Swift.Optional<A<B<C>>.D<E>>..."},
    {"Swift::Array<Swift::Int>.Swift::Index", "Swift.Array<Swift.Int>.Index"},
    {"Module___Swift.Int", "Swift.Int"},
    {"((x: Int))", "Int"},
    {"(x: Int, _: Swift::Int)", "(x: Int, Swift.Int)"},
    {"@escaping @MainActor (_ a: inout Int) async throws -> () -> Int",
     "@escaping @_Concurrency.MainActor (inout Int) async throws -> () -> Int"},
    {"@escaping(Int) -> Int", "@escaping (Int) -> Int"},
    {"(@convention(c) (Int) -> Int)?", "Swift.Optional<@convention(c) (Int) -> Int>"},
    {"nonisolated(nonsending) @Sendable () async -> Int", "nonisolated(nonsending) @Sendable () async -> Int"},
    {"__owned sending T", "consuming sending T"},
    {"isolated (any Actor)?", "isolated Swift.Optional<any Actor>"},
    {"A & B", "any A & B"},
    {"some Sequence<Int> & ~Copyable", "some Sequence<Int> & ~Copyable"},
    {"any (A & B).Type", "any (A & B).Type"},
    {"(any P).Type", "(any P).Type"},
    {"(any P.Type).Type", "(any P.Type).Type"},
    {"Any.Type", "Any.Type"},
    {"(repeat (each T).Element)", "(repeat (each T).Element)"},
    {"[3 of Vector<-1, Int>]", "Swift.InlineArray<3, Vector<-1, Int>>"},
    {"Shop.`Type`", "Shop.`Type`"},
    {"@_opaqueReturnTypeOf(\"$s1\", 0) __<T>", "@_opaqueReturnTypeOf(\"$s1\", 0) __<T>"},
};

/// Code with braces and quotes that must not be taken for the body's own.
inline constexpr const char* bodyCases[] = {
    R"(let a = "} \" \\")",
    R"x(let a = "\(f("}", { "\("{")" }))")x",
    R"(let a = #"" } \(" + "# + ##"\#( "# {"##)",
    R"(let a = #"""#)",
    "let a = \"\"\"\n } \" \\\"\"\" \\(1 /* ) */)\n \"\"\"",
    "/* } /* \" */ } */ // }",
    R"(let a = /[}"(]\// ; return /\{/)",
    "let a = #/\n } / \"\n/#",
    "let a = b / c; if d { e /= f }; g(/, { h / 2 }); i = j!/k; { l/m }",
    "let a = [1].reduce(1, /) + { 4/2 }()",
    "let `a}` = \\.b",
    "#if false\nf {\n}\n#else\ng()\n#endif",
};
// clang-format on
