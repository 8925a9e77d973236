#pragma once

#include "model/graph.h"

namespace martlet {

/// The version of the target's platform that a declaration needs, if it or what encloses it names one.
std::vector<Availability> platformAvailability(const Graph& graph, DeclId decl);

/// Why a declaration is deprecated on its target, if it is.
const Availability* deprecationOf(const Graph& graph, DeclId decl);

} // namespace martlet
