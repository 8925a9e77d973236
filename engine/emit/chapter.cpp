#include "emit/chapter.h"

#include "convert/identifiers.h"
#include "model/provided.h"

#include <map>

namespace martlet {
namespace {

/// The type in whose file a declaration stands, if it has one in this module.
DeclId homeOf(const Context& context, DeclId api) {
    const Decl& decl = context.graph[api];
    DeclId type = isNominal(decl.kind)                                            ? api
                  : decl.owner && context.graph[decl.owner].module == decl.module ? decl.owner
                                                                                  : DeclId();
    while (type && context.names[type.index].container)
        type = context.names[type.index].container;
    return type;
}

/// A chapter's APIs, lowered and sorted into their types.
class LoweredChapter {
public:
    LoweredChapter(Lowerer& lowerer, const Chapter& chapter, PrintedChapter& printed,
                   std::vector<Description>& descriptions)
        : m_lowerer(lowerer), m_printed(printed), m_descriptions(descriptions) {
        const Graph& graph = lowerer.graph;
        const std::unordered_set<std::uint32_t> present = [&] {
            std::unordered_set<std::uint32_t> types;
            for (const DeclId api : chapter.apis)
                if (isNominal(graph[api].kind))
                    types.insert(api.index);
            return types;
        }();
        for (const DeclId api : chapter.apis) {
            const DeclId outer =
                isNominal(graph[api].kind) ? lowerer.context->names[api.index].container : graph[api].owner;
            m_contents[present.contains(outer.index) ? outer.index : DeclId::none].push_back(api);
        }
        fill(root, {});
    }

    csharp::TypeNode root;

private:
    template <typename Lowering>
    void note(Lowering& lowering, DeclId api) {
        for (Helper& helper : lowering.helpers)
            m_printed.helpers.push_back({std::move(helper), api});
        std::ranges::copy(lowering.needs, std::back_inserter(m_printed.needs));
    }

    void fill(csharp::TypeNode& node, DeclId type) {
        for (const DeclId api : m_contents[type.index]) {
            if (isNominal(m_lowerer.graph[api].kind)) {
                csharp::TypeNode& nested = node.nested.emplace_back(csharp::TypeNode{lowerType(m_lowerer, api)});
                m_descriptions[api.index] = describeType(m_lowerer, api);
                note(nested.plan, api);
                for (Lowered& inherited : nested.plan.inherited)
                    note(inherited, api);
                fill(nested, api);
            } else {
                Lowered& lowered = node.members.emplace_back(lower(m_lowerer, api));
                m_descriptions[api.index] = describeMember(m_lowerer, api, lowered);
                note(lowered, api);
            }
        }
        std::vector<Lowered*> neighbours;
        for (auto* list : {&node.members, &node.plan.inherited})
            for (Lowered& lowered : *list)
                neighbours.push_back(&lowered);
        reconcileOverloads(neighbours);
    }

