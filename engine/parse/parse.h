#pragma once

#include "model/graph.h"
#include "support/job.h"

namespace martlet {

/// Adds an interface's module and declarations to the graph, with their types as written: every name is Named.
/// An unreadable declaration is left out, with a warning. A file that is cut off, is no interface or is past a
/// limit throws Failure.
void parseInterface(Graph& graph, std::string path, std::string text, ModuleRole role, const Job& job);

} // namespace martlet
