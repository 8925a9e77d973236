#pragma once

// Where interop modules take part in opening and building.

#include "compile/compile.h"
#include "facade/state.h"

namespace martlet {

/// Lets the project's modules rename and exclude. The library's APIs must be listed.
void applyTransforms(Library& library, const Project& project, const Job& job);

/// Lets the project's modules check what is bound.
void runChecks(const Binding& binding, const Job& job);

/// Adds the libraries for the C declarations to what has been compiled, or else the APIs that prevent them.
void compileTags(const Binding& binding, const std::vector<ModuleSources>& modules, const Inputs& slice,
                 Compiled& compiled, const Job& job);

/// The commands that it would run, for a dry run.
std::string printTagCommands(const Binding& binding, const std::vector<ModuleSources>& modules, const Inputs& slice,
                             const Job& job);

} // namespace martlet
