#pragma once

#include "model/graph.h"
#include "model/verdict.h"

namespace martlet {

struct CSharpName {
    /// Without `@`. Empty for a constructor, an indexer or an operator.
    std::string name;
    /// Set for a module and for what stands at its top level.
    std::string csharpNamespace;
    /// What C# tells it from other members of that name by. Empty for all but methods.
    std::string overloadKey;
};

/// By declaration.
using Names = std::vector<CSharpName>;

/// Names every API, before any rule applies, so that excluding one never renames another.
Names settleNames(const Graph& graph);

/// `renamings` is by declaration. Throws Failure, with Diagnostic::api set, if a name is invalid or collides.
Names withRenamings(const Graph& graph, const Names& settled, const std::vector<Renaming>& renamings);

/// The namespace that a declaration ends up in.
const std::string& namespaceOf(const Graph& graph, const Names& names, DeclId decl);
/// A type's name within its namespace: "Car.Radio".
std::string nestedName(const Graph& graph, const Names& names, DeclId type);

/// Why the text cannot be a C# namespace, or this API's name. Empty if it can.
std::string whyNotNamespace(std::string_view text);
std::string whyNotName(const Graph& graph, const Names& names, DeclId api, std::string_view text);

} // namespace martlet
