#pragma once

#include "model/graph.h"
#include "support/job.h"

namespace martlet {

struct InterfaceInput {
    std::string path;
    ModuleRole role = ModuleRole::Bound;
    std::string more;    ///< further declarations, which follow the file's
    bool hasFile = true; ///< otherwise `more` is all, and `path` only names it
};

/// An interface in memory. The shortest header is "// swift-module-flags: -module-name Shop".
struct InterfaceText {
    std::string path; ///< for diagnostics
    std::string text;
    ModuleRole role = ModuleRole::Bound;
};

/// Parses and resolves the interfaces. Graph::modules has them in the same order, and then the prelude.
/// An unreadable declaration is a warning to the job; an unreadable file throws Failure.
Graph loadGraph(const std::vector<InterfaceInput>& inputs, const Job& job);
Graph loadGraphFromText(std::vector<InterfaceText> inputs, const Job& job);

} // namespace martlet
