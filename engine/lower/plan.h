#pragma once

#include "convert/conversion.h"

#include <span>

namespace martlet {

/// How one value gets to or from a wrapper.
enum class Passing : std::uint8_t {
    Scalar,       ///< by value
    Local,        ///< by the address of a C# local
    Text,         ///< an argument as UTF-8 and a count; a result in a string's storage
    Lease,        ///< by the pointer that its handle owns
    MutableLease, ///< the same, for Swift to change
    Loan,         ///< in native storage, through its converter
    Copy,         ///< in storage of its own, from which a `ref` is read back
    MutableLoan,  ///< in place, whatever its type turns out to be
    Consume,      ///< moved out of its handle
    Elements,     ///< an array argument as the address of its numbers and a count
    Callback,     ///< a closure that cannot escape, by the address of its delegate on C#'s stack
};

/// Where an argument comes from.
enum class Source : std::uint8_t {
    Caller,
    TypeArgument, ///< `T.self`, which C# says with a type argument alone
    Constant,     ///< always left out in this overload
    Swift,        ///< left out of the call, as `#isolation` is
};

/// How a wrapper gets between what Swift declares and another type that crosses in its place.
enum class Adaptation : std::uint8_t {
    None,
    Span,       ///< a copy of its elements
    Callback,   ///< a closure that takes such copies or loans, or that stands for a block
    LentResult, ///< a closure that edits a copy of the result, which is what is `declared`
    Cell,       ///< an `inout` of a task: the value, and a closure that takes it back
};

/// How a wrapper singles out its declaration.
enum class Selection : std::uint8_t {
    ByTypes,
    AsWitness, ///< of a protocol that restates its signature, since a conformance favours no overload
    BySymbol,
};

/// What happens when C# leaves an argument out.
struct Omission {
    std::string csharpValue; ///< "null", "default" or a literal
    std::string attribute;   ///< the caller-info attribute, if any
    std::string swiftValue;  ///< evaluated by the wrapper; empty if C# passes `csharpValue` on
    std::string helper;      ///< the function that evaluates `swiftValue` in its own scope, if it needs one
    bool seesInternals = false;
};

/// The receiver, a parameter or the result.
struct Slot {
    std::string label; ///< in Swift
    std::string name;  ///< in C#
    Type declared;     ///< as Swift declares it
    Type type;         ///< of the value that crosses: an array for a variadic, the result of an autoclosure
    Source source = Source::Caller;
    Adaptation adaptation = Adaptation::None;
    std::string defaultValue; ///< as declared

    Conversion conversion;
    std::string csharp; ///< its type in the C# signature
    std::string key;    ///< the same, as overloading sees it
    bool isRef = false;
    bool isParams = false;
    bool isScoped = false;   ///< a closure that does not escape
    bool isSequence = false; ///< an array stands in for its generic type
    std::optional<Omission> omission;
    std::string value;           ///< the C# expression that is passed
    std::string isGiven;         ///< the C# condition under which it is; empty if always
    std::string received = "$0"; ///< the C# argument for a value that comes from Swift
    Passing passing = Passing::Loan;

    /// Whether the wrapper gets it from C#.
    bool crosses() const { return source == Source::Caller || source == Source::Constant; }
};

/// A C# local that holds the converter for a generic parameter or an associated type.
struct TypeLocal {
    std::string name;
    Type term;
    std::string csharp;
    std::string converter;
    std::string box; ///< as in InterfaceType, if `csharp` is an interface
};

enum class Operation : std::uint8_t { Call, Get, Set, Construct, Payload, Invoke };

enum class Route : std::uint8_t {
    Wrapper, ///< a `@_cdecl` function
    Carrier, ///< a generic wrapper, which takes the addresses of its arguments in an array
    Direct,  ///< the library's own symbol
};

/// One call across the boundary. Both sides, in both directions, are printed from it.
struct Plan {
    static constexpr std::size_t none = SIZE_MAX;
    static constexpr std::size_t mostSpread = 16;

    DeclId api;
    DeclKind kind = DeclKind::Function;
    Operation operation = Operation::Call;
    std::string swiftName;
    std::size_t payloadIndex = 0;
    std::size_t payloadCount = 0;
    std::optional<Type> selfType; ///< none at the top level
    std::string extended;         ///< the path of the type or protocol that it is a member of

    std::optional<Slot> receiver;
    std::vector<Slot> parameters; ///< a setter's value is the last
    std::optional<Slot> result;
    /// The variadic parameter whose elements the wrapper has to spell out, which it does for up to `mostSpread`.
    std::size_t spreadParameter = none;
    std::size_t leastSpread = 0; ///< 1 if only its elements tell Swift their type

