#pragma once

#include "convert/csharp_name.h"
#include "model/verdict.h"

namespace martlet {

/// By declaration: what stands in the way of each API, and which other APIs it needs.
std::vector<Support> checkSupport(const Graph& graph, const ExternalTypes& externals = {});

} // namespace martlet
