#pragma once

// The abilities that look at the whole API: transform and check.

#include "model/graph.h"
#include "model/verdict.h"
#include "project/project.h"
#include "support/job.h"

namespace martlet {

/// One API, as a module is told of it.
struct ApiRow {
    DeclId decl;
    std::string kind;
    std::string name;   ///< in C#; empty if it has none of its own
    std::string csharp; ///< as in the report; only for checks
};
/// Called only if a module wants them.
using ApiRows = std::function<std::vector<ApiRow>()>;

/// What one module asks for.
struct Transformation {
    std::vector<Renaming> renamings;                           ///< by declaration
    std::unordered_map<std::uint32_t, std::string> exclusions; ///< by DeclId::index, with their reasons
};

/// Asks the modules in the project's order. A Failure from `apply` is blamed on the module.
void transformApis(const Project& project, const Graph& graph, const ApiRows& rows,
                   const std::function<void(Transformation)>& apply, const Job& job);

/// Reports the modules' warnings, and throws their errors.
void checkApis(const Project& project, const Graph& graph, const ApiRows& rows, const Job& job);

} // namespace martlet
