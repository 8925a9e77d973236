#pragma once

#include "support/words.h"

#include <optional>

namespace martlet {

/// What the loader reads in a shared library.
struct Linkage {
    std::string name; ///< by which others ask for it: its soname, or else its file's name
    Words needed;
    Words searchFolders; ///< its run path, with $ORIGIN filled in
    // Of a Mach-O library.
    std::string installName;
    Words frameworks; ///< those that it needs from the app, not from the system
};

/// None for anything but a 64-bit little-endian ELF file or a dynamic Mach-O library.
std::optional<Linkage> readLinkage(const std::string& path);

/// The frameworks that a dynamic library loads from the app, or that an archive asks the linker for.
Words frameworksNeededBy(const std::string& path);

/// An archive, or a framework's binary that is not dynamic.
bool isStaticLibrary(const std::string& path);

} // namespace martlet
