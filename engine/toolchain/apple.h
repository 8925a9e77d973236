#pragma once

// Apple's platforms, and the toolchains that build for them.

#include "toolchain/toolchain.h"

#include <span>

namespace martlet {

/// What one SDK and one library of an xcframework are for. A device and its simulator are two.
struct ApplePlatform {
    std::string_view name;        ///< as `--target` takes it: "ios-simulator"
    std::string_view system;      ///< in a triple, and in an xcframework: "ios"
    std::string_view environment; ///< in a triple: "simulator", "macabi" or nothing
    std::string_view sdk;         ///< as Apple spells it: "iPhoneSimulator"
    std::string_view dotnet;      ///< as Microsoft spells it: "iOS", "MacCatalyst"
    std::string_view oldest;      ///< the first version that has all which the runtime uses

    bool isOnMac() const { return sdk == "MacOSX"; }
    /// arm64 comes first.
    std::vector<std::string> architectures() const;
    std::string triple(std::string_view architecture, std::string_view version = {}) const;
    /// "ios", as in "net10.0-ios".
    std::string dotnetName() const;
    std::string targetFramework() const { return "net10.0-" + dotnetName(); }
};

std::span<const ApplePlatform> applePlatforms();
/// For a triple as `normalTarget` spells it. Null for any other system or architecture.
const ApplePlatform* applePlatformOf(std::string_view triple);
/// The later of two versions, either of which may be empty.
std::string laterVersion(std::string_view one, std::string_view other);

/// Where the binary is in a framework: "Shop.framework/Shop", or on a Mac "Shop.framework/Versions/A/Shop".
std::string frameworkBinary(const ApplePlatform& platform, const std::string& name);

/// One architecture of one platform. Without a platform it stands for this machine, and for plain libraries.
struct Destination {
    const ApplePlatform* platform = nullptr;
    std::string architecture;
    std::string version;           ///< the oldest system that the code will run on
    std::vector<std::string> sdks; ///< folders to look among, before `xcrun` is asked
    bool isOnlyPlanned = false;    ///< no command will run, so a name can stand for a missing SDK
};
/// Throws a Failure that says how to get the SDK.
SwiftToolchain findSwift(const Destination& destination, const Job& job);

/// The workload's Microsoft.iOS.dll or the like. Empty if it is not installed.
std::string findPlatformAssembly(const ApplePlatform& platform);
/// The platform whose types are in an assembly, going by the file's name. Null for any other assembly.
const ApplePlatform* platformOfAssembly(const std::string& path);

} // namespace martlet
