#pragma once

#include "model/sources.h"
#include "output/output.h"
#include "project/project.h"

namespace martlet {

/// The lib/ files of the existing bindings that these modules refer to, each found beside its type database.
/// Throws Failure if one has not been built.
std::vector<OutputFile> filesOfOtherBindings(const Project& project, const std::vector<ModuleSources>& modules);

/// The type databases that are assemblies, as files of ref/. The C# compiles against them, and the app brings its own.
std::vector<OutputFile> referenceAssemblies(const Project& project);

} // namespace martlet
