#pragma once

// What SwiftPM says of a package, and of a build that it has made.

#include "support/words.h"
#include "toolchain/toolchain.h"

namespace martlet {

struct PackageTarget {
    std::string name;
    std::string module; ///< empty unless it is a Swift library
    std::string folder;
    Words products; ///< those that need it
};

struct PackageProduct {
    std::string name;
    Words targets;
};

struct PackageDescription {
    std::vector<PackageTarget> targets;   ///< without the tests
    std::vector<PackageProduct> products; ///< the libraries
    Words localDependencies;              ///< folders
    std::string oldestMacos;              ///< empty if it names none
    std::string manifestHash;
};

/// SwiftPM, beside the compiler.
std::string packageManagerOf(const SwiftToolchain& swift);
/// Runs the manifest, unless it is unchanged.
PackageDescription describePackage(const std::string& folder, const SwiftToolchain& swift, const Job& job);

struct BuiltTarget {
    std::string module;
    std::string swiftModulePath; ///< empty for C
    Words objects;
    Words dependencies; ///< direct or not
};

struct PackageBuild {
    std::vector<BuiltTarget> targets; ///< each after its dependencies
    Words clangFlags;                 ///< with which swiftc sees the C targets
    Words linkFlags;                  ///< the system libraries that the targets ask for
};

/// All that the target `root` depends on, after a release build in `scratch`.
PackageBuild readPackageBuild(const std::string& scratch, const std::string& root);

} // namespace martlet
