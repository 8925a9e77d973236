#pragma once

#include "model/type.h"

#include <memory>
#include <optional>
#include <string_view>

namespace martlet {

enum class DeclKind : std::uint8_t {
    Module,
    Struct,
    Enum,
    Class,
    Actor,
    Protocol,
    Extension,
    TypeAlias,
    AssociatedType,
    Function, ///< also a method or an operator
    Initializer,
    Subscript,
    Variable, ///< also a property
    Case,
    Macro,
};

/// `Internal` stands for all that is in an interface without being public, such as `@usableFromInline`.
enum class Access : std::uint8_t { Internal, Public, Open };

struct Attribute {
    std::string name;      ///< without the `@`: "frozen", "_Concurrency.MainActor"
    std::string arguments; ///< the text between the parentheses
};

/// One platform's part of an `@available`.
struct Availability {
    std::string platform; ///< "*", "swift", "iOS", ...
    std::string introduced;
    std::string obsoleted;
    bool isDeprecated = false;
    bool isUnavailable = false;
    std::string message; ///< unescaped
    std::string renamed;
};

struct Requirement {
    enum class Kind : std::uint8_t {
        Conforms, ///< to one protocol, a superclass or AnyObject; `constraint` is Named
        SameType,
    };
    Kind kind = Kind::Conforms;
    Type subject;
    Type constraint;
};

struct GenericParameter {
    std::string name;
    bool isPack = false;
    bool isValue = false; ///< `let count: Int`
};

struct Parameter {
    std::string label; ///< empty if the call has none, as for `_`, operators and plain subscripts
    std::string name;  ///< the inner name; the label where there is none; empty for `_`
    Type type;
    std::string defaultValue; ///< Swift source, empty if there is none
};

struct Provided;

/// One declaration. Names have no backticks. `case a, b` and `let a, b` are a declaration each.
struct Decl {
    DeclKind kind = DeclKind::Module;
    Access access = Access::Internal; ///< in effect: a case or a requirement has that of its parent
    std::string name;                 ///< the base name: "add", "+", "init", "subscript"
    DeclId parent;                    ///< what encloses it in the text: a module, a type or an extension
    std::vector<DeclId> children;

    std::vector<GenericParameter> generics; ///< its own; for a protocol, the primary associated types
    std::vector<Requirement> requirements;  ///< its own, from `<T: P>` and `where`, one protocol each
    std::vector<Type> inherited;            ///< the inheritance clause, with compositions split
    std::vector<Parameter> parameters;      ///< for a case, its payload
    /// The result, the variable's type, the alias's target, the extended type, or an associated type's default.
    Type type;
    std::vector<Type> thrown; ///< the `E` of `throws(E)`, if any

    std::vector<Attribute> attributes; ///< all but `@available`
    std::vector<Availability> availability;

    bool isStatic = false; ///< `static` or `class`
    bool isFinal = false;  ///< `final`, or `static` in a class
    bool isOverride = false;
    bool isMutating = false; ///< for a variable or subscript: `mutating get`
    bool isConsuming = false;
    bool isAsync = false; ///< also `get async`
    bool throws = false;  ///< also `rethrows` and `get throws`
    bool isNonisolated = false;
    bool isOptionalRequirement = false;
    bool isFailable = false;
    bool isConvenience = false;
    bool isRequired = false;
    bool isOperator = false;
    bool isPrefix = false;
    bool isPostfix = false;
    bool isStored = false;  ///< the variable has storage
    bool isWeak = false;    ///< `weak` or `unowned`
    bool hasSetter = false; ///< one that is public
    bool isSetterNonmutating = false;
    bool isIndirect = false;
    bool isUnavailable = false;    ///< by its own `@available`, on its module's target
    bool hasUnreadMembers = false; ///< a member could not be parsed, so the stored properties may be incomplete

    /// The declaration as written, without its members or its body. Points into the module's source.
    std::string_view text;
    std::uint32_t line = 0;
    std::uint32_t column = 0;

    /// Set if it came from an interop module, as those of C and Objective-C do.
    std::shared_ptr<const Provided> provided;

    // Set by resolution.
    DeclId module;
    /// The type that this is a member of, looking through an extension. None at the top level, and in an
    /// extension of a type that the graph lacks.
    DeclId owner;
    /// The stable id: "Shop.Cart.add(_:)", with "#" and the signature on overloads that share one.
    std::string id;
    /// For a type or an alias, what Type::name calls it: "Shop.Cart.Item". For an extension, what it extends.
    std::string path;
    /// Whether `inherited[0]` is a superclass or a raw type.
    bool inheritsType = false;
    /// Whether it has a row in the report: public, no SPI, available on the target, in a module being bound.
    bool isApi = false;
    /// Whether a client can name it: public, no SPI and available, in whichever module.
    bool isVisible = false;

    const Attribute* attribute(std::string_view attributeName) const;
};

bool isNominal(DeclKind kind);
/// A nominal type, an alias or an associated type.
bool isTypeDecl(DeclKind kind);

} // namespace martlet
