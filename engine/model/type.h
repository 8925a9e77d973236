#pragma once

#include "model/decl_id.h"

#include <string>
#include <string_view>
#include <vector>

namespace martlet {

enum class TypeKind : std::uint8_t {
    /// `name` is a dotted path and `children` are the generic arguments of all its components, outermost first.
    /// Sugar is spelled out: `[T]` is Swift.Array, `[K: V]` Swift.Dictionary, `T?` and `T!` Swift.Optional.
    /// After resolution the path starts with the module and is never an alias.
    Named,
    /// A generic parameter. `Self` is one inside a protocol or its extensions, and in a class's members.
    Parameter,
    /// The associated type `name` of `children[0]`, which is a Parameter or another Member.
    Member,
    /// `children` with their labels. `Void` is the empty tuple; a tuple never has exactly one element,
    /// unless that is a Pack.
    Tuple,
    /// `children` are the parameters, then the result.
    Function,
    /// `any A & B`: `children` are the Named protocols or superclass. `Any` has none; `AnyObject` is the
    /// Named "Swift.AnyObject". A protocol's own children are its primary associated types.
    Existential,
    /// `some A & B`, with children as for Existential.
    Opaque,
    /// `children[0].Type`. Of an Existential it is `any P.Type`, or `(any P).Type` if `name` is "Protocol".
    Metatype,
    /// `repeat children[0]` or `each children[0]`; `name` is the keyword.
    Pack,
    /// An integer generic argument, or anything else that only `name` can spell.
    Verbatim,
};

enum class Ownership : std::uint8_t { Default, Inout, Borrowing, Consuming };

/// The one model of a Swift type: a tree of values.
struct Type {
    TypeKind kind = TypeKind::Tuple;
    std::string name;
    std::vector<Type> children;
    /// Named: how many of `children` each component of the path takes. Empty if the last one takes them all.
    std::vector<std::uint8_t> argumentCounts;
    /// Named: the declaration, if the graph holds it.
    DeclId decl;

    // As an element of a tuple or a parameter.
    std::string label;
    Ownership ownership = Ownership::Default;
    bool isVariadic = false; ///< `T...`, where this is the `T`
    bool isEscaping = false;
    bool isAutoclosure = false;
    bool isIsolated = false;
    bool isSending = false;

    // Function only.
    bool isAsync = false;
    bool throws = false;
    std::vector<Type> thrown;            ///< the `E` of `throws(E)`, if any
    std::vector<std::string> attributes; ///< as written: "@Sendable", "@convention(c)", "@_Concurrency.MainActor"

    bool isSuppressed = false; ///< `~Copyable`

    bool operator==(const Type&) const = default;
};

Type namedType(std::string name, std::vector<Type> arguments = {});
Type parameterType(std::string name);
/// A type of a kind that has one child: a Member, a Metatype, a Pack, or an Existential of one protocol.
Type wrappedType(TypeKind kind, Type child, std::string name = {});
/// Gives `type` what belongs to the position of `place`: label, ownership, `...`, `@escaping` and the like.
void takePosition(Type& type, const Type& place);
/// Adds a component to a Named type's path. It then has no declaration.
void appendComponent(Type& named, std::string_view name, std::vector<Type> arguments = {});
/// How many levels the tree has.
std::size_t depthOf(const Type& type);
bool isVoid(const Type& type);

/// Valid Swift for the type, with keywords escaped. Leaves out what belongs to its position: label,
/// ownership, `...`, `@escaping`. Those of its children are printed.
std::string spell(const Type& type);

/// As `spell`, with what belongs to the position, except the label: "inout Swift.Int", "Swift.Int...".
std::string spellInPosition(const Type& type);

/// For people and ids: as `spellInPosition`, with sugar and without modules: "[String: Cart.Item?]".
std::string describe(const Type& type);

/// A name as Swift source needs it: in backticks if it is a keyword or a raw identifier.
std::string escapeSwiftName(std::string_view name);

} // namespace martlet
