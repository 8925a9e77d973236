#pragma once

#include "demand/demand.h"
#include "select/select.h"

namespace martlet {

/// Makes these the only APIs of the graph.
void focusOn(Graph& graph, const std::vector<DeclId>& apis);

/// What the check and name stages make of a graph that is focused on a part. The graph must outlive it.
struct View {
    View(const Graph& graph, const Part& part);

    Names names;
    ApiTable table;

    std::vector<Verdict> verdicts(const Rejections& rejections = {}) const;
};

} // namespace martlet
