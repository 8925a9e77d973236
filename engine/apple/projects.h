#pragma once

#include "locate/locate.h"
#include "model/sources.h"
#include "output/output.h"

namespace martlet {

/// What was generated for one target framework, which serves a device and its simulator alike.
struct PlatformSources {
    const Inputs* inputs = nullptr; ///< of its first slice
    std::string version;            ///< the oldest system that all its slices run on
    std::vector<ModuleSources> modules;
    std::vector<OutputFile> assemblies; ///< in ref/, for every bound module's project to refer to
    /// The xcframeworks of other bindings, by name.
    std::vector<std::string> otherLibraries;
};

/// All of csharp/ and swift/. A file that is not the same for all platforms is in its module's Platforms folder.
std::vector<OutputFile> appleSourceTree(const std::vector<PlatformSources>& platforms);

} // namespace martlet
