#include "compile/compile.h"

#include "compile/csharp_build.h"
#include "compile/swift_build.h"
#include "inventory/inventory.h"
#include "model/text.h"

namespace martlet {
namespace {

/// Reads each library's exports once, and only when asked.
class Exports {
public:
    bool has(const std::string& library, const std::string& symbol) {
        const auto [found, isNew] = m_symbols.try_emplace(library);
        if (isNew)
            found->second = readExports(library);
        return std::binary_search(found->second.begin(), found->second.end(), symbol);
    }

private:
    std::map<std::string, Words> m_symbols;
};

/// Proves that the loader will find every symbol that the C# imports.
void verify(const std::vector<ModuleSources>& modules, const SwiftBuild& swift, Blame& blame) {
    std::map<std::string, std::string> shipped;
    for (const OutputFile& file : swift.files())
        shipped[file.path] = file.copyOf;
    const Words inputLibraries = swift.inputLibraries();
    Exports exports;
    for (const ModuleSources& module : modules) {
        for (const EntryPoint& entry : module.entryPoints) {
            const std::string name = swift.fileNameOf(entry.library);
            const auto library = shipped.find("lib/" + name);
            const auto hasIt = [&](const std::string& path) { return exports.has(path, entry.symbol); };
            const bool isWrapper = entry.library == module.wrapperLibrary;
            if (library != shipped.end() &&
                (hasIt(library->second) ||
                 (isWrapper && std::any_of(inputLibraries.begin(), inputLibraries.end(), hasIt))))
                continue;
            const std::string message = cat(name, " does not export its entry point ", entry.symbol);
            if (entry.api)
                blame.reject(entry.api, message);
            else
                blame.addUnexplained({Severity::Error, message});
        }
    }
}

/// Each step gets the name of a folder, and no folder.
void plan(Step& step, Steps& steps, std::string& text) {
    if (!step.folder.empty())
        return;
    step.folder = cat("work/", step.name, step.stage == "link" ? ".link" : "");
    for (Step& other : steps)
        if (std::ranges::count(step.needs, &other) != 0)
            plan(other, steps, text);
    text += cat("# ", step.stage, ": ", step.name, "\n", shellLine(step.recipe().command), "\n");
}

} // namespace

std::string planCompiling(const std::vector<ModuleSources>& modules, Inputs inputs, const Job& job, bool withCsharp) {
    inputs.destination.isOnlyPlanned = true;
    Steps steps;
    const SwiftBuild swift(modules, inputs, steps, job);
    std::optional<CsharpBuild> csharp;
    if (withCsharp)
        csharp.emplace(modules, std::vector<OutputFile>(), inputs.destination.platform, steps);
    std::string text;
    for (Step& step : steps)
        plan(step, steps, text);
    return text;
}

Compiled compile(const std::vector<ModuleSources>& modules, const Inputs& inputs, const Job& job,
                 const std::vector<OutputFile>& existing) {
    Steps steps;
    const CsharpBuild csharp(modules, existing, inputs.destination.platform, steps);
    SwiftBuild swift(modules, inputs, steps, job);
    runSteps(steps, job);

    Blame blame(modules);
    swift.blameFailures(blame);
    csharp.blameFailures(blame);
    Compiled compiled{blame.rejections()};
    if (!compiled.rejections.empty())
        return compiled;
    for (const Step& step : steps) {
        if (step.folder.empty())
            throw Failure({}, cat("the generated ", step.name, " is part of a circle of imports"));
    }

    job.progress({"verify"});
    verify(modules, swift, blame);
    compiled.rejections = blame.rejections();
    if (!compiled.rejections.empty())
        return compiled;

    csharp.reportWarnings(job);
    compiled.files = swift.files();
    for (OutputFile& file : csharp.files())
        compiled.files.push_back(std::move(file));
    for (const OutputFile& file : existing) {
        if (file.path.starts_with("lib/") && std::ranges::count(compiled.files, file.path, &OutputFile::path) == 0)
            compiled.files.push_back(file);
    }
    return compiled;
}

} // namespace martlet
