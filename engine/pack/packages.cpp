#include "pack/packages.h"

#include "compile/runtime.h"
#include "locate/targets.h"
#include "model/embedded_file.h"
#include "model/text.h"
#include "pack/notices.h"
#include "pack/swift_libraries.h"
#include "support/files.h"
#include "support/qt_text.h"
#include "toolchain/swift_flags.h"

#include <QRegularExpression>

#include <array>

namespace martlet {

std::span<const EmbeddedFile> packageTemplates();

namespace {

const std::string swiftLicence = "Apache-2.0 WITH Swift-exception";

/// The toolchain, in NuGet's terms.
struct Platform {
    SwiftToolchain swift;
    std::string identifier; ///< "linux-x64"
    std::array<int, 3> version;

    std::string nativeFolder() const { return cat("runtimes/", identifier, "/native/"); }
    OutputFile swiftLibrary(const std::string& name) const {
        return {nativeFolder() + name, {}, cat(swift.runtimeFolder, "/", name)};
    }
};

Platform platformOf(const SwiftToolchain& swift) {
    const std::string target = normalTarget(swift.target);
    const std::string architecture = architectureOf(target);
    if (!holds({"x86_64", "aarch64", "arm64"}, architecture))
        throw Failure(swift.compiler, "Martlet knows no .NET runtime identifier for " + target);
    const QRegularExpressionMatch version =
        QRegularExpression(R"(Swift version (\d+)\.(\d+)(?:\.(\d+))?)").match(toQt(swift.version));
    return {swift,
            cat(isAppleTarget(target) ? "osx" : "linux", architecture == "x86_64" ? "-x64" : "-arm64"),
            {version.captured(1).toInt(), version.captured(2).toInt(), version.captured(3).toInt()}};
}

void addTargets(NugetPackage& package, std::string_view name) {
    const auto text = [](std::string_view file) { return std::string(embeddedText(packageTemplates(), file)); };
    package.files.push_back({cat("buildTransitive/", package.metadata.id, ".targets"), text(name)});
    package.files.push_back({"buildTransitive/Shared.targets", text("Shared.targets")});
}

NugetPackage ownPackage(std::string id, std::string version, std::string description, std::string license = "MIT") {
    return {{std::move(id), std::move(version), std::move(description), "Martlet", std::move(license)}};
}

void dependOn(NugetPackage& package, const NugetPackage& other) {
    package.dependencies.emplace_back(other.metadata.id, other.metadata.version);
}

/// Swift has no stable ABI on Linux, so the last part of the version names it: 60301 for 6.3.1.
NugetPackage nativeRuntime(const Platform& platform) {
    const auto [major, minor, patch] = platform.version;
    return ownPackage(cat(csharpRuntimeName, ".", platform.identifier),
                      cat(MARTLET_VERSION ".", std::to_string((major * 10'000) + (minor * 100) + patch)),
                      "The native half of Martlet.Runtime, with the Swift runtime libraries that it needs.",
                      "MIT AND " + swiftLicence);
}

/// For a library that only some bindings need, such as Foundation.
NugetPackage swiftPackage(const std::string& library, const Platform& platform) {
    const auto [major, minor, patch] = platform.version;
    const std::string name = toQt(library).remove(QRegularExpression(R"(^lib(swift)?_?|\..*)")).toStdString();
    NugetPackage package = ownPackage(cat("Martlet.Swift.", name, ".", platform.identifier),
                                      join({std::to_string(major), std::to_string(minor), std::to_string(patch)}, "."),
                                      cat(library, " of the Swift runtime."),
                                      swiftLicence + (name.ends_with("ICU") ? " AND Unicode-3.0" : ""));
    package.files = {platform.swiftLibrary(library), runtimeNotices()};
    return package;
}

} // namespace

std::vector<NugetPackage> packagesOf(const std::string& lib, const PackageMetadata& metadata, const Job& job) {
    const Platform platform = platformOf(findSwift(job));
    NugetPackage binding{metadata};
    NugetPackage managed =
        ownPackage(csharpRuntimeName, MARTLET_VERSION, "What Martlet's bindings of Swift libraries share.");
    NugetPackage native = nativeRuntime(platform);
    const OutputFile notices = runtimeNotices();
    for (const std::string& name : filesBelow(lib)) {
        const std::string path = cat(lib, "/", name);
        // NuGet flattens the folders among native files, so Package.targets copies those.
        if (name != nameOf(name))
            binding.files.push_back({"resources/" + name, {}, path});
        else if (holds({".dll", ".xml"}, extensionOf(name)))
            (stemOf(name) == csharpRuntimeName ? managed : binding).files.push_back({"lib/net10.0/" + name, {}, path});
        else if (name == libraryFileName(platform.swift, swiftRuntimeName))
            native.files.push_back({platform.nativeFolder() + name, {}, path});
        // Another self-contained binding's lib/ brings what belongs in the shared packages.
        else if (name != notices.path && !isFile(platform.swiftLibrary(name).copyOf))
            binding.files.push_back({platform.nativeFolder() + name, {}, path});
    }
    managed.files.push_back({"LICENSE.txt", licenceOfMartlet()});
    const std::set<std::string> common = swiftLibrariesFor(native.files, platform.swift);
    for (const std::string& library : common)
        native.files.push_back(platform.swiftLibrary(library));
    native.files.push_back({"resources/" + notices.path, notices.text});
    dependOn(native, managed);

    std::vector<NugetPackage> packages{binding, managed, native};
    for (const std::string& library : swiftLibrariesFor(binding.files, platform.swift)) {
        if (!common.contains(library))
            packages.push_back(swiftPackage(library, platform));
    }
    for (NugetPackage& package : packages) {
        addTargets(package, "Package.targets");
        if (&package != packages.data())
            dependOn(packages.front(), package);
    }
    return packages;
}

NugetPackage msbuildPackage() {
    NugetPackage package = ownPackage("Martlet.MSBuild", MARTLET_VERSION,
                                      "Builds each MartletProject item's binding during dotnet build.");
    addTargets(package, "Martlet.MSBuild.targets");
    package.files.push_back({"LICENSE.txt", licenceOfMartlet()});
    return package;
}

} // namespace martlet
