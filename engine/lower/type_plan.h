#pragma once

#include "lower/lower.h"

namespace martlet {

/// An operator that the runtime serves.
struct StandardOperator {
    enum class Operands : std::uint8_t { Two, One, OneAndCount, Converted };
    std::string_view symbol; ///< or the type that it converts to
    std::string_view function;
    Operands operands = Operands::Two;
};

/// The standard protocols that a type meets, and that its C# superclass does not stand for already.
struct Capabilities {
    bool isEquatable = false;
    bool isComparable = false;
    bool hasDescription = false;
    bool isEncodable = false;
    bool isDecodable = false;
    bool isOptionSet = false;
    /// It has `+` and converts from a string, so `"text" + value` would add where C# means to concatenate.
    bool guardsConcatenation = false;
    std::vector<StandardOperator> operators;
    std::optional<Conversion> element; ///< of a Sequence; converters take their type arguments from `this`
    bool isCollection = false;
    bool isList = false;
    bool showsCount = false; ///< no member has that name
    std::optional<Conversion> asyncElement;
    std::string disposer; ///< the function that calls its `dispose()` requirement
};

struct CasePlan {
    DeclId api;
    std::string swiftName;
    std::string name;
    bool isBound = false;
};

/// A member that Swift calls in C#, and the class that declares it.
struct Override {
    Member member;
    DeclId declaredIn;
};

/// A bound protocol with its associated types, as a base of a type or of another protocol.
struct Refinement {
    DeclId protocol;
    std::string holder;
    std::string interface;              ///< with no type arguments
    std::vector<Conversion> associated; ///< empty if it has none, or C# cannot name them
    std::string genericInterface;
    bool dependsOnTypeParameters = false;
};

/// What lets C# implement a protocol: a conditional conformance of the runtime's proxy.
struct ProxyPlan {
    std::string path; ///< its place in a proxy's tag
    bool isError = false;
    std::vector<Requirement> conditions;
    std::map<std::string, Type> associated; ///< all that it has, as leaves of the tag
    std::vector<std::string> ownAssociated; ///< those that it declares
    std::vector<Member> witnesses;
    bool mayBeValue = false; ///< its mutating witnesses may replace `self`
    std::vector<Member> statics;
    /// The calls of its own defaults for requirements that it inherits, and that have another default there.
    std::vector<Plan> refinedDefaults;
    bool needsStatics = false; ///< one of them has no default
    /// The converters for a C# type that names no associated types, if they all have defaults that can serve.
    std::vector<std::string> defaultAssociated;

    /// For a protocol of Objective-C's: the class that conforms instead, with the witnesses of all that it refines.
    std::string adapter;

    /// A type of the protocol, with the proxy for `Self` and leaves for its associated types.
    Type translate(const Graph& graph, const Type& type) const;
};

/// One bound type, without its members.
struct TypePlan {
    DeclId api;
    Shape shape = Shape::Value;
    std::string name;
    std::string csharp;                  ///< qualified, with its type parameters
    std::string plainInterface;          ///< of a protocol: the one that is not generic
    std::vector<std::string> parameters; ///< those of the types around it too; for a protocol, its associated types
    std::size_t outerParameters = 0;
    bool isSealed = false;
    bool isCopyable = true;
    bool isDisposable = false; ///< as in Facts
    const Layout* layout = nullptr;
    std::vector<CasePlan> cases;

    std::string holder;
    TypeAccessor accessor;
    std::string library;
    std::string entry;
    std::string ownConverter; ///< for `this`

    std::optional<Conversion> superclass; ///< its converter is in terms of the holder's `a0`, `a1`, ...
    std::string platformAncestor;         ///< the .NET binding of its Objective-C ancestor, if any
    std::vector<Refinement> protocols;
    Capabilities capabilities;
    std::vector<Lowered> inherited;                 ///< convenience initializers, and overrides that are closed here
    std::optional<std::vector<Override>> overrides; ///< set if C# can derive from it
    std::optional<ProxyPlan> proxy;

    std::vector<Helper> helpers;
    std::vector<DeclId> needs;
};

/// Throws Obstacle. With no context, only `needs` are worked out in full.
TypePlan lowerType(Lowerer& lowerer, DeclId type);

/// `value.AsShape()`, for a conformance that the C# type cannot declare.
struct Adapter {
    DeclId protocol;
    std::string name;
    std::vector<std::string> typeParameters;
    Conversion value;
    Refinement target;
};
struct Adapters {
    std::vector<Adapter> all;
    std::vector<Helper> helpers;
    std::vector<DeclId> needs;
};
Adapters lowerAdapters(Lowerer& lowerer, DeclId module);

// The parts of lowerType.

/// A scope for a type's own generic parameters, whose converters `converterAt` gives.
void enterType(Scope& scope, const GenericSignature& signature,
               std::function<std::string(std::size_t, const std::string&)> converterAt);
/// The conversion, unless it cannot be had or needs what is not bound.
std::optional<Conversion> tryConvert(Lowerer& lowerer, Scope& scope, const std::optional<Type>& type);
Refinement refinementOf(Lowerer& lowerer, Scope& scope, DeclId protocol,
                        const std::function<std::optional<Type>(const std::string&)>& associated);
std::vector<StandardOperator> standardOperators(Lowerer& lowerer, const TypePlan& plan,
                                                const std::function<bool(std::string_view)>& meets);
void lowerConformances(Lowerer& lowerer, Scope& scope, TypePlan& plan);
void lowerInheritance(Lowerer& lowerer, TypePlan& plan);
void addRefinedDefaults(Lowerer& lowerer, DeclId protocol, DeclId refined, ProxyPlan& proxy);
void lowerProtocol(Lowerer& lowerer, Scope& scope, TypePlan& plan);

} // namespace martlet
