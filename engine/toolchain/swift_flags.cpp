#include "toolchain/swift_flags.h"

#include "model/text.h"
#include "support/files.h"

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

} // namespace

Words moduleFlags(const std::string& module) {
    Words flags = splitAt("-O -whole-module-optimization -parse-as-library -swift-version 5 -suppress-warnings "
                          "-diagnostic-style llvm -avoid-emit-module-source-info -module-name",
                          " ");
    // Without the last flag an object holds a hash of its temporary name, and no two builds give the same bytes.
    append(flags, {module, "-Xfrontend", "-disable-incremental-llvm-codegen"});
    return flags;
}

std::string libraryFileName(const SwiftToolchain& swift, const std::string& name) {
    return cat("lib", name, isApple(swift) ? ".dylib" : ".so");
}

Words sharedLibraryFlags(const SwiftToolchain& swift, const std::string& name, const Words& libraries) {
    const std::string file = libraryFileName(swift, name);
    Words flags = {"-emit-library", "-lm"};
    if (isApple(swift)) {
        append(flags, forLinker({"-install_name", "@rpath/" + file, "-rpath", "@loader_path"}));
        append(flags, forLinker(libraries));
        return flags;
    }
    append(flags, forLinker({"-soname", file, "-rpath", "$ORIGIN"}));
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
