#pragma once

#include "convert/csharp_name.h"
#include "model/verdict.h"

namespace martlet {

/// By DeclId::index, as in Context.
using Symbols = std::unordered_map<std::uint32_t, std::string>;

/// By declaration: what stands in the way of each API, and which other APIs it needs.
std::vector<Support> checkSupport(const Graph& graph, const ExternalTypes& externals = {}, const Symbols& symbols = {});

/// The members of a module's extensions that a wrapper might have to call by their symbols.
std::vector<DeclId> membersNeedingSymbols(const Graph& graph, DeclId module);

} // namespace martlet
