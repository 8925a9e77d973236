#pragma once

#include "convert/catalog.h"

#include <variant>

namespace martlet {

/// The quick way across, for a value at the top of a signature. Every value can also go as `Stored`.
enum class Crossing : std::uint8_t {
    Stored,  ///< in native storage, through its converter
    Scalar,  ///< by value
    Plain,   ///< by the address of the C# struct
    Text,    ///< as UTF-8
    Numbers, ///< as the elements of an array of scalars
    Value,   ///< by the address that its handle owns
    Object,  ///< by the reference that its handle holds
};

/// What `T?` would mean for a C# type.
enum class Nullability : std::uint8_t { Value, Reference, Unknown, Already };

/// How one Swift type looks in C#, and how its values cross, in either direction. Conversions compose.
struct Conversion {
    std::string csharp;
    /// A C# expression for the runtime's `SwiftType<csharp>`.
    std::string converter;
    /// The type as overloading sees it: no nullable annotations, tuple labels or names of a method's type parameters.
    std::string key;
    Nullability nullability = Nullability::Reference;
    Crossing crossing = Crossing::Stored;
    bool isConcrete = true;
    /// Whether lambdas, interface values or collection expressions are its arguments, which a wrapper type would
    /// reject.
    bool isTargetTyped = false;
    bool isCopyable = true;
    bool changesInPlace = false; ///< a mutating member changes the value inside its handle
    std::string parameter;       ///< the wider form that parameters take, if any
    std::string parameterKey;
    std::string property; ///< the read-only form that properties have, if any
    std::string span;     ///< the form for spans of plain elements, if any
};

/// Swift code that yields the metadata of `type`, for any arguments that meet the signature.
struct TypeAccessor {
    Type type;
    GenericSignature signature;
};

/// The code for one concrete function type, or for all generic ones that differ only in parameter and result types.
struct ClosureShape {
    Type pattern;
    std::vector<std::string> parameters;
};

struct TupleShape {
    std::size_t length = 0;
};

/// A converter that is made once.
struct Constant {
    std::string csharp;
    std::string converter;
};

/// What a C# type means as a type argument, where the runtime could not compose its converter without reflection.
struct TypeArgument {
    std::string csharp;
    std::string converter;
};

/// A delegate type that `Action` and `Func` cannot be.
struct DelegateShape {
    std::vector<bool> isRef;
    bool hasResult = false;
};

/// A delegate type that .NET can make a C function of.
struct NativeDelegate {
    std::string result;
    std::vector<std::string> parameters;
};

/// Generated code that conversions refer to. A module has each once, however many APIs use it.
struct Helper {
    std::string name;
    std::variant<TypeAccessor, ClosureShape, TupleShape, Constant, TypeArgument, DelegateShape, NativeDelegate> what;
};

/// Why an API cannot be bound.
struct Obstacle {
    std::string reason;
};

/// Where types are converted, and what converting them has called for.
struct Scope {
    Catalog& catalog;
    DeclId module;
    /// The conversion for a generic parameter or one of its associated types.
    std::function<Conversion(const Type&)> term;
    std::vector<Helper> helpers;
    std::vector<DeclId> needs;
};

/// Throws Obstacle.
Conversion convert(Scope& scope, const Type& type);

/// A protocol's interface with these associated types, or with none for the one that is not generic. The converter
/// is left to the caller; `box` is the C# that makes such an interface for any Swift value.
struct InterfaceType {
    Conversion conversion;
    std::string box;
};
InterfaceType interfaceOf(Scope& scope, DeclId protocol, const std::vector<Conversion>& associated);

/// A C# expression for a type's metadata. `known` are the requirements that hold for its generic parameters.
std::string metadataOf(Scope& scope, const Type& type, const std::vector<Requirement>& known = {});

/// Whether a type is a generic parameter or an associated type of one.
bool isTerm(const Type& type);
const Type& rootOf(const Type& term);
bool containsTerm(const Type& type);
/// The type as part of a name: "ArrayOfInt".
std::string wordsOf(const Type& type);
/// The type without what belongs to its position.
Type bare(Type type);

} // namespace martlet
