#pragma once

#include "project/project.h"
#include "toolchain/apple.h"

namespace martlet {

/// A module as found on disk, or as compiled into the cache from its sources.
struct LocatedModule {
    std::string name;
    bool isInput = true;       ///< false for a dependency
    std::string interfacePath; ///< empty if there are only symbols
    std::string libraryPath;   ///< the binary that holds its symbols; empty if none was found
    std::string target;        ///< the slice's triple
    /// The `-I`, `-F` and `-Xcc` words with which `swiftc` can import it.
    std::vector<std::string> importFlags;
    /// The files and folders that `swiftc` reads to import it.
    std::vector<std::string> importedFiles;
    /// The module map of its own C and Objective-C headers, or else their folder. Empty if it has none.
    std::string headers;
};

/// One step of building a module that has C in it.
struct PlanStep {
    std::string module;
    std::string action;  ///< "module map", "Swift", "C", "link", ...
    std::string command; ///< or the file that Martlet writes
};

struct Slice {
    std::string target;
    bool hasInterface = false;
    bool hasBinary = false;
};

struct Inputs {
    std::vector<LocatedModule> modules; ///< each after those that it imports
    std::vector<Slice> slices;          ///< all that the inputs offer
    /// The native libraries and resources that go beside an app, apart from Swift's own runtime.
    std::vector<std::string> runtimeFiles;
    /// The `-L` and `-F` words with which `swiftc` can link against the modules.
    std::vector<std::string> linkFlags;
    /// How the mixed folders were built, in order.
    std::vector<PlanStep> plan;
    Destination destination; ///< of these modules
    /// The triples that the project's targets mean. Empty if it names none, and only this slice is built.
    std::vector<std::string> targets;
};

/// Finds the project's modules, compiling those that come as sources. Throws Failure.
Inputs locate(const Project& project, const Job& job);

/// The Swift files of the inputs that come as sources. Runs a package's manifest, and compiles nothing else.
std::vector<std::string> swiftSourcesOf(const Project& project, const Job& job);

/// Whether opening the project would run code that it brings, such as a package manifest.
bool runsProjectCode(const Project& project);

} // namespace martlet
