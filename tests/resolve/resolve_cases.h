#pragma once

#include <utility>

struct ResolveCase {
    const char* name;
    const char* source;   ///< of the module Shop
    const char* expected; ///< the declaration named "probe"
};

// clang-format off
inline constexpr const char* baseModule = R"(
public struct Box<Value> { public typealias Pair<Other> = (Value, Other) }
public struct Result {}
public protocol Named { associatedtype Name; typealias Names = [Self.Name] }
)";

inline constexpr ResolveCase resolveCases[] = {
{"standard aliases",
"func probe(a: Swift.CInt, b: Foundation.TimeInterval, c: Swift.AnyClass, d: Swift.Codable) -> Swift.Void",
"func probe(a: Swift.Int32, b: Swift.Double, c: Swift.AnyObject.Type, d: any Swift.Decodable & Swift.Encodable)"},

{"generic aliases",
"typealias L = Swift.Array\nfunc probe(a: Base.Box<Swift.Int>.Pair<Swift.Bool>, b: Shop.L<Swift.Int>)",
"func probe(a: (Swift.Int, Swift.Bool), b: Swift.Array<Swift.Int>)"},

{"an alias keeps its position",
"func probe(a: @escaping @Sendable Shop.F, b: inout Shop.I, c: Shop.I...)\ntypealias F = () -> ()\ntypealias I = Int",
"func probe(a: @escaping @Sendable () -> (), b: inout Swift.Int, c: Swift.Int...)"},

{"an alias of itself",
"typealias A = Shop.B\ntypealias B = Shop.A\nfunc probe(a: Shop.A)",
"func probe(a: Shop.A)"},

{"member types of the standard library",
"func probe(a: [Swift.Int].SubSequence, b: Swift.Substring.Index, c: Foundation.Data.Element, d: Foundation.Data.Options)",
"func probe(a: Swift.ArraySlice<Swift.Int>, b: Swift.String.Index, c: Swift.UInt8, d: Foundation.Data.Options)"},

{"the nearest scope wins",
"struct Int {}\nstruct A<T> { struct String {}\n struct B { func probe(a: Int, b: String, c: Bool, d: A, e: B, f: Data) } }",
"func probe(a: Shop.Int, b: Shop.A<T>.String, c: Swift.Bool, d: Shop.A<T>, e: Shop.A<T>.B, f: FoundationEssentials.Data)"},

{"an import comes before the standard library",
"import Base\nfunc probe(a: Result)",
"func probe(a: Base.Result)"},

{"but only if it is imported",
"func probe(a: Result<Int, Never>)",
"func probe(a: Swift.Result<Swift.Int, Swift.Never>)"},

{"a type named like its module",
"struct Shop { struct Till {} }\nfunc probe(a: Shop.Shop, b: Shop.Shop.Till, c: Shop, d: Shop.c_struct)",
"func probe(a: Shop.Shop, b: Shop.Shop.Till, c: Shop.Shop, d: Shop.c_struct)"},

{"a type named like a module that is not loaded",
"struct Network { func probe(a: Network.NWPath) }",
"func probe(a: Network.NWPath)"},

{"members of a superclass",
"class A<T> { typealias List = [T]; struct Part {} }\nclass B : Shop.A<Int> { func probe(a: Shop.B.List, b: Part, c: Self.List) -> Self }",
"func probe(a: Swift.Array<Swift.Int>, b: Shop.A<Swift.Int>.Part, c: Swift.Array<Swift.Int>) -> Self"},

{"Self in a struct",
"extension Base.Box { func probe(a: Self.Pair<Int>) -> Self }",
"func probe(a: (Value, Swift.Int)) -> Base.Box<Value>"},

{"Self in a protocol",
"protocol P : Base.Named, Swift.Collection { func probe(a: Self, b: some Sequence<Element>, c: Self.Names, d: Names) }",
"func probe(a: Self, b: some Swift.Sequence<Self.Element>, c: Swift.Array<Self.Name>, d: Swift.Array<Self.Name>)"},

{"a protocol's alias on a parameter and on a conformer",
"struct S : Base.Named { typealias Name = Int }\nfunc probe<T>(a: T.Names, b: Shop.S.Names) where T : Base.Named",
"func probe<T>(a: Swift.Array<T.Name>, b: Swift.Array<Swift.Int>) where T: Base.Named"},

{"defaults that refer to each other",
"protocol P { associatedtype A = Self.B; associatedtype B = Self.A }\nstruct S : Shop.P {}\nfunc probe(a: Shop.S.A)",
"func probe(a: Shop.S.B)"},

{"bare protocols",
"func probe(a: Swift.Error?, b: inout Swift.Error, c: Swift.Error.Type, d: Swift.Error.Protocol, e: AnyObject, f: Any)",
"func probe(a: Swift.Optional<any Swift.Error>, b: inout any Swift.Error, c: any Swift.Error.Type, d: (any Swift.Error).Type, e: Swift.AnyObject, f: Any)"},

{"requirements are split",
"func probe<T: Codable & Encodable & AnyObject, U: ~Copyable, V: Any>() where T == any Error",
"func probe<T, U, V>() where T: Swift.Decodable, T: Swift.Encodable, T: Swift.AnyObject, U: ~Swift.Copyable, T == any Swift.Error"},

{"shadowed parameters",
"extension Base.Box { func probe<Value, Value1>(a: Value, b: Value1, c: Self) where Value : Error }",
"func probe<Value2, Value1>(a: Value2, b: Value1, c: Base.Box<Value>) where Value2: Swift.Error"},

{"packs",
"struct S<each T> { func probe(a: repeat (each T).Element) -> Self }",
"func probe(a: repeat (each T).Element) -> Shop.S<repeat each T>"},

{"static is final only in a class",
"struct S { static func probe() }",
"func probe() [static]"},
};

