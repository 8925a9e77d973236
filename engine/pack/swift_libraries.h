#pragma once

// What an app needs of Swift's own runtime. On Apple's systems that is nothing, since it is part of the system.

#include "output/output.h"
#include "toolchain/toolchain.h"

#include <set>

namespace martlet {

/// The names of the files in the toolchain's runtime folder that these files need, directly or not.
std::set<std::string> swiftLibrariesFor(const std::vector<OutputFile>& files, const SwiftToolchain& swift);

/// Adds to the files of lib/ the libraries that they need, and the notices.
void addSwiftLibraries(std::vector<OutputFile>& files, const Job& job);

} // namespace martlet
