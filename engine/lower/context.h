#pragma once

#include "convert/csharp_name.h"
#include "model/verdict.h"

namespace martlet {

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
    const ExternalTypes& externalTypes;
};

} // namespace martlet
