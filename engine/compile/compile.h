#pragma once

#include "locate/locate.h"
#include "model/sources.h"
#include "output/output.h"

namespace martlet {

/// An API whose generated code did not compile, link or export its entry point.
struct Rejection {
    DeclId api;
    std::string message; ///< a reason for the report, in the compiler's words and with no path
};

struct Compiled {
    /// One for each API. Skip them, emit again and retry: only what changed is compiled again.
    std::vector<Rejection> rejections;
    /// All of lib/. Empty if there are rejections.
    std::vector<OutputFile> files;
};

/// All of csharp/ and swift/: the modules' sources, the runtime's, and the C# projects. Needs no toolchain.
/// `assemblies` join the tree, and every module's project refers to them.
std::vector<OutputFile> sourceTree(const std::vector<ModuleSources>& modules,
                                   const std::vector<OutputFile>& assemblies = {});

/// Compiles, links and verifies, through the cache. Throws Failure for an error that no API explains.
///
/// Where a type hides its module `M`, a unit may `import Module___M` instead and qualify names with that.
/// An entry point of a wrapper library may be a symbol of a located library, since the loader finds it there too.
/// The assemblies in `existing` are compiled against. Its files in lib/, which are other bindings', are shipped too.
Compiled compile(const std::vector<ModuleSources>& modules, const Inputs& inputs, const Job& job,
                 const std::vector<OutputFile>& existing = {});

} // namespace martlet
