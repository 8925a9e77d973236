#pragma once

#include "support/words.h"

#include <optional>

namespace martlet {

/// What the loader reads in a shared library.
struct Linkage {
    std::string name; ///< by which others ask for it: its soname, or else its file's name
    Words needed;
    Words searchFolders; ///< its run path, with $ORIGIN filled in
};

/// None for anything but a 64-bit little-endian ELF file.
std::optional<Linkage> readLinkage(const std::string& path);

} // namespace martlet