    Lowerer& m_lowerer;
    PrintedChapter& m_printed;
    std::vector<Description>& m_descriptions;
    std::unordered_map<std::uint32_t, std::vector<DeclId>> m_contents;
};

void printSwift(const Lowerer& lowerer, const swift::Spelling& spelling, const csharp::TypeNode& node,
                PrintedChapter& printed) {
    if (node.plan.api) {
        const Writer::Cause cause(printed.swift, node.plan.api);
        swift::writeType(printed.swift, spelling, lowerer, node.plan);
    }
    if (node.plan.proxy) {
        swift::writeProxy(printed.proxies, spelling, node.plan);
        for (const Plan& plan : node.plan.proxy->refinedDefaults) {
            const Writer::Cause cause(printed.proxies, plan.api);
            swift::writeWrapper(printed.proxies, printed.internals, spelling, plan);
        }
    }
    for (const auto* list : {&node.members, &node.plan.inherited}) {
        for (const Lowered& lowered : *list) {
            for (const Member& member : lowered.members) {
                const Writer::Cause cause(printed.swift, member.plan.api);
                if (!member.isVariant)
                    swift::writeWrapper(printed.swift, printed.internals, spelling, member.plan);
                if (member.setter)
                    swift::writeWrapper(printed.swift, printed.internals, spelling, *member.setter);
            }
        }
    }
    for (const csharp::TypeNode& nested : node.nested)
        printSwift(lowerer, spelling, nested, printed);
}

/// What stands in one static class.
struct Container {
    std::vector<const Member*> members;
    const TypePlan* codedEnum = nullptr;
};
/// By namespace and name.
using Containers = std::map<std::pair<std::string, std::string>, Container>;

void gather(const Context& context, const csharp::TypeNode& node, Containers& containers) {
    const auto namespaceFor = [&](DeclId api) { return namespaceOf(context.graph, context.names, api); };
    for (const Placement placement : {Placement::Extension, Placement::Globals})
        for (const Member* member : node.placed(placement))
            containers[{namespaceFor(member->plan.api), member->container}].members.push_back(member);
    const TypePlan& type = node.plan;
    if (type.api && type.shape == Shape::Enum && (type.capabilities.isEncodable || type.capabilities.isDecodable))
        containers[{namespaceFor(type.api), extensionClassName(context.graph[type.api].path)}].codedEnum = &type;
    for (const csharp::TypeNode& nested : node.nested)
        gather(context, nested, containers);
}

void printCSharp(const csharp::TypeNode& root, csharp::File& file) {
    const Context& context = file.context;
    Writer& out = file.out;
    const auto openNamespace = [&](const std::string& name) {
        out.gap();
        out.open("namespace ", escapeNamespace(name));
    };
    for (const csharp::TypeNode& node : root.nested) {
        openNamespace(namespaceOf(context.graph, context.names, node.plan.api));
        csharp::writeType(file, node);
        out.close();
    }
    // A member is shown alone in a preview.
    for (const Placement placement : {Placement::Type, Placement::Interface, Placement::Holder})
        for (const Lowered& lowered : root.members)
            for (const Member& member : lowered.members)
                if (member.placement == placement)
                    csharp::writeMember(file, member);
    Containers containers;
    gather(context, root, containers);
    for (const auto& [place, container] : containers) {
        openNamespace(place.first);
        out.open("public static unsafe partial class ", place.second);
        for (const Member* member : container.members)
            csharp::writeMember(file, *member);
        if (container.codedEnum)
            csharp::writeEnumCoding(out, *container.codedEnum);
        out.close();
        out.close();
    }
    if (root.nested.empty())
        return;
    openNamespace("Martlet.Bound");
    for (const csharp::TypeNode& node : root.nested)
        csharp::writeHolder(file, node);
    out.close();
}

void collectTypes(csharp::TypeNode& node, std::vector<TypePlan>& types) {
    for (csharp::TypeNode& nested : node.nested) {
        TypePlan& plan = types.emplace_back(std::move(nested.plan));
        plan.inherited.clear();
        plan.overrides.reset();
        collectTypes(nested, types);
    }
}

} // namespace

std::vector<Chapter> chaptersOf(const Context& context, DeclId module) {
    const Graph& graph = context.graph;
    std::vector<Chapter> chapters;
    std::unordered_map<std::string, std::size_t> places;
    for (DeclId api{0}; api.index < graph.decls.size(); ++api.index) {
        const Decl& decl = graph[api];
        if (!decl.isApi || decl.module != module || asC(decl) != nullptr ||
            context.verdicts[api.index].status != Status::Bound)
            continue;
        const DeclId home = homeOf(context, api);
        const bool isGlobal = !home && decl.parent == module;
        const std::string& name = home ? graph[home].id : isGlobal ? graph[module].id : graph[decl.parent].path;
        const auto [place, isNew] = places.emplace(name, chapters.size());
        if (isNew)
            chapters.push_back({module, name,
                                home       ? context.names[home.index].name
                                : isGlobal ? "Globals"
                                           : extensionClassName(name)});
        chapters[place->second].apis.push_back(api);
    }
    return chapters;
}

PrintedChapter printChapter(Lowerer& lowerer, const swift::Spelling& spelling, const Chapter& chapter,
                            std::vector<Description>& descriptions) {
    PrintedChapter printed(*lowerer.context);
    LoweredChapter lowered(lowerer, chapter, printed, descriptions);
    printSwift(lowerer, spelling, lowered.root, printed);
    printCSharp(lowered.root, printed.csharp);
    collectTypes(lowered.root, printed.types);
    printed.demandedAssemblies.swap(lowerer.catalog.demandedAssemblies);
    return printed;
}

std::unordered_set<std::string> hiddenModules(const Graph& graph) {
    std::unordered_set<std::string> hidden;
    std::unordered_set<std::string_view> modules;
    for (const Module& module : graph.modules)
        if (module.role != ModuleRole::Prelude)
            modules.insert(module.name);
    for (const Module& module : graph.modules)
        for (const DeclId top : graph[module.decl].children)
            if (graph[top].kind != DeclKind::Extension && modules.contains(graph[top].name))
                hidden.insert(graph[top].name);
    return hidden;
}

} // namespace martlet
