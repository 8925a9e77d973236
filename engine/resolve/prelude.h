#pragma once

#include "model/graph.h"
#include "support/job.h"

namespace martlet {

/// Parses the outline of each standard module that the graph does not hold yet.
void addPrelude(Graph& graph, const Job& job);

} // namespace martlet
