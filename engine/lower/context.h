#pragma once

#include "name/names.h"

namespace martlet {

/// A Swift type that an existing assembly binds.
struct ExternalType {
    std::string csharpNamespace;
    std::string csharpName; ///< within the namespace: "Car.Radio"
    std::string assembly;
    bool isObjectiveC = false;
};

/// A top-level function's own symbol.
struct DirectSymbol {
    std::string library; ///< as in DllImport: no "lib", no extension
    std::string symbol;
};

/// All that lowering and the emitters read.
struct Context {
    const Graph& graph;
    const Names& names;
    const std::vector<Verdict>& verdicts; ///< by declaration
    /// By DeclId::index.
    const std::unordered_map<std::uint32_t, DirectSymbol>& symbols;
    /// By DeclId::index: doc comments as Markdown, without their slashes.
    const std::unordered_map<std::uint32_t, std::string>& comments;
    /// By qualified Swift name.
    const std::unordered_map<std::string, ExternalType>& externalTypes;
};

} // namespace martlet
