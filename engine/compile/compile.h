#pragma once

#include "locate/locate.h"
#include "model/sources.h"
#include "output/output.h"

#include <variant>

namespace martlet {

/// An API whose generated code did not compile, link or export its entry point.
struct Rejection {
    DeclId api;
    std::string message; ///< a reason for the report, in the compiler's words and with no path
};

struct Compiled {
    /// One for each API. Skip them, emit again and retry: only what changed is compiled again.
    std::vector<Rejection> rejections;
    /// The modules that an imported declaration hides. Emit again with aliases for them, and retry.
    std::vector<std::string> hiddenModules;
    /// All of lib/. Empty if a retry is needed.
    std::vector<OutputFile> files;

    bool needsRetry() const { return !rejections.empty() || !hiddenModules.empty(); }
};

/// All of csharp/ and swift/: the modules' sources, the runtime's, and the C# projects. Needs no toolchain.
/// `assemblies` join the tree, and every module's project refers to them.
std::vector<OutputFile> sourceTree(std::vector<ModuleSources> modules, const std::vector<OutputFile>& assemblies = {});

/// The same without the projects.
std::vector<OutputFile> sourceFiles(std::vector<ModuleSources> modules);
/// `frameworks` is the property that names the target frameworks. `body` follows the properties.
OutputFile projectFile(const std::string& name, const std::string& frameworks, const std::string& body);
/// The part of a body that lets an app have a copy of the project from each of its bindings.
std::string_view sharedProjectProperties();

/// Compiles, links and verifies, through the cache. Throws Failure for an error that no API explains.
///
/// Where a declaration hides its module `M`, a unit may `import Module___M` instead and qualify names with that.
/// An entry point of a wrapper library may be a symbol of a located library, since the loader finds it there too.
/// The assemblies in `existing` are compiled against. Its files in lib/, which are other bindings', are shipped too.
Compiled compile(const std::vector<ModuleSources>& modules, const Inputs& inputs, const Job& job,
                 const std::vector<OutputFile>& existing = {});

/// What `compile` takes.
struct CompileOrder {
    const std::vector<ModuleSources>& modules;
    const Inputs& inputs;
    const std::vector<OutputFile>& existing;
};

/// As `compile` for each order, with the tools of all side by side. One order's Failure does not stop the others.
std::vector<std::variant<Compiled, Failure>> compileTogether(const std::vector<CompileOrder>& orders, const Job& job);

/// The commands that `compile` would run with an empty cache, in order, each after a comment that names its step.
std::string planCompiling(const std::vector<ModuleSources>& modules, Inputs inputs, const Job& job,
                          bool withCsharp = true);

} // namespace martlet
