#pragma once

#include "convert/csharp_name.h"
#include "model/verdict.h"

#include <functional>

namespace martlet {

/// Whether the library exports a symbol by which the API can be called. Few APIs cause the question.
using HasSymbol = std::function<bool(DeclId)>;

/// By declaration: what stands in the way of each API, and which other APIs it needs.
std::vector<Support> checkSupport(const Graph& graph, const ExternalTypes& externals = {},
                                  const HasSymbol& hasSymbol = {});

/// The members of a module's extensions that a wrapper might have to call by their symbols.
std::vector<DeclId> membersNeedingSymbols(const Graph& graph, DeclId module);

} // namespace martlet
