#pragma once

#include "locate/locate.h"
#include "output/output.h"

namespace martlet {

/// What `compile` left in lib/ for one architecture of one platform.
struct CompiledSlice {
    const Inputs* inputs = nullptr;
    std::vector<OutputFile> files;
};

/// All of lib/: an xcframework for each native library, the packages' resources, and a folder of assemblies for each
/// target framework. Throws Failure.
std::vector<OutputFile> packageSlices(const std::vector<CompiledSlice>& slices);

/// The xcframeworks that the inputs become, by name, each after those that it needs.
std::vector<std::string> inputLibraryNames(const Inputs& inputs);

/// What `packageSlices` would merge, as comments that follow the commands.
std::string planPackaging(const std::vector<const Inputs*>& slices, const std::vector<std::string>& libraries);

} // namespace martlet
