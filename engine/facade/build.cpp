// From a Binding to the output folder: the stages from lowering on.

#include "facade/making.h"

#include "compile/compile.h"
#include "compile/runtime.h"
#include "facade/interop.h"
#include "facade/other_bindings.h"
#include "facade/slices.h"
#include "model/text.h"
#include "pack/swift_libraries.h"

#include <algorithm>
#include <future>

namespace martlet {
namespace {

void requireBindable(const Library& library) {
    for (const LocatedModule& module : library.inputs.modules) {
        if (module.name == swiftRuntimeName)
            throw Failure(module.interfacePath,
                          cat("Martlet's own runtime is named ", module.name, ", so no other module can be"));
        if (!module.isInput || !module.interfacePath.empty() || library.graph.find(module.name))
            continue;
        if (module.libraryPath.empty())
            throw Failure({}, cat(module.name, " has neither a Swift interface nor a binary, so it cannot be bound"));
        throw Failure(module.libraryPath,
                      cat(module.name, " has symbols but no Swift interface, so it cannot be bound; put its ",
                          ".swiftmodule beside it, or list its symbols with `martlet inspect --symbols`"));
    }
}

void enforceStrictness(const Binding& binding) {
    std::vector<Diagnostic> errors = binding.warnings;
    for (Diagnostic& error : errors)
        error.severity = Severity::Error;
    for (const Api& api : binding.library->apis) {
        const std::string& id = binding.library->graph[api.decl].id;
        if (const Verdict& verdict = verdictOf(binding, api.decl); verdict.status == Status::Skipped)
            errors.push_back({.message = cat(id, " is skipped: ", verdict.reason), .api = id});
    }
    if (!errors.empty())
        throw Failure(std::move(errors));
}

BindingPtr withRejections(Binding binding, const std::vector<Rejection>& rejections, const Job& job) {
    const Library& library = *binding.library;
    for (const auto& [api, message] : rejections) {
        // Skipping it would change nothing, and the retries would never end.
        if (!isEmitted(binding, api))
            throw Failure({}, cat("the generated code does not compile: ", message));
        const std::string& id = library.graph[api].id;
        job.report({.severity = Severity::Warning, .message = cat(id, " is skipped: ", message), .api = id});
        binding.rejections.emplace_back(api, message);
    }
    binding.verdicts = decideVerdicts(library.table, binding.project, binding.wishes, binding.rejections);
    return std::make_shared<const Binding>(std::move(binding));
}

std::vector<std::string> wrapperLibrariesIn(const std::vector<OutputFile>& files, const Emitted& emitted,
                                            const std::string& folder) {
    std::vector<std::string> paths;
    for (const ModuleSources& module : emitted.modules)
        for (const OutputFile& file : files)
            if (file.path.starts_with(cat("lib/lib", module.wrapperLibrary, ".")))
                paths.push_back(cat(folder, "/", file.path));
    return paths;
}

Compiled compileAll(const Made& made, const Supply& supply, const Inputs& slice, const Job& job) {
    const Project& project = made.binding->project;
    std::vector<OutputFile> existing = supply.files;
    for (OutputFile& file :
         filesOfOtherBindings(project, made.emitted.modules, made.supply.modules, slice.destination.platform))
        if (std::ranges::count(supply.files, file.path, &OutputFile::path) == 0)
            existing.push_back(std::move(file));
    std::ranges::move(referenceAssemblies(project, slice.destination.platform), std::back_inserter(existing));
    Compiled compiled = compile(made.emitted.modules, slice, job, existing);
    if (!compiled.needsRetry())
        compileTags(*made.binding, made.emitted.modules, slice, compiled, job);
    return compiled;
}

/// The types bound on demand that are lost. One that two slices would bind differently is lost too.
std::set<std::string> lostTypes(const Binding& binding, const std::vector<Supply>& supplies) {
    const auto entriesIn = [](const Supply& supply, const std::string& assembly) {
        Words symbols;
        for (const ModuleSources& part : supply.modules)
            if (part.module == assembly)
                std::ranges::transform(part.entryPoints, std::back_inserter(symbols), &EntryPoint::symbol);
        return symbols;
    };
    std::set<std::string> lost;
    for (const auto& [name, type] : contextOf(binding).externalTypes)
        for (const Supply& supply : supplies)
            if (supply.lost.contains(name) ||
                (type.demanded && &supply != supplies.data() &&
                 entriesIn(supply, type.assembly) != entriesIn(supplies[0], type.assembly)))
                lost.insert(name);
    return lost;
}

Built buildForThisMachine(const BindingPtr& binding, const BuildOptions& options, const Job& job) {
    const Inputs& inputs = binding->library->inputs;
    Made made = makeUntilAccepted(binding, {&inputs}, options, job);
    Built built{made.binding, summaryOf(*made.binding)};
    if (options.isDryRun) {
        built.plan =
            planCompiling(made.modules(), inputs, job) + printTagCommands(*binding, made.emitted.modules, inputs, job);
        return built;
    }
    std::vector<OutputFile> files = made.compiled.empty() ? std::vector<OutputFile>() : std::move(made.compiled[0]);
    if (options.isSelfContained)
        addSwiftLibraries(files, job);
    built.wrapperLibraries = wrapperLibrariesIn(files, made.emitted, options.outputFolder);
    auto report = std::async(std::launch::async, [&] { return made.report(); });
    files.push_back({std::string(typeDatabaseName), encodeTypeDatabase(boundTypesOf(*made.binding))});
    std::ranges::move(sourceTree(made.takeModules(), referenceAssemblies(binding->project)), std::back_inserter(files));
    files.push_back({"report.json", report.get()});
    writeOutput(options.outputFolder, files, job);
    return built;
}

} // namespace

std::vector<ModuleSources> Made::modules() const {
    std::vector<ModuleSources> all = supply.modules;
    std::ranges::copy(emitted.modules, std::back_inserter(all));
    return all;
}

std::vector<ModuleSources> Made::takeModules() {
    std::vector<ModuleSources> all = std::move(supply.modules);
    std::ranges::move(emitted.modules, std::back_inserter(all));
    return all;
}

std::string Made::report() const {
    const Library& library = *binding->library;
    return printReport({library.graph, library.table.outline, binding->verdicts, emitted.descriptions});
}

Made makeUntilAccepted(BindingPtr binding, const std::vector<const Inputs*>& slices, const BuildOptions& options,
                       const Job& job) {
    const LibraryPtr library = binding->library;
    requireBindable(*library);
    loadComments(*library, job);
    const bool compiles = options.compiles && !options.isDryRun;
    Words hiddenModules;
    while (true) {
        if (options.isStrict)
            enforceStrictness(*binding);
        Made made{binding, emitSources(contextOf(*binding), job, hiddenModules)};
        std::vector<Supply> supplies;
        supplies.reserve(slices.size());
        for (const Inputs* slice : slices)
            supplies.push_back(supplyParts(library->demands, made.emitted.modules, *slice, compiles, job));
        if (const std::set<std::string> lost = lostTypes(*binding, supplies); !lost.empty()) {
            binding = withoutTypes(*binding, lost);
            continue;
        }
        made.supply = supplies.front();
        Compiled compiled;
        for (std::size_t index = 0; compiles && index < slices.size() && !compiled.needsRetry(); ++index) {
            compiled = compileAll(made, supplies[index], *slices[index], job);
            made.compiled.push_back(std::move(compiled.files));
        }
        if (!compiled.needsRetry())
            return made;
        append(hiddenModules, compiled.hiddenModules);
        binding = withRejections(*binding, compiled.rejections, job);
    }
}

Summary summaryOf(const Binding& binding) {
    Summary summary;
    for (const Api& api : binding.library->apis)
        if (api.parent)
            summary.add(verdictOf(binding, api.decl).status);
    return summary;
}

Result<Built> build(const BindingPtr& binding, const BuildOptions& options, const Job& job) {
    return guarded([&] {
        runChecks(*binding, job);
        const bool isForApple = slicesToBuild(binding->library).front()->inputs.destination.platform != nullptr;
        return (isForApple ? buildForApple : buildForThisMachine)(binding, options, job);
    });
}

} // namespace martlet
