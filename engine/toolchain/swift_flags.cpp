#include "toolchain/swift_flags.h"

#include "model/text.h"
#include "support/files.h"
#include "toolchain/apple.h"

namespace martlet {
namespace {

bool isApple(const SwiftToolchain& swift) {
    return swift.target.find("-apple-") != std::string::npos;
}

Words forLinker(const Words& flags) {
    Words words;
    for (const std::string& flag : flags)
        append(words, {"-Xlinker", flag});
    return words;
}

/// UIKit for the Mac is in a tree of its own within the macOS SDK. Empty for any other platform.
std::string catalystFolder(const SwiftToolchain& swift) {
    return swift.platform->environment == "macabi" ? swift.sdk + "/System/iOSSupport" : "";
}

/// It finds the other frameworks beside its own.
Words frameworkFlags(const SwiftToolchain& swift, const std::string& name) {
    Words flags = targetFlags(swift);
    // The driver passes only --sysroot, and clang takes the SDK's version from this one.
    append(flags, {"-Xclang-linker", "-isysroot", "-Xclang-linker", swift.sdk});
    if (const std::string catalyst = catalystFolder(swift); !catalyst.empty())
        append(flags, {"-L", catalyst + "/usr/lib"});
    append(flags, forLinker({"-install_name", "@rpath/" + frameworkBinary(*swift.platform, name), "-rpath",
                             swift.platform->isOnMac() ? "@loader_path/../../.." : "@loader_path/.."}));
    return flags;
}

} // namespace

Words moduleFlags(const std::string& module) {
    Words flags = splitAt("-O -whole-module-optimization -parse-as-library -swift-version 5 -suppress-warnings "
                          "-diagnostic-style llvm -avoid-emit-module-source-info -module-name",
                          " ");
    // Without the last flag an object holds a hash of its temporary name, and no two builds give the same bytes.
    append(flags, {module, "-Xfrontend", "-disable-incremental-llvm-codegen"});
    return flags;
}

Words targetFlags(const SwiftToolchain& swift) {
    if (!swift.platform)
        return {};
    Words flags = {"-target", swift.target, "-sdk", swift.sdk};
    if (const std::string catalyst = catalystFolder(swift); !catalyst.empty())
        append(flags, {"-Fsystem", catalyst + "/System/Library/Frameworks", "-I", catalyst + "/usr/lib/swift"});
    return flags;
}

Words clangTargetFlags(const SwiftToolchain& swift) {
    if (!swift.platform)
        return {};
    Words flags = {"-target", swift.target, "-isysroot", swift.sdk};
    if (const std::string catalyst = catalystFolder(swift); !catalyst.empty())
        append(flags, {"-iframework", catalyst + "/System/Library/Frameworks", "-isystem", catalyst + "/usr/include"});
    return flags;
}

std::string libraryFileName(const SwiftToolchain& swift, const std::string& name) {
    return cat("lib", name, isApple(swift) ? ".dylib" : ".so");
}

Words sharedLibraryFlags(const SwiftToolchain& swift, const std::string& name, const Words& libraries) {
    const std::string file = libraryFileName(swift, name);
    Words flags = {"-emit-library", "-lm"};
    if (isApple(swift)) {
        append(flags, swift.platform ? frameworkFlags(swift, name)
                                     : forLinker({"-install_name", "@rpath/" + file, "-rpath", "@loader_path"}));
        append(flags, forLinker(libraries));
        return flags;
    }
    // The Swift runtime that travels with an app must win over another version that a machine has at the same path.
    flags.emplace_back("-no-toolchain-stdlib-rpath");
    append(flags, forLinker({"-soname", file, "-rpath", "$ORIGIN", "-rpath", swift.runtimeFolder}));
    // Linked by its path, a library without a soname would be looked for at that path for ever.
    for (const std::string& library : libraries)
        append(flags, {"-L", parentOf(library), "-l:" + nameOf(library)});
    return flags;
}

Words noUndefinedFlags(const SwiftToolchain& swift) {
    return isApple(swift) ? Words() : forLinker({"--no-undefined"});
}

Words wholeArchiveFlags(const SwiftToolchain& swift, const std::string& archive) {
    return forLinker(isApple(swift) ? Words{"-force_load", archive}
                                    : Words{"--whole-archive", archive, "--no-whole-archive"});
}

} // namespace martlet
