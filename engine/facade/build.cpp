// From a Binding to the output folder: the stages from lowering on.

#include "facade/state.h"

#include "compile/compile.h"
#include "facade/other_bindings.h"
#include "model/text.h"
#include "pack/swift_libraries.h"

#include <algorithm>

namespace martlet {
namespace {

void requireInterfaces(const Library& library) {
    for (const LocatedModule& module : library.inputs.modules) {
        if (!module.isInput || !module.interfacePath.empty())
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

std::vector<ModuleSources> allModules(const Emitted& emitted, const Supply& supply) {
    std::vector<ModuleSources> modules = supply.modules;
    std::ranges::copy(emitted.modules, std::back_inserter(modules));
    return modules;
}

std::vector<OutputFile> outputOf(const Binding& binding, const Emitted& emitted, const Supply& supply,
                                 std::vector<OutputFile> files) {
    const Library& library = *binding.library;
    std::ranges::move(sourceTree(allModules(emitted, supply), referenceAssemblies(binding.project)),
                      std::back_inserter(files));
    files.push_back(
        {"report.json", printReport({library.graph, library.table.outline, binding.verdicts, emitted.descriptions})});
    files.push_back({std::string(typeDatabaseName), encodeTypeDatabase(boundTypesOf(binding))});
    return files;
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

Compiled compileAll(const Binding& binding, const Emitted& emitted, const Supply& supply, const Job& job) {
    std::vector<OutputFile> existing = supply.files;
    for (OutputFile& file : filesOfOtherBindings(binding.project, allModules(emitted, supply)))
        if (std::ranges::count(supply.files, file.path, &OutputFile::path) == 0)
            existing.push_back(std::move(file));
    std::ranges::move(referenceAssemblies(binding.project), std::back_inserter(existing));
    return compile(emitted.modules, binding.library->inputs, job, existing);
}

Built buildUntilAccepted(BindingPtr binding, const BuildOptions& options, const Job& job) {
    requireInterfaces(*binding->library);
    loadComments(*binding->library, job);
    while (true) {
        if (options.isStrict)
            enforceStrictness(*binding);
        const Emitted emitted = emitSources(contextOf(*binding), job);
        const Library& library = *binding->library;
        Supply supply = supplyParts(library.demands, emitted.modules, library.inputs, options.compiles, job);
        std::erase_if(supply.lost,
                      [&](const std::string& name) { return !contextOf(*binding).externalTypes.contains(name); });
        if (!supply.lost.empty()) {
            binding = withoutTypes(*binding, supply.lost);
            continue;
        }
        Compiled compiled = options.compiles ? compileAll(*binding, emitted, supply, job) : Compiled{};
        if (compiled.rejections.empty()) {
            if (options.isSelfContained)
                addSwiftLibraries(compiled.files, job);
            const std::vector<OutputFile> files = outputOf(*binding, emitted, supply, std::move(compiled.files));
            writeOutput(options.outputFolder, files, job);
            return {binding, summaryOf(*binding), wrapperLibrariesIn(files, emitted, options.outputFolder)};
        }
        binding = withRejections(*binding, compiled.rejections, job);
    }
}

} // namespace

Summary summaryOf(const Binding& binding) {
    Summary summary;
    for (const Api& api : binding.library->apis) {
        if (!api.parent)
            continue;
        const Status status = verdictOf(binding, api.decl).status;
        ++summary.total;
        summary.bound += status == Status::Bound ? 1 : 0;
        summary.excluded += status == Status::Excluded ? 1 : 0;
        summary.skipped += status == Status::Skipped ? 1 : 0;
    }
    return summary;
}

Result<Built> build(const BindingPtr& binding, const BuildOptions& options, const Job& job) {
    return guarded([&] { return buildUntilAccepted(binding, options, job); });
}

} // namespace martlet
