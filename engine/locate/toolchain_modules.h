#pragma once

#include "support/job.h"
#include "support/words.h"

namespace martlet {

/// The modules that `import Foundation` is made of, apart from Dispatch, each after those that it imports.
const Words& foundationModules();
/// One of those, or one that Apple's Foundation includes and Linux has apart, such as FoundationNetworking.
bool isFoundationModule(std::string_view name);
bool isToolchainModule(std::string_view name);

/// The interface of one of the toolchain's own modules, printed into the cache if need be. Empty if there is no
/// toolchain for the target, or it cannot print the module.
std::string toolchainInterface(const std::string& module, const std::string& target, const Job& job);

} // namespace martlet