    bool isStatic = false;
    bool mutates = false;
    bool consumes = false;
    bool throws = false;
    bool rethrows = false;
    std::vector<Type> thrown;
    bool isAsync = false;
    bool isOnMainActor = false;
    bool isPrefix = false;
    bool isPostfix = false;
    bool isOperator = false;
    bool isFailable = false;
    bool checksIndex = false;
    bool yieldsSnapshot = false;
    bool discardsResult = false;    ///< Swift's generic result is Void in this overload
    bool refusesSubclasses = false; ///< Swift could not make this object for a C# subclass
    bool refusesBoxes = false;      ///< a change to a boxed C# struct would be lost
    std::string subclass;           ///< the Swift class that a constructor makes for a C# subclass

    GenericSignature signature;
    std::size_t outerParameters = 0; ///< how many of them belong to the type
    std::size_t outerRequirements = 0;
    std::vector<TypeLocal> typeLocals;
    std::vector<std::string> typeArguments; ///< a converter for each generic parameter

    std::int64_t selector = 0; ///< not 0 if Swift can call this up into C#
    bool hasBase = false;      ///< a call from C# runs Swift's own implementation, not an override

    Selection selection = Selection::ByTypes;
    bool isContested = false; ///< by its types alone, Swift might not call this declaration
    std::string symbol;

    Route route = Route::Wrapper;
    std::string library;
    std::string entry;

    /// The parts of the signature that are the type's, and those that the member or its extension adds.
    std::span<const GenericParameter> outerGenerics() const {
        return std::span(signature.parameters).first(outerParameters);
    }
    std::span<const GenericParameter> ownGenerics() const {
        return std::span(signature.parameters).subspan(outerParameters);
    }
    std::span<const Requirement> ownRequirements() const {
        return std::span(signature.requirements).subspan(outerRequirements);
    }
    bool lendsResult() const { return !parameters.empty() && parameters.back().adaptation == Adaptation::LentResult; }
    bool reportsErrors() const { return !isAsync && (throws || checksIndex || lendsResult()); }
    /// Whether it has a span, a loan or a block, which only a call into Swift can pass.
    bool isAdapted() const;
};

enum class Placement : std::uint8_t {
    Type,
    Interface,
    Statics, ///< the interface for a protocol's static requirements
    Extension,
    Globals,
    Holder, ///< the `dispose()` of a protocol that is `IDisposable`
};

enum class Form : std::uint8_t { Method, Property, Indexer, Constructor, Operator, Conversion };

/// How a C# member gets its `self`.
enum class Receiving : std::uint8_t { None, This, Block, BlockByRef, Parameter };

enum class Dispatch : std::uint8_t { Final, Virtual, SealedOverride, Abstract, Defaulted };

/// One member in C#.
struct Member {
    Placement placement = Placement::Type;
    Form form = Form::Method;
    Receiving receiving = Receiving::None;
    Dispatch dispatch = Dispatch::Final;
    std::string name; ///< or an operator's symbol
    std::vector<std::string> typeParameters;
    std::string returns; ///< the C# result or property type

    // In an extension.
    std::string container;
    std::string extendedType;
    std::string extendedKey;
    std::vector<std::string> blockParameters;
    std::string blockConstraint;
    std::string specialisation; ///< "OfString", if it extends only some instances of a generic type

    std::string typeName; ///< of the C# type that it is in, for a constructor
    bool isInStruct = false;
    bool isInGenericInterface = false;
    /// Another C# overload for the wrapper of an earlier member.
    bool isVariant = false;
    int priority = 0;
    std::string onNull; ///< what to throw in place of a null result
    /// The plain struct's field that the property reads, with no call, and whether it writes it too.
    std::optional<std::size_t> field;
    std::string fieldType;
    bool writesField = false;

    Plan plan;
    std::optional<Plan> setter;
};

/// All that one API becomes.
struct Lowered {
    std::vector<Member> members;
    std::string equivalent; ///< the .NET member that stands for it, where it has none of its own
    DeclId sameAs;          ///< the API whose C# member serves for it
    std::vector<Helper> helpers;
    std::vector<DeclId> needs;
};

/// What C# tells overloads apart by: the number of type parameters and the parameters' types.
std::string overloadKey(const Member& member);
/// The parameters that C# has, a setter's value included.
std::vector<const Slot*> csharpParameters(const Plan& plan);

/// The first member as Swift declares it: with its setter, even where C# has two methods.
Member asSwiftDeclaration(Lowered lowered);

std::string dump(const Lowered& lowered);

} // namespace martlet
