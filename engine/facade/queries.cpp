#include "facade/state.h"

#include "model/provided.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

Description descriptionOf(const Binding& binding, DeclId api) {
    const auto describe = [&](Previewer& previewer) { return previewer.describe(api); };
    if (isEmitted(binding, api))
        return guarded([&] { return withPreviewer(binding, describe); }).value.value_or(Description{});
    const bool isBoundModule = verdictOf(binding, api).status == Status::Bound;
    return {isBoundModule ? binding.names[api.index].csharpNamespace : ""};
}

std::vector<Description> descriptionsOf(const Binding& binding) {
    std::vector<Description> descriptions(binding.verdicts.size());
    for (const Api& api : binding.library->apis)
        descriptions[api.decl.index] = descriptionOf(binding, api.decl);
    return descriptions;
}

/// What the compiler inlines into clients, or reaches through Objective-C, has no Swift symbol by design.
bool expectsSymbol(const Decl& decl) {
    const bool hasCode = isNominal(decl.kind) || decl.kind == DeclKind::Function ||
                         decl.kind == DeclKind::Initializer || decl.kind == DeclKind::Subscript ||
                         decl.kind == DeclKind::Variable;
    return hasCode && !decl.provided && decl.attribute("_alwaysEmitIntoClient") == nullptr &&
           !decl.isOptionalRequirement;
}

/// A C symbol is its declaration's name, after an underscore on Apple's platforms.
void tieCSymbols(Inventory& inventory, const Graph& graph, const LocatedModule& module) {
    std::unordered_map<std::string_view, DeclId> byName;
    const DeclId home = graph.find(module.name);
    for (const DeclId id : home ? graph[home].children : std::vector<DeclId>())
        if (const Decl& decl = graph[id]; decl.provided && decl.isApi && !isNominal(decl.kind))
            byName.emplace(decl.provided->name, id);
    for (Symbol& symbol : inventory.symbols)
        for (const std::size_t skipped : {0, 1})
            if (!symbol.decl && !byName.empty() && (skipped == 0 || symbol.mangled.starts_with('_')))
                if (const auto found = byName.find(std::string_view(symbol.mangled).substr(skipped));
                    found != byName.end())
                    symbol.decl = found->second;
}

} // namespace

Context contextOf(const Binding& binding) {
    static const Comments none;
    const Library& library = *binding.library;
    return {library.graph,
            binding.names,
            binding.verdicts,
            library.symbols,
            library.hasComments ? library.comments : none,
            binding.externalTypes ? *binding.externalTypes : library.externalTypes};
}

bool isEmitted(const Binding& binding, DeclId api) {
    return api && binding.library->graph[api].kind != DeclKind::Module &&
           verdictOf(binding, api).status == Status::Bound;
}

const Graph& graphOf(const Library& library) {
    return library.graph;
}

const Inputs& inputsOf(const Library& library) {
    return library.inputs;
}

const std::vector<Inventory>& inventoriesOf(const Library& library) {
    std::call_once(library.inventoriesRead, [&] {
        for (const LocatedModule& module : library.inputs.modules) {
            const bool isRead = std::ranges::count(library.inventories, module.libraryPath, &Inventory::path) != 0;
            if (!module.isInput || module.libraryPath.empty() || isRead)
                continue;
            // openLibrary has read this file, so it fails here only if it has since gone.
            auto read = guarded([&] { return readInventory(module.libraryPath, module.target); });
            library.inventories.push_back(std::move(read.value).value_or(Inventory{module.libraryPath}));
            tieSymbols(library.inventories.back(), library.graph);
            tieCSymbols(library.inventories.back(), library.graph, module);
        }
    });
    return library.inventories;
}

