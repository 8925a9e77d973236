#pragma once

#include "model/sources.h"
#include "output/output.h"
#include "project/project.h"

namespace martlet {

/// The lib/ files of the existing bindings that these modules refer to, each found beside its type database.
/// Throws Failure if one has not been built.
std::vector<OutputFile> filesOfOtherBindings(const Project& project, const std::vector<ModuleSources>& modules);

} // namespace martlet
