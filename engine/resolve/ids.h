#pragma once

#include "model/graph.h"

namespace martlet {

/// Sets Decl::id and Graph::byId. An extension has no id.
void assignIds(Graph& graph);

} // namespace martlet