std::vector<DeclId> apisWithoutSymbols(const Library& library) {
    const Graph& graph = library.graph;
    std::vector<bool> hasSymbol(graph.decls.size());
    for (const Inventory& inventory : inventoriesOf(library))
        for (const Symbol& symbol : inventory.symbols)
            if (symbol.decl)
                hasSymbol[symbol.decl.index] = true;
    std::vector<DeclId> apis;
    for (const LocatedModule& module : library.inputs.modules)
        if (module.isInput && !module.libraryPath.empty())
            for (const Api& api : library.apis)
                if (!hasSymbol[api.decl.index] && expectsSymbol(graph[api.decl]) &&
                    graph.moduleOf(api.decl).path == module.interfacePath)
                    apis.push_back(api.decl);
    return apis;
}

void loadComments(const Library& library, const Job& job) {
    std::call_once(library.commentsRead, [&] {
        library.comments = readComments(library.inputs, library.graph, job);
        library.hasComments = true;
    });
}

std::string commentOf(const Library& library, DeclId api) {
    return library.hasComments && library.comments.contains(api.index) ? library.comments.at(api.index) : "";
}

const std::vector<Api>& apisOf(const Library& library) {
    return library.apis;
}

Result<std::vector<DeclId>> findApis(const Library& library, const std::string& pattern) {
    return guarded([&] {
        std::vector<DeclId> apis = matchPattern(library.graph, library.table.outline, pattern).decls;
        if (apis.empty())
            throw Failure({}, withNearestId(library.table, cat("no API is called '", pattern, "'"), pattern));
        return apis;
    });
}

const Project& curatedProjectOf(const Binding& binding) {
    return binding.project;
}

const Verdict& verdictOf(const Binding& binding, DeclId api) {
    return binding.verdicts[api.index];
}

std::string csharpOf(const Binding& binding, DeclId api) {
    return descriptionOf(binding, api).csharp;
}

std::string routeOf(const Binding& binding, DeclId api) {
    return descriptionOf(binding, api).route;
}

const std::vector<Diagnostic>& warningsOf(const Binding& binding) {
    return binding.warnings;
}

const std::vector<int>& matchCountsOf(const Binding& binding) {
    return binding.matchCounts;
}

std::vector<TypeRecord> boundTypesOf(const Binding& binding) {
    const Graph& graph = binding.library->graph;
    std::vector<TypeRecord> records;
    for (const Api& api : binding.library->apis) {
        const Decl& decl = graph[api.decl];
        if (isNominal(decl.kind) && asC(decl) == nullptr && isEmitted(binding, api.decl))
            records.push_back({api.kind, decl.path, decl.attribute("objc") != nullptr,
                               namespaceOf(graph, binding.names, api.decl), nestedName(graph, binding.names, api.decl),
                               graph.moduleOf(api.decl).name});
    }
    return records;
}

std::vector<TypeMapping> typeMappingsOf(const Binding& binding) {
    const Library& library = *binding.library;
    std::vector<TypeMapping> mappings;
    const auto add = [&](const TypeRecord& record, DeclId decl) {
        mappings.push_back({record.kind, record.swiftName, record.isObjectiveC, record.csharpNamespace,
                            record.csharpName, decl, record.assembly});
    };
    for (const TypeRecord& record : boundTypesOf(binding))
        add(record, library.graph.findType(record.swiftName, library.graph.find(record.assembly)));
    for (const TypeRecord& record : library.importedTypes) {
        add(record, {});
        mappings.back().isUsed = record.canCross();
    }
    for (const BuiltinMapping& builtin : builtinMappings()) {
        const DeclId decl = library.graph.findType(builtin.swiftName);
        const std::string kind(decl ? kindOf(library.graph, decl) : "struct");
        add({kind, builtin.swiftName, false, builtin.csharpNamespace, builtin.csharpName}, {});
    }
    return mappings;
}

std::vector<Change> compare(const Binding& older, const Binding& newer) {
    return changesBetween({older.library->graph, older.library->table.outline, older.verdicts, descriptionsOf(older)},
                          {newer.library->graph, newer.library->table.outline, newer.verdicts, descriptionsOf(newer)});
}

} // namespace martlet
