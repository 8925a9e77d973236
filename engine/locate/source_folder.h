#pragma once

#include "locate/offer.h"
#include "toolchain/apple.h"

namespace martlet {

/// The files below a folder, relative to it and sorted, without hidden ones and without Martlet's own output.
Words sourcesBelow(const std::string& folder);

/// A module that comes as .swift files, perhaps with C and Objective-C among them.
struct SourceFolder {
    std::string name;
    std::string path;
    Words files; ///< relative to `path`
    Words imports;
};
/// As arguments, for a tool that runs in the folder. None of them is taken for an option.
Words filesOfKinds(const SourceFolder& folder, const Words& extensions);

/// Throws Failure if it holds no Swift.
SourceFolder readSourceFolder(const std::string& path);

/// How to compile and link against the modules that a folder imports.
struct Dependencies {
    Words flags;
    Words importedFiles;
    Words libraries;
    Destination destination;
};

/// Compiles a folder that is all Swift into the cache. Throws the compiler's errors.
Variant compileSourceFolder(const SourceFolder& folder, const Dependencies& dependencies, const Job& job);

} // namespace martlet
