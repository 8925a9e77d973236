// From the signatures of a library to the parts that they ask for.

#include "convert/catalog.h"
#include "convert/standard_types.h"
#include "demand/foreign_modules.h"
#include "demand/mentions.h"
#include "demand/view.h"
#include "locate/targets.h"
#include "locate/toolchain_modules.h"
#include "model/provided.h"
#include "model/text.h"

namespace martlet {
namespace {

/// A pattern has one digit for each.
constexpr std::size_t maxTypeArguments = 10;

/// By name, the types in signatures that are neither the inputs' own nor .NET's.
std::map<std::string_view, const Type*> foreignTypesIn(const Graph& graph) {
    std::map<std::string_view, const Type*> types;
    const std::function<void(const Type&)> note = [&](const Type& type) {
        const bool isForeign = type.kind == TypeKind::Named &&
                               (!type.decl || (!graph[type.decl].isApi && graph[type.decl].kind != DeclKind::Protocol));
        if (isForeign && !findStandardType(type.name))
            types.try_emplace(type.name, &type);
    };
    for (const Decl& decl : graph.decls) {
        if (!decl.isApi || asC(decl) != nullptr || (decl.provided && !decl.provided->obstacle.empty()))
            continue;
        forEachType(decl.type, note);
        forEachType(graph[decl.parent].type, note);
        for (const Parameter& parameter : decl.parameters)
            forEachType(parameter.type, note);
        for (const Type& thrown : decl.thrown)
            forEachType(thrown, note);
    }
    return types;
}

bool importsFoundation(const Graph& graph) {
    return std::ranges::any_of(graph.modules, [](const Module& module) {
        return std::ranges::find_first_of(module.imports, foundationModules()) != module.imports.end();
    });
}

/// The modules that may declare a type, the likeliest first.
Words homesOf(const Graph& graph, const Type& type) {
    if (type.decl && graph.moduleOf(type.decl).role != ModuleRole::Prelude)
        return graph.moduleOf(type.decl).role == ModuleRole::Dependency ? Words{graph.moduleOf(type.decl).name}
                                                                        : Words();
    const Words path = splitAt(type.name, ".");
    Words homes;
    if (path.size() > 1 && isToolchainModule(path[0]))
        homes.push_back(path[0]);
    // As `String.Encoding` is.
    const bool mayBeAdded = !type.decl && path.size() > 2 && path[0] == "Swift" && importsFoundation(graph);
    if (mayBeAdded || (!homes.empty() && holds(foundationModules(), homes[0])))
        append(homes, foundationModules());
    return homes;
}

class Planner {
public:
    Demands demands;

    void demand(const std::string& name, const ForeignType& type) {
        const Graph& graph = *type.module->graph;
        const DeclId root = partRootOf(graph, type.decl);
        if (!type.module->apis.contains(root))
            return;
        const std::map<DeclId, ExternalType>& types = plan(*type.module, root);
        if (const auto found = types.find(type.decl); found != types.end())
            demands.types[name] = found->second;
    }

private:
    /// The part's types that can hold a value.
    const std::map<DeclId, ExternalType>& plan(ForeignModule& module, DeclId root) {
        Graph& graph = *module.graph;
        const std::string assembly = "Martlet." + graph[root].id;
        const auto [entry, isNew] = m_types.try_emplace(assembly);
        if (!isNew)
            return entry->second;
        Part part{module.graph, root, module.apis.at(root), superclassesOf(module, root)};
        std::vector<DeclId> types = part.apis;
        std::erase_if(types, [&](DeclId api) { return !isNominal(graph[api].kind); });
        focusOn(graph, types);
        const View view(graph, part);
        const std::vector<Verdict> verdicts = view.verdicts();
        Catalog catalog(graph, &view.names);
        for (const DeclId type : types) {
            const Facts& facts = catalog.facts(type);
            if (verdicts[type.index].status != Status::Bound || facts.shape == Shape::Namespace || !facts.isCopyable ||
                facts.signature.parameters.size() > maxTypeArguments)
                continue;
            Words arguments;
            while (arguments.size() < facts.signature.parameters.size())
                arguments.push_back("$" + std::to_string(arguments.size()));
            entry->second[type] = {namespaceOf(graph, view.names, type), nestedName(graph, view.names, type), assembly,
                                   false,
                                   DemandedType{type, catalog.csharpType(type, arguments), catalog.holder(type),
                                                arguments.size(), facts.shape}};
        }
        demands.parts.emplace(assembly, std::move(part));
        return entry->second;
    }

    ExternalTypes superclassesOf(ForeignModule& module, DeclId root) {
        const Graph& graph = *module.graph;
        const std::optional<Type> superclass =
            graph[root].kind == DeclKind::Class ? superclassOf(graph, root) : std::nullopt;
        if (!superclass || !module.apis.contains(superclass->decl))
            return {};
        const std::map<DeclId, ExternalType>& types = plan(module, superclass->decl);
        if (!types.contains(superclass->decl))
            return {};
        ExternalType parent = types.at(superclass->decl);
        parent.demanded.reset();
        ExternalTypes all = demands.parts.at(parent.assembly).superclasses;
        all[superclass->name] = std::move(parent);
        return all;
    }

    std::map<std::string, std::map<DeclId, ExternalType>> m_types; ///< by assembly
};

} // namespace

Demands findDemands(const Graph& graph, const Inputs& inputs, const std::function<bool(const Type&)>& isSpokenFor,
                    const Job& job) {
    ForeignModules modules(inputs, job);
    std::map<std::string, Words> homesByType;
    for (const auto& [name, type] : foreignTypesIn(graph)) {
        if (Words homes = isSpokenFor(*type) ? Words() : homesOf(graph, *type); !homes.empty()) {
            modules.expect(homes.front());
            homesByType.emplace(name, std::move(homes));
        }
    }
    Planner planner;
    for (const auto& [name, homes] : homesByType) {
        const ForeignType found = modules.find(name, homes);
        if (!found.module)
            continue;
        // An input's own binding has it.
        if (const DeclId home = graph.find(found.module->graph->modules[0].name);
            !home || graph.moduleOf(home).role != ModuleRole::Bound)
            planner.demand(name, found);
    }
    return std::move(planner.demands);
}

Demands guessDemands(const Words& sourceFiles, const Job& job) {
    const Mentions mentions = mentionsIn(sourceFiles, job);
    Words homes;
    std::ranges::copy_if(mentions.imports, std::back_inserter(homes), isToolchainModule);
    // What Foundation exports.
    if (holds(homes, "Foundation")) {
        for (const std::string& module : foundationModules())
            appendNew(homes, module);
        appendNew(homes, "Dispatch");
    }
    const Inputs host{.modules = {{.target = hostTarget()}}};
    ForeignModules modules(host, job);
    Planner planner;
    for (const std::string& name : mentions.types) {
        for (const std::string& home : homes) {
            for (const std::string& qualified : {cat(home, ".", name), cat("Swift.", name), name})
                if (const ForeignType found = modules.find(qualified, {home}); found.module)
                    planner.demand(qualified, found);
        }
    }
    return std::move(planner.demands);
}

} // namespace martlet
