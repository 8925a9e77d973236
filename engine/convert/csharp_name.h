#pragma once

#include "model/graph.h"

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

/// A Swift type that an existing assembly binds.
struct ExternalType {
    std::string csharpNamespace;
    std::string csharpName; ///< within the namespace: "Car.Radio"
    std::string assembly;
    bool isObjectiveC = false; ///< an `NSObject` of .NET's; otherwise Martlet generated it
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
