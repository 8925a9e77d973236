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

/// Adds an order's steps, and makes sense of them once they have run.
class Compilation {
public:
    Compilation(const CompileOrder& order, Steps& steps, const Job& job)
        : m_order(order), m_steps(steps), m_job(job), m_firstStep(steps.size()),
          m_csharp(order.modules, order.existing, order.inputs.destination.platform, steps),
          m_swift(order.modules, order.inputs, steps, job), m_endOfSteps(steps.size()) {}

    Compiled finish() {
        if (Words hidden = m_swift.findHiddenModules(); !hidden.empty())
            return {.hiddenModules = std::move(hidden)};
        Blame blame(m_order.modules);
        m_swift.blameFailures(blame);
        m_csharp.blameFailures(blame);
        Compiled compiled{blame.rejections()};
        if (!compiled.rejections.empty())
            return compiled;
        for (std::size_t index = m_firstStep; index < m_endOfSteps; ++index) {
            if (const Step& step = m_steps[index]; step.folder.empty())
                throw Failure({}, cat("the generated ", step.name, " is part of a circle of imports"));
        }

        m_job.progress({"verify"});
        verify(m_order.modules, m_swift, blame);
        compiled.rejections = blame.rejections();
        if (!compiled.rejections.empty())
            return compiled;

        m_csharp.reportWarnings(m_job);
        compiled.files = m_swift.files();
        for (OutputFile& file : m_csharp.files())
            compiled.files.push_back(std::move(file));
        for (const OutputFile& file : m_order.existing) {
            if (file.path.starts_with("lib/") && std::ranges::count(compiled.files, file.path, &OutputFile::path) == 0)
                compiled.files.push_back(file);
        }
        return compiled;
    }

private:
    CompileOrder m_order;
    Steps& m_steps;
    const Job& m_job;
    std::size_t m_firstStep;
    CsharpBuild m_csharp;
    SwiftBuild m_swift;
    std::size_t m_endOfSteps;
};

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
    Compilation compilation({modules, inputs, existing}, steps, job);
    runSteps(steps, job);
    return compilation.finish();
}

std::vector<std::variant<Compiled, Failure>> compileTogether(const std::vector<CompileOrder>& orders, const Job& job) {
    Steps steps;
    std::vector<std::optional<Compilation>> compilations(orders.size());
    std::vector<std::variant<Compiled, Failure>> results(orders.size());
    const auto forEachOrder = [&](const auto& work) {
        for (std::size_t index = 0; index < orders.size(); ++index) {
            const std::size_t earlierSteps = steps.size();
            try {
                work(index);
            } catch (const Failure& failure) {
                results[index] = failure;
                steps.resize(earlierSteps);
            }
        }
    };
    forEachOrder([&](std::size_t index) { compilations[index].emplace(orders[index], steps, job); });
    runSteps(steps, job);
    forEachOrder([&](std::size_t index) {
        if (compilations[index])
            results[index] = compilations[index]->finish();
    });
    return results;
}

} // namespace martlet
