#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace martlet::mangling {

/// The comments give each kind's children; `?` marks one that may be null. A kind with "pattern" is printed from its
/// `text`, in which `%0` to `%9` stand for the children and `%n` for `number`. The order makes the ranges below.
enum class Kind : std::uint8_t {
    // Parts that mean something only to a later operator.
    EmptyList,
    Separator, ///< ends a list's first element, or stands for a missing label
    Variadic,
    Async,
    Sendable,
    SendingResult,
    Throws,            ///< pattern: error?
    Differentiable,    ///< pattern
    Isolation,         ///< pattern: actor?
    FileDiscriminator, ///< pattern: identifier
    Retroactive,
    List,     ///< any number of children, with `text` between them
    Text,     ///< pattern
    Quoted,   ///< a symbol named inside another, which is printed without `?` and `[]`
    Element,  ///< of a tuple: type. `text` is the label; `number` is 1 if it is variadic.
    Conforms, ///< pattern: subject, protocol or superclass
    SameType, ///< pattern: subject, type
    Layout,   ///< pattern: subject, layout
    Inverse,  ///< pattern: subject. `number` is 0 for Copyable and 1 for Escapable.
    SameShape,
    ParameterMark, ///< parameter. `text` is "each " or "let ".
    Signature,     ///< the parameter count of each depth, marks, requirements: three Lists

    // Whole symbols.
    Phrase,         ///< pattern: what it is about, then other operands
    Witness,        ///< pattern: conformance, requirement
    Conformance,    ///< pattern: type, protocol, module
    ConformanceRef, ///< pattern
    Evidence,       ///< pattern; the path by which generic code finds a conformance
    Suffixed,       ///< pattern: symbol, suffix

    // Names.
    Operator,    ///< pattern: identifier
    LocalName,   ///< pattern: name
    PrivateName, ///< pattern: name, file
    RelatedName, ///< pattern: name, letter
    Identifier,  ///< `text`; as a context it is a module

    // Contexts.
    Module,     ///< `text`
    Extension,  ///< pattern: type, module, signature?
    Static,     ///< pattern: declaration
    OpaqueDecl, ///< pattern: declaration
    Anonymous,  ///< pattern: context
    Unnamed,    ///< pattern: context. A closure, an initial value or a macro's expansion.
    Accessor,   ///< variable or subscript. `text` is "getter", "setter", ...
    // These have the children of `Slot`.
    Function,
    Initializer,
    Subscript,
    Variable,
    Macro,
    Deinitializer, ///< context, name
    // Contexts that are types too: context, name. `text` may hold the whole qualified name.
    Class,
    Struct,
    Enum,
    Protocol,
    TypeAlias,

    // Other types.
    Bound,                  ///< nominal type, List of the arguments of its last component
    Tuple,                  ///< types and Elements
    Parameter,              ///< `number` holds its depth and index
    Member,                 ///< base?, identifier, protocol?
    GenericType,            ///< signature, type
    Metatype,               ///< type. `text` is the representation.
    ExistentialMetatype,    ///< pattern: type
    DynamicSelf,            ///< pattern: class
    Pack,                   ///< pattern: List
    SimpleType,             ///< pattern
    Existential,            ///< List of protocols, superclass?. `number` is 1 with AnyObject.
    FunctionType,           ///< the children of `FunctionSlot`; `number` holds FunctionFlags
    ConstrainedExistential, ///< pattern: existential, List of requirements
    Specifier,              ///< pattern: type. "inout %0", "__owned %0", ...
    OpaqueResult,           ///< pattern
    Expansion,              ///< pattern: repeated type, the pack that gives the count
    CompoundType,           ///< pattern
};

namespace Slot {
enum : std::uint8_t { Context, Name, Labels, Type, Arguments };
}
namespace FunctionSlot {
enum : std::uint8_t { Parameters, Result, Throws, Convention, Isolation, Differentiable };
}
namespace FunctionFlags {
enum : std::uint8_t { Async = 1, Sendable = 2, SendingResult = 4 };
}

struct Node;
using Nodes = std::span<const Node* const>;

/// Part of a demangled symbol. Substitutions share nodes, so a symbol is a graph without cycles.
struct Node {
    Kind kind = Kind::EmptyList;
    std::uint16_t height = 1;
    std::uint32_t weight = 1; ///< roughly the length of its text, with shared nodes counted each time
    std::int64_t number = 0;
    std::string_view text;
    Nodes children;

    const Node& operator[](std::size_t index) const { return *children[index]; }
};

constexpr bool isBetween(Kind kind, Kind first, Kind last) {
    return kind >= first && kind <= last;
}
constexpr bool isRequirement(Kind kind) {
    return isBetween(kind, Kind::Conforms, Kind::SameShape);
}
constexpr bool isName(Kind kind) {
    return isBetween(kind, Kind::Operator, Kind::Identifier);
}
constexpr bool isModule(Kind kind) {
    return isBetween(kind, Kind::Identifier, Kind::Module);
}
constexpr bool isContext(Kind kind) {
    return isBetween(kind, Kind::Identifier, Kind::Bound);
}
constexpr bool isTypedDecl(Kind kind) {
    return isBetween(kind, Kind::Function, Kind::Macro);
}
constexpr bool isNominalType(Kind kind) {
    return isBetween(kind, Kind::Class, Kind::TypeAlias);
}
constexpr bool isType(Kind kind) {
    return kind >= Kind::Class;
}
constexpr bool isEntity(Kind kind) {
    return kind >= Kind::Module;
}
constexpr bool isSymbol(Kind kind) {
    return kind >= Kind::Phrase;
}

constexpr std::int64_t parameterNumber(std::int64_t depth, std::int64_t index) {
    return depth << 32 | index;
}
constexpr std::int64_t depthOf(const Node& parameter) {
    return parameter.number >> 32;
}
constexpr std::int64_t indexOf(const Node& parameter) {
    return parameter.number & 0xFFFFFFFF;
}

constexpr bool isInout(const Node& type) {
    return type.kind == Kind::Specifier && type.text.starts_with("inout");
}

/// The type inside any generic signatures.
inline const Node& withoutSignature(const Node& type) {
    return type.kind == Kind::GenericType ? withoutSignature(type[1]) : type;
}

/// One node for each parameter of a function type.
inline Nodes parametersOf(const Node& function) {
    const Node& parameters = function[FunctionSlot::Parameters];
    return parameters.kind == Kind::Tuple ? parameters.children : function.children.first(1);
}

} // namespace martlet::mangling
