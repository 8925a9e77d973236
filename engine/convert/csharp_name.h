#pragma once

#include "model/graph.h"
#include "model/objective_c.h"

namespace martlet {

struct CSharpName {
    /// Without `@`. Empty for a constructor, an indexer or an operator. For a property or a subscript that becomes
    /// methods, it is what follows `Get` and `Set`.
    std::string name;
    /// Set for a module and for what stands at its top level.
    std::string csharpNamespace;
    /// What C# tells it from other members of that name by. Empty for all but methods.
    std::string overloadKey;
    /// The type that C# nests a type in. None if C# has it at the top level.
    DeclId container;
};

/// By declaration.
using Names = std::vector<CSharpName>;

/// What a Swift type is in C#.
enum class Shape : std::uint8_t {
    Plain,       ///< a struct with the same bytes
    Value,       ///< a class that owns a Swift value
    Object,      ///< a class that refers to a Swift object
    Enum,        ///< an enum
    PayloadEnum, ///< an abstract class with a class for each case
    Namespace,   ///< a static class
    Interface,
};

/// All that a signature needs of a type that is bound on demand, whose declaration its own graph may lack.
struct DemandedType {
    DeclId decl;         ///< in the graph of its own module
    std::string pattern; ///< "global::Tools.Pile<$0>.Kind"
    std::string holder;
    std::size_t arity = 0;
    Shape shape = Shape::Value;
};

/// A Swift type that an existing assembly binds.
struct ExternalType {
    std::string csharpNamespace;
    std::string csharpName; ///< within the namespace: "Car.Radio"
    std::string assembly;
    bool isObjectiveC = false; ///< one of .NET's own; otherwise Martlet generated it
    std::optional<DemandedType> demanded;
    PlatformKind kind = PlatformKind::Object; ///< if `isObjectiveC`
};
/// By qualified Swift name.
using ExternalTypes = std::unordered_map<std::string, ExternalType>;

/// The namespace that a declaration ends up in.
const std::string& namespaceOf(const Graph& graph, const Names& names, DeclId decl);
/// A type's name within its namespace: "Car.Radio".
std::string nestedName(const Graph& graph, const Names& names, DeclId type);
/// A namespace as C# source needs it, with its keywords escaped.
std::string escapeNamespace(std::string_view csharpNamespace);

} // namespace martlet
