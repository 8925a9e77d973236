#pragma once

#include "pack/nupkg.h"

namespace martlet {

/// Divides the lib/ of a build among packages, the binding's first. What the others hold depends only on their ids
/// and versions, so that all bindings in a feed or an app can share them. Throws Failure.
std::vector<NugetPackage> packagesOf(const std::string& lib, const PackageMetadata& metadata, const Job& job);

NugetPackage msbuildPackage();

} // namespace martlet
