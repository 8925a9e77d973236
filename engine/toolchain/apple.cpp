#include "toolchain/apple.h"

#include "model/text.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/process.h"
#include "support/qt_text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QVersionNumber>

#include <array>

namespace martlet {
namespace {

// The runtime needs Duration, and existentials with associated types.
constexpr std::array platforms{
    ApplePlatform{"macos", "macos", "", "MacOSX", "macOS", "13.0"},
    ApplePlatform{"ios", "ios", "", "iPhoneOS", "iOS", "16.0"},
    ApplePlatform{"ios-simulator", "ios", "simulator", "iPhoneSimulator", "iOS", "16.0"},
    ApplePlatform{"maccatalyst", "ios", "macabi", "MacOSX", "MacCatalyst", "16.0"},
    ApplePlatform{"tvos", "tvos", "", "AppleTVOS", "tvOS", "16.0"},
    ApplePlatform{"tvos-simulator", "tvos", "simulator", "AppleTVSimulator", "tvOS", "16.0"},
};

QVersionNumber numberOf(std::string_view version) {
    return QVersionNumber::fromString(toQt(version));
}

std::string settingsOf(const std::string& sdk) {
    return sdk + "/SDKSettings.json";
}

/// "iphoneos", from the SDK's own "iphoneos18.2".
std::string kindOf(const std::string& sdk) {
    constexpr std::size_t largestSettings = 1U << 20U;
    if (!isFile(settingsOf(sdk)))
        throw Failure(sdk, "this is not one of Apple's SDKs: it has no SDKSettings.json");
    const QByteArray settings = QByteArray::fromStdString(readFile(settingsOf(sdk), largestSettings));
    const std::string name = QJsonDocument::fromJson(settings)["CanonicalName"].toString().toStdString();
    if (name.empty())
        throw Failure(settingsOf(sdk), "it does not give the SDK's CanonicalName");
    return name.substr(0, name.find_first_of("0123456789"));
}

std::string findSdk(const Destination& destination, const Job& job) {
    const ApplePlatform& platform = *destination.platform;
    const std::string kind = lowerCase(platform.sdk);
    for (const std::string& sdk : destination.sdks)
        if (kindOf(sdk) == kind)
            return sdk;
    std::string why = "there is no xcrun to find it";
    if (const std::string xcrun = findProgram("xcrun"); !xcrun.empty()) {
        const Outcome outcome = runCommand({xcrun, {"--sdk", kind, "--show-sdk-path"}}, job);
        if (const Words lines = linesIn(outcome.out); outcome.succeeded && !lines.empty() && isFolder(lines.back()))
            return lines.back();
        why = "xcrun does not find it";
    }
    if (destination.isOnlyPlanned)
        return cat(platform.sdk, ".sdk");
    throw Failure({}, cat("building for ", platform.name, " needs the ", platform.sdk, " SDK, and ", why,
                          ". Build on a Mac with Xcode 16 or later, or name the SDK's folder with --sdk. For a "
                          "framework, `martlet generate` and `martlet build --dry-run` need no SDK."));
}

std::string assemblyNameOf(const ApplePlatform& platform) {
    return cat("Microsoft.", platform.dotnet);
}

} // namespace

Words ApplePlatform::architectures() const {
    return isOnMac() || environment == "simulator" ? Words{"arm64", "x86_64"} : Words{"arm64"};
}

std::string ApplePlatform::triple(std::string_view architecture, std::string_view version) const {
    return cat(architecture, "-apple-", system, version, environment.empty() ? "" : "-", environment);
}

std::string ApplePlatform::dotnetName() const {
    return lowerCase(dotnet);
}

std::span<const ApplePlatform> applePlatforms() {
    return platforms;
}

const ApplePlatform* applePlatformOf(std::string_view triple) {
    for (const ApplePlatform& platform : platforms)
        for (const std::string& architecture : platform.architectures())
            if (platform.triple(architecture) == triple)
                return &platform;
    return nullptr;
}

std::string laterVersion(std::string_view one, std::string_view other) {
    return std::string(numberOf(one) < numberOf(other) ? other : one);
}

std::string frameworkBinary(const ApplePlatform& platform, const std::string& name) {
    return cat(name, ".framework/", platform.isOnMac() ? "Versions/A/" : "", name);
}

SwiftToolchain findSwift(const Destination& destination, const Job& job) {
    if (!destination.platform)
        return findSwift(job);
    const std::string sdk = findSdk(destination, job);
    SwiftToolchain swift = findSwift(job);
    swift.platform = destination.platform;
    swift.sdk = sdk;
    swift.target = destination.platform->triple(destination.architecture, destination.version);
    swift.runtimeFolder = sdk + "/usr/lib/swift";
    // Cached results go by the version, and Xcode replaces an SDK in place.
    swift.version += ", SDK " + hashOfContents(settingsOf(sdk));
    return swift;
}

std::string findPlatformAssembly(const ApplePlatform& platform) {
    std::string packs;
    try {
        packs = absolutePath("../../../..", findDotnet().referenceFolder);
    } catch (const Failure&) {
        return {};
    }
    // packs/Microsoft.iOS.Ref.net10.0_26.0/26.0.11017/ref/net10.0/Microsoft.iOS.dll
    const std::string name = assemblyNameOf(platform);
    std::string newest;
    QVersionNumber newestVersion;
    for (const std::string& pack : listFolder(packs)) {
        for (const std::string& release : nameOf(pack).starts_with(name + ".Ref") ? listFolder(pack) : Words()) {
            const std::string assembly = cat(release, "/ref/net10.0/", name, ".dll");
            if (isFile(assembly) && numberOf(nameOf(release)) > newestVersion) {
                newest = assembly;
                newestVersion = numberOf(nameOf(release));
            }
        }
    }
    return newest;
}

const ApplePlatform* platformOfAssembly(const std::string& path) {
    const auto* found = std::ranges::find(platforms, stemOf(path), assemblyNameOf);
    return found == platforms.end() || extensionOf(path) != ".dll" ? nullptr : found;
}

} // namespace martlet
