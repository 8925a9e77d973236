#pragma once

#include "convert/csharp_name.h"
#include "model/verdict.h"

namespace martlet {

/// All that lowering and the emitters read.
struct Context {
    const Graph& graph;
    const Names& names;
    const std::vector<Verdict>& verdicts; ///< by declaration
    /// By DeclId::index: the own symbol of a top-level function, or of a member that may need it.
    const std::unordered_map<std::uint32_t, std::string>& symbols;
    /// By DeclId::index: doc comments as Markdown, without their slashes.
    const std::unordered_map<std::uint32_t, std::string>& comments;
    const ExternalTypes& externalTypes;
    /// Set for a type that is bound on demand. Otherwise each assembly has its module's name.
    std::string_view assembly;
};

} // namespace martlet