inline constexpr const char* visibilityModule = R"(
public class Cart {
  public func _underscored()
  public typealias Count = Swift.Int
  public enum Size { case small }
  @usableFromInline internal func inlined()
  @_spi(Tools) public func tool()
  @available(*, unavailable) public init()
  deinit
}
@usableFromInline internal struct Hidden { public func inside() }
extension Shop.Hidden { public func extended() }
@_spi(Tools) extension Shop.Cart { public func toolExtension() }
@available(*, unavailable) public enum Gone { case gone }
public protocol P { associatedtype A; func required() }
extension Swift.String { public func shouted(times: Swift.Int) }
)";

inline constexpr const char* conformanceModule = R"(
public protocol P : Swift.Equatable, AnyObject {}
public protocol Q where Self : Shop.P {}
public class Parent<T> : Shop.P {}
public class Child<U> : Shop.Parent<[U]>, Swift.Codable {}
extension Shop.Child : Swift.Hashable where U : Swift.Hashable {}
@available(*, unavailable) extension Shop.Child : Swift.Sendable {}
public enum Raw : Swift.String { case a }
public enum Payload : ~Swift.Copyable { case a(Swift.Int) }
)";

/// Each line, and the id of the API in it. They follow `struct S<T>` and `protocol P { func r() }`.
inline constexpr std::pair<const char*, const char*> idCases[] = {
    {"extension Shop.S { public init(name: String) }", "Shop.S.init(name:)"},
    {"extension Shop.S { public subscript(i: Int) -> T { get } }", "Shop.S.subscript(_:)"},
    {"extension Shop.S { public static func + (a: Self, b: Self) }", "Shop.S.+(_:_:)"},
    {"extension Shop.S { public func add(_ x: Int) }", "Shop.S.add(_:)#(Int)"},
    {"extension Shop.S { public func add(_ x: inout Int) }", "Shop.S.add(_:)#(inout Int)"},
    {"extension Shop.S { public func add(_ x: Int) async }", "Shop.S.add(_:)#(Int) async"},
    {"extension Shop.S { public func add(_ x: Int) -> [T?] }", "Shop.S.add(_:)#(Int) -> [T?]"},
    {"extension Shop.S { public static func add(_ x: Int) }", "Shop.S.add(_:)#static (Int)"},
    {"extension Shop.S where T : Error { public func add(_ x: Int) }", "Shop.S.add(_:)#(Int) where T: Error"},
    {"extension Shop.S { public func add<U: Error>(_ x: U) }", "Shop.S.add(_:)#<U>(U) where U: Error"},
    {"extension Shop.S { public var size: Int { get } }", "Shop.S.size#Int"},
    {"extension Shop.S { public static var size: Int { get } }", "Shop.S.size#static Int"},
    {"extension Shop.S { public struct Kind {} }", "Shop.S.Kind"},
    {"extension Shop.S { public var Kind: Int { get } }", "Shop.S.Kind#Int"},
    {"extension Shop.P { public func r() }", "Shop.P.r()#extension ()"},
    {"prefix public func ++ (a: Int)", "Shop.++(_:)#prefix (Int)"},
    {"postfix public func ++ (a: Int)", "Shop.++(_:)#postfix (Int)"},
    {"public func same(_ x: A.Item)", "Shop.same(_:)#(A.Item)"},
    {"public func same(_ x: B.Item)", "Shop.same(_:)#(B.Item)"},
    {"@available(iOS 13, *) public func twin()", "Shop.twin()#()"},
    {"@available(iOS 14, *) public func twin()", "Shop.twin()#()#2"},
    {"public func alone(_ x: Int)", "Shop.alone(_:)"},
    {"@usableFromInline internal func alone(_ x: String)", ""},
    {"@available(*, unavailable) public func alone(_ x: Bool)", ""},
};
// clang-format on
