#pragma once

// What a click or a rename does to the rules.

#include "select/select.h"

namespace martlet {

/// Includes or excludes the APIs and all that is inside them, with few rules. A rule with a note is never removed.
Project editInclusion(const ApiTable& table, const Project& project, const std::vector<DeclId>& apis, bool isIncluded);

/// An empty text restores the default.
Project editName(const Graph& graph, Project project, DeclId api, const std::string& name);
Project editNamespace(const Graph& graph, Project project, DeclId api, const std::string& csharpNamespace);
Project editModuleNamespace(Project project, const std::string& module, const std::string& csharpNamespace);

} // namespace martlet
