#pragma once

#include "support/job.h"

#include <string>
#include <vector>

namespace martlet {

struct ApplePlatform;

struct SwiftToolchain {
    std::string compiler; ///< swiftc
    std::string version;  ///< "Swift version 6.3.1 (swift-6.3.1-RELEASE)"
    std::string target;   ///< the triple that it builds for
    std::string resourceFolder;
    std::string runtimeFolder; ///< where libswiftCore is
    /// Set if it makes frameworks for one of Apple's platforms, in place of plain libraries for this machine.
    const ApplePlatform* platform = nullptr;
    std::string sdk;
};

struct DotnetToolchain {
    std::string host;            ///< dotnet
    std::string root;            ///< the folder that has sdk/ and shared/
    std::string version;         ///< the SDK's
    std::string compiler;        ///< csc.dll
    std::string referenceFolder; ///< the framework's reference assemblies
};

/// Looks on PATH. Throws a Failure that says how to get Swift. Starts no process for a compiler that it has seen.
SwiftToolchain findSwift(const Job& job);
/// Looks on PATH, then in ~/.dotnet. Throws a Failure that says how to get .NET. Starts no process.
DotnetToolchain findDotnet();

struct Checkup {
    std::string text; ///< what `martlet doctor` prints
    bool canBuild = false;
};
/// The toolchains found, how to get the missing ones, and the state of the cache.
Checkup examineToolchains(const Job& job);

} // namespace martlet
