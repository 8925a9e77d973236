#pragma once

#include "model/graph.h"

namespace martlet {

/// What a declaration's and its extension's `@available` say, however they were written: one entry a platform, sorted.
std::vector<Availability> availabilityOf(const Graph& graph, DeclId api);

/// "now deprecated (Use weigh().); iOS: introduced in 15, was 13". Empty if the two agree.
std::string describeChange(const std::vector<Availability>& older, const std::vector<Availability>& newer);

} // namespace martlet
