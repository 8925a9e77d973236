#pragma once

#include "model/graph.h"
#include "model/verdict.h"

namespace martlet {

/// By declaration: what stands in the way of each API, and which other APIs it needs.
std::vector<Support> checkSupport(const Graph& graph);

} // namespace martlet
