#pragma once

#include "model/sources.h"
#include "output/output.h"
#include "project/project.h"
#include "toolchain/apple.h"

namespace martlet {

// `platform` is null in a build for this machine.

/// The project's type databases, without other platforms' assemblies. The workload's own comes first, unless the
/// project names one.
std::vector<std::string> typeDatabasesFor(const Project& project, const ApplePlatform* platform);

/// The lib/ files of the existing bindings that these modules refer to, each found beside its type database.
/// `parts` are the types bound on demand. Throws Failure if one has not been built.
std::vector<OutputFile> filesOfOtherBindings(const Project& project, const std::vector<ModuleSources>& modules,
                                             const std::vector<ModuleSources>& parts, const ApplePlatform* platform);

/// The type databases that are assemblies, as files of ref/. The C# compiles against them, and the app brings its own.
std::vector<OutputFile> referenceAssemblies(const Project& project, const ApplePlatform* platform = nullptr);

} // namespace martlet
