#pragma once

// Makes the frameworks and SDKs that the tests bind and build against.

#include "../support/sandbox.h"
#include "apple/property_lists.h"
#include "locate/targets.h"

namespace martlet {

/// A real Mach-O library with one function. A ".a" in place of an install name makes an archive.
inline void makeBinary(const std::string& path, const std::string& triple, const std::string& installName,
                       const Words& linked = {}) {
    const TemporaryFolder folder;
    const ApplePlatform& platform = *applePlatformOf(triple);
    const std::string architecture = architectureOf(triple);
    writeScratchFile(
        folder.path() + "/a.c",
        cat("int answer(void) { return 42; }\n",
            linked.empty() ? "" : cat(R"(__asm__(".linker_option \"-framework\", \")", nameOf(linked[0]), R"(\"");)")));
    runIn(folder.path(), "clang-19", {"-target", platform.triple(architecture, platform.oldest), "-c", "a.c"});
    makeFolders(parentOf(path));
    if (installName == ".a") {
        runIn(folder.path(), "llvm-ar-19", {"--format=darwin", "rc", path, "a.o"});
        return;
    }
    Words arguments{"-dylib", "-arch", architecture, "-install_name", installName, "a.o", "-o", path};
    append(arguments,
           {"-platform_version", platform.environment == "macabi" ? "mac-catalyst" : std::string(platform.name),
            std::string(platform.oldest), std::string(platform.oldest)});
    append(arguments, linked);
    arguments.emplace_back("-ignore_auto_link");
    runIn(folder.path(), "ld64.lld-19", arguments);
}

struct BundleRecipe {
    std::string name;
    Words platforms;
    std::string interface; ///< empty for a framework with no Swift
    bool isStatic = false;
    std::string needs; ///< an xcframework with the same platforms, which its binaries are linked against
};

/// An xcframework with all architectures of these platforms. Returns its path.
inline std::string makeBundle(const std::string& folder, const BundleRecipe& recipe) {
    const std::string bundle = cat(folder, "/", recipe.name, ".xcframework");
    std::vector<PlatformLibrary> libraries;
    for (const ApplePlatform& platform : applePlatforms()) {
        if (!holds(recipe.platforms, platform.name))
            continue;
        const PlatformLibrary& library = libraries.emplace_back(
            PlatformLibrary{&platform, platform.architectures(), frameworkBinary(platform, recipe.name)});
        const std::string binary = cat(bundle, "/", library.identifier(), "/", library.binary);
        const TemporaryFolder thin;
        Words lipo{"-create", "-output", binary};
        for (const std::string& architecture : library.architectures) {
            lipo.push_back(cat(thin.path(), "/", architecture));
            makeBinary(lipo.back(), platform.triple(architecture), recipe.isStatic ? ".a" : "@rpath/" + library.binary,
                       recipe.needs.empty() ? Words()
                                            : Words{cat(recipe.needs, "/", library.identifier(), "/",
                                                        frameworkBinary(platform, stemOf(recipe.needs)))});
            if (!recipe.interface.empty())
                writeScratchFile(cat(parentOf(binary), "/Modules/", recipe.name, ".swiftmodule/",
                                     platform.triple(architecture), ".swiftinterface"),
                                 cat("// swift-interface-format-version: 1.0\n// swift-module-flags: -target ",
                                     platform.triple(architecture, "14.0"), " -enable-library-evolution -module-name ",
                                     recipe.name, "\nimport Swift\n", recipe.interface));
        }
        writeScratchFile(parentOf(binary) + (platform.isOnMac() ? "/Resources/tune.txt" : "/tune.txt"), "la");
        runIn(thin.path(), "llvm-lipo-19", lipo);
    }
    writeScratchFile(bundle + "/Info.plist", xcframeworkPropertyList(libraries));
    return bundle;
}

/// Returns its folder.
inline std::string makeSdk(const std::string& folder, const std::string& kind) {
    writeScratchFile(cat(folder, "/", kind, ".sdk/SDKSettings.json"), cat(R"({"CanonicalName": ")", kind, "18.2\"}"));
    return cat(folder, "/", kind, ".sdk");
}

} // namespace martlet
