#pragma once

#include "output/output.h"
#include "project/project.h"

namespace martlet {

struct NugetPackage {
    PackageMetadata metadata;
    std::vector<OutputFile> files;
    /// By id. Each is needed at exactly that version, since neither Martlet's runtime nor Swift's keeps its ABI.
    std::vector<std::pair<std::string, std::string>> dependencies;
};

/// "Shop.1.0.0.nupkg", made through the cache. The same package gives the same bytes.
OutputFile nupkgOf(const NugetPackage& package, const Job& job);

} // namespace martlet
