// From inputs to a Binding: the stages before lowering.

#include "facade/state.h"
#include "name/names.h"

#include "check/check.h"
#include "facade/interop.h"
#include "facade/other_bindings.h"
#include "facade/slices.h"
#include "model/text.h"
#include "project/project_file.h"
#include "support/files.h"

#include <algorithm>
#include <future>

namespace martlet {
namespace {

using ExportsByModule = std::vector<std::pair<const LocatedModule*, std::vector<std::string>>>;

ExportsByModule exportsOf(const Inputs& inputs) {
    ExportsByModule exports;
    for (const LocatedModule& module : inputs.modules)
        if (module.isInput && !module.libraryPath.empty())
            exports.emplace_back(&module, readExports(module.libraryPath, module.target));
    return exports;
}

/// Only a shared library can be imported from directly.
std::unordered_map<std::uint32_t, std::string> findDirectSymbols(const ExportsByModule& all, const Graph& graph) {
    std::unordered_map<std::uint32_t, std::string> symbols;
    for (const auto& [located, exports] : all) {
        const LocatedModule& module = *located;
        const std::string extension = extensionOf(module.libraryPath);
        if (module.interfacePath.empty() || (extension != ".so" && extension != ".dylib"))
            continue;
        const auto read = std::ranges::find(graph.modules, module.interfacePath, &Module::path);
        if (read != graph.modules.end())
            for (auto& [function, symbol] :
                 functionSymbols(exports, graph, read->decl, membersNeedingSymbols(graph, read->decl)))
                symbols[function.index] = std::move(symbol);
    }
    return symbols;
}

void importTypes(Library& library, const Project& project, const Job& job) {
    std::vector<TypeRecord> records;
    for (const std::string& path : typeDatabasesFor(project, library.inputs.destination.platform))
        std::ranges::move(readTypeDatabase(path), std::back_inserter(records));
    auto types = externalTypesFor(library.graph, records, project.typeOverrides, project.file);
    // A type with a conversion of its own cannot be mapped to another.
    for (const BuiltinMapping& builtin : builtinMappings())
        types.erase(builtin.swiftName);
    for (auto& [name, record] : types) {
        if (record.canCross())
            library.externalTypes[name] = {record.csharpNamespace,
                                           record.csharpName,
                                           record.assembly,
                                           !record.isMartlets,
                                           {},
                                           record.platformKind().value_or(PlatformKind::Object)};
        library.importedTypes.push_back(std::move(record));
    }
    for (const auto& [name, csharp] : project.typeOverrides)
        if (!library.externalTypes.contains(name))
            job.report(
                {Severity::Warning,
                 cat("the override of ", name,
                     " has no effect: only an Objective-C class or a type of another Martlet binding can be mapped"),
                 project.file});
    std::ranges::sort(library.importedTypes, {}, &TypeRecord::swiftName);
}

/// A type database has the last word on its types, and on what its binding left out of their modules.
void demandTypes(Library& library, const Job& job) {
    std::set<std::string_view> known;
    for (const TypeRecord& record : library.importedTypes) {
        known.insert(record.swiftName);
        if (record.isMartlets)
            known.insert(record.assembly);
    }
    const auto isSpokenFor = [&](const Type& type) {
        return known.contains(type.name) || (type.decl && known.contains(library.graph.moduleOf(type.decl).name));
    };
    library.demands = findDemands(library.graph, library.inputs, isSpokenFor, job);
    library.externalTypes.insert(library.demands.types.begin(), library.demands.types.end());
}

std::vector<Api> listApis(const Graph& graph, const Outline& outline) {
    std::vector<Api> apis;
    apis.reserve(outline.order.size());
    for (const DeclId api : outline.order) {
        const DeclId parent = outline.parents[api.index];
        const std::string& id = graph[api].id;
        // A category's members have the ids of its class's.
        const std::string_view outer = !parent ? std::string_view()
                                       : graph[parent].kind == DeclKind::Extension
                                           ? std::string_view(graph[parent].id).substr(0, graph[parent].id.rfind('.'))
                                           : graph[parent].id;
        const bool isPrefixed = parent && id.starts_with(outer) && id[outer.size()] == '.';
        apis.push_back({api, parent, std::string(kindOf(graph, api)), id.substr(isPrefixed ? outer.size() + 1 : 0)});
    }
    return apis;
}

/// As `withRenamings`, with each error pointing at the rule that asked for the name.
Names renamed(const Library& library, const Names& names, const Project& project, const AppliedRules& applied) {
    try {
        return withRenamings(library.graph, names, applied.renamings);
    } catch (Failure& failure) {
        for (Diagnostic& error : failure.diagnostics) {
            const DeclId api = library.graph.find(error.api);
            const std::string id = error.api;
            error = diagnosticAt(project, api ? applied.renamingRules[api.index] : -1, error.severity, error.message);
            error.api = id;
        }
        throw;
    }
}

} // namespace

BindingPtr withoutTypes(Binding binding, const std::set<std::string>& swiftNames) {
    const Library& library = *binding.library;
    ExternalTypes types = contextOf(binding).externalTypes;
    for (const std::string& name : swiftNames)
        types.erase(name);
    Names names = settleNames(library.graph, types);
    for (const std::vector<Renaming>& renamings : library.renamings)
        names = withRenamings(library.graph, names, renamings);
    binding.names = renamed(library, names, binding.project, applyRules(library.table, binding.project));
    binding.externalTypes = std::move(types);
    return std::make_shared<const Binding>(std::move(binding));
}

Result<Project> projectFor(const std::vector<std::string>& inputs) {
    return guarded([&] {
        Project project;
        for (const std::string& input : inputs) {
            if (isProjectFile(input) && inputs.size() > 1)
                throw Failure(input, R"(a project file must be the only input; list the others in its "inputs")");
            if (isProjectFile(input))
                return readProject(input);
            project.inputs.push_back(absolutePath(input));
        }
        return project;
    });
}

Result<Project> saveProject(const Project& project, const std::string& file) {
    return guarded([&] { return writeProject(project, file); });
}

Result<LibraryPtr> openLibrary(const Project& project, const Job& job) {
    return guarded([&] {
        const auto library = std::make_shared<Library>();
        library->inputs = locate(project, job);
        auto exports = std::async(std::launch::async, [&] { return exportsOf(library->inputs); });
        ProvidedGraph provided = loadProvidedGraph(project, library->inputs, job);
        library->graph = std::move(provided.graph);
        library->tags = std::move(provided.tags);
        job.progress({"inventory"});
        const std::shared_future symbols =
            std::async(std::launch::async, [&] { return findDirectSymbols(exports.get(), library->graph); }).share();
        const auto hasSymbol = [&](DeclId api) { return symbols.get().contains(api.index); };
        importTypes(*library, project, job);
        demandTypes(*library, job);
        job.progress({"name"});
        auto supports = std::async(std::launch::async,
                                   [&] { return checkSupport(library->graph, library->demands.types, hasSymbol); });
        library->names = settleNames(library->graph, library->externalTypes);
        job.progress({"check"});
        library->table = apiTableOf(library->graph, supports.get());
        library->symbols = symbols.get();
        library->apis = listApis(library->graph, library->table.outline);
        applyTransforms(*library, project, job);
        library->otherSlices = openOtherSlices(*library, project, job);
        return LibraryPtr(library);
    });
}

Result<BindingPtr> curate(const LibraryPtr& library, const Project& project) {
    return guarded([&] {
        AppliedRules applied = applyRules(library->table, project);
        if (!applied.conflicts.empty())
            throw Failure(std::move(applied.conflicts));
        Binding binding{
            .library = library, .project = project, .names = renamed(*library, library->names, project, applied)};
        binding.verdicts = decideVerdicts(library->table, project, applied.wishes);
        binding.warnings = deadRules(library->table, project, applied);
        binding.matchCounts = matchCounts(library->table, applied);
        binding.wishes = std::move(applied.wishes);
        reviveRules(binding);
        return std::make_shared<const Binding>(std::move(binding));
    });
}

} // namespace martlet
