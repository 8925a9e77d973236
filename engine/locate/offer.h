#pragma once

#include "support/words.h"

namespace martlet {

/// What there is of a module for one target. Any path may be empty.
struct Variant {
    std::string target; ///< empty if nothing tells
    std::string interfacePath;
    std::string binaryModulePath;
    std::string libraryPath;
    Words importFlags;
    Words importedFiles;
    Words resources;     ///< folders that go beside the library
    std::string headers; ///< as in LocatedModule

    bool hasModule() const { return !interfacePath.empty() || !binaryModulePath.empty(); }
};

/// A compiled module, for all the targets that it comes in.
struct Offer {
    std::string name;
    std::string path; ///< what messages about it name
    std::vector<Variant> variants;
};

/// Where modules and libraries are looked for, besides next to each other.
struct SearchPaths {
    Words modules;
    Words libraries;
    Words frameworks;
};

} // namespace martlet
