#pragma once

#include "locate/locate.h"
#include "model/graph.h"
#include "project/project.h"
#include "json/json.h"

namespace martlet {

/// Declarations that an interop module provided, and what building them takes.
struct Tag {
    HeaderGroup group;    ///< its tag is the name of the module that they are in
    std::string provider; ///< the interop module
    Json request;         ///< what the provider was asked for; null if the tag is the provider's own
};

struct ProvidedGraph {
    Graph graph;
    std::vector<Tag> tags;
};

/// Reads the inputs' interfaces, and with them their C and Objective-C headers, the project's header groups, and
/// what its interop modules provide. Starts no process where there is only Swift. Throws Failure.
ProvidedGraph loadProvidedGraph(const Project& project, const Inputs& inputs, const Job& job);

} // namespace martlet
