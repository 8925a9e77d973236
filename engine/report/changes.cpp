#include "report/report.h"

#include "model/dump.h"
#include "model/queries.h"
#include "model/text.h"
#include "report/availability.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace martlet {
namespace {

/// What tells overloads apart. An id will not do: it gains a signature when a second overload appears.
std::string overloadKey(const Graph& graph, DeclId api) {
    const Decl& decl = graph[api];
    std::string key = cat(keywordOf(decl.kind), decl.isStatic ? " static" : "", decl.isAsync ? " async" : "");
    for (const Parameter& parameter : decl.parameters)
        key += cat(",", spellInPosition(parameter.type));
    for (const Requirement& requirement : genericSignature(graph, api).requirements)
        key += cat(";", spell(requirement));
    return cat(key, "->", spell(decl.type));
}

std::set<std::string> supertypesOf(const Graph& graph, DeclId api) {
    std::set<std::string> names;
    if (!isNominal(graph[api].kind))
        return names;
    for (const Conformance& conformance : conformancesOf(graph, api))
        names.insert(conformance.protocol.name);
    if (const auto superclass = superclassOf(graph, api))
        names.insert(spell(*superclass));
    return names;
}

/// Those that a client can tell, which are global actors, property wrappers and a few more.
std::vector<Attribute> visibleAttributes(const Decl& decl) {
    std::set<std::string> names;
    for (const Attribute& attribute : decl.attributes)
        if (attribute.name == "frozen" || attribute.name == "objc" || attribute.name.find('.') != std::string::npos)
            names.insert(attribute.name);
    std::vector<Attribute> attributes;
    attributes.reserve(names.size());
    for (const std::string& name : names)
        attributes.push_back({name});
    return attributes;
}

/// The declaration in a form that does not depend on which compiler printed it.
std::string swiftOf(const Graph& graph, DeclId api) {
    Decl decl = graph[api];
    decl.attributes = visibleAttributes(decl);
    decl.availability = availabilityOf(graph, api);
    decl.inherited.clear();
    for (const std::string& name : supertypesOf(graph, api))
        decl.inherited.push_back({.kind = TypeKind::Verbatim, .name = name});
    return dumpLine(decl);
}

std::string parameterBreakage(const Decl& older, const Decl& newer) {
    for (std::size_t index = 0; index < std::min(older.parameters.size(), newer.parameters.size()); ++index) {
        const Parameter& before = older.parameters[index];
        const Parameter& after = newer.parameters[index];
        if (!before.defaultValue.empty() && after.defaultValue.empty())
            return cat("'", after.name, "' can no longer be left out");
        if (before.name != after.name)
            return cat("the parameter '", before.name, "' is now '", after.name, "', which breaks named arguments");
    }
    return {};
}

std::string declarationBreakage(const Decl& older, const Decl& newer) {
    if (older.kind != newer.kind)
        return cat("it was declared '", keywordOf(older.kind), "' and is now '", keywordOf(newer.kind), "'");
    if (spell(older.type) != spell(newer.type))
        return cat("its type was ", describe(older.type), " and is now ", describe(newer.type));
    if (older.isStatic != newer.isStatic)
        return newer.isStatic ? "it is now static" : "it is no longer static";
    if (older.hasSetter && !newer.hasSetter)
        return "it can no longer be set";
    if (older.access == Access::Open && newer.access != Access::Open)
        return "it is no longer open";
    if (older.generics.size() != newer.generics.size())
        return "its type parameters differ";
    return parameterBreakage(older, newer);
}

/// A default changes a parameter's C# type, but calls that pass the argument still compile.
bool differsInDefaultsAlone(const Change& change, const Decl& older, const Decl& newer) {
    const auto nameOf = [](const std::string& csharp) { return csharp.substr(0, csharp.find_first_of("([")); };
    const auto typeOf = [](const Parameter& parameter) { return spellInPosition(parameter.type); };
    const auto hasDefault = [](const Parameter& parameter) { return !parameter.defaultValue.empty(); };
    return nameOf(change.olderCSharp) == nameOf(change.newerCSharp) &&
           std::ranges::equal(older.parameters, newer.parameters, {}, typeOf, typeOf) &&
           !std::ranges::equal(older.parameters, newer.parameters, {}, hasDefault, hasDefault);
}

class Comparison {
public:
    Comparison(const Ledger& older, const Ledger& newer) : older(older), newer(newer) {}

    std::vector<Change> run() {
        for (const Outline::Node& node : older.outline.nodes)
            pairOverloads(node.decls, declsAt(newer, node.path));
        for (const Outline::Node& node : newer.outline.nodes)
            if (!older.outline.nodeByPath.contains(node.path))
                pairOverloads({}, node.decls);
        std::ranges::sort(changes, {}, [](const Change& change) { return std::tie(change.id, change.kind); });
        return std::move(changes);
    }

private:
    const Ledger& older;
    const Ledger& newer;
    std::vector<Change> changes;

    static std::vector<DeclId> declsAt(const Ledger& ledger, std::string_view path) {
        const auto node = ledger.outline.nodeByPath.find(path);
        return node == ledger.outline.nodeByPath.end() ? std::vector<DeclId>{}
                                                       : ledger.outline.nodes[node->second].decls;
    }

    static bool isBound(const Ledger& ledger, DeclId api) {
        return api && ledger.verdicts[api.index].status == Status::Bound;
    }

    void pairOverloads(const std::vector<DeclId>& before, const std::vector<DeclId>& after) {
        std::multimap<std::string, DeclId> added;
        for (const DeclId api : after)
            added.emplace(overloadKey(newer.graph, api), api);
        std::vector<DeclId> removed;
        for (const DeclId api : before) {
            const std::string key = overloadKey(older.graph, api);
            if (const auto same = added.lower_bound(key); same != added.end() && same->first == key)
                record(api, added.extract(same).mapped());
            else
                removed.push_back(api);
        }
        if (removed.size() == 1 && added.size() == 1)
            return record(removed[0], added.begin()->second);
        for (const DeclId api : removed)
            record(api, {});
        for (const auto& [key, api] : added)
            record({}, api);
    }

    void record(DeclId before, DeclId after) {
        Change change{.id = after ? newer.graph[after].id : older.graph[before].id, .older = before, .newer = after};
        if (!before || !after)
            change.kind = after ? Change::Kind::Added : Change::Kind::Removed;
        change.olderSwift = before ? swiftOf(older.graph, before) : "";
        change.newerSwift = after ? swiftOf(newer.graph, after) : "";
        change.olderCSharp = isBound(older, before) ? older.descriptions[before.index].csharp : "";
        change.newerCSharp = isBound(newer, after) ? newer.descriptions[after.index].csharp : "";
        if (change.olderSwift == change.newerSwift && change.olderCSharp == change.newerCSharp)
            return;
        if (before && after)
            change.availability =
                describeChange(availabilityOf(older.graph, before), availabilityOf(newer.graph, after));
        if (!before)
            change.breakage = additionBreakage(after);
        else if (isBound(older, before))
            change.breakage = breakage(change);
        changes.push_back(std::move(change));
    }

    std::string additionBreakage(DeclId api) const {
        const Graph& graph = newer.graph;
        const DeclId parent = graph[api].parent;
        if (!parent || graph[parent].kind != DeclKind::Protocol || !isBound(newer, api) ||
            graph[api].isOptionalRequirement || !isBound(older, older.graph.find(graph[parent].id)))
            return {};
        const bool hasDefault =
            std::ranges::any_of(newer.outline.nodes[newer.outline.nodeOf[api.index]].decls, [&](DeclId other) {
                return graph[other].parent != parent && overloadKey(graph, other) == overloadKey(graph, api);
            });
        return hasDefault ? "" : cat("C# types that implement ", graph[parent].id, " must add it");
    }

    std::string breakage(const Change& change) const {
        if (!change.newer)
            return cat(change.olderCSharp, " is gone");
        if (!isBound(newer, change.newer))
            return cat(change.olderCSharp, " is no longer bound: ", newer.verdicts[change.newer.index].reason);
        if (change.olderCSharp != change.newerCSharp &&
            !differsInDefaultsAlone(change, older.graph[change.older], newer.graph[change.newer]))
            return cat(change.olderCSharp, " is now ", change.newerCSharp);
        const std::set<std::string> kept = supertypesOf(newer.graph, change.newer);
        for (const std::string& name : supertypesOf(older.graph, change.older))
            if (!kept.contains(name))
                return cat("it is no longer a ", name);
        return declarationBreakage(older.graph[change.older], newer.graph[change.newer]);
    }
};

} // namespace

std::vector<Change> changesBetween(const Ledger& older, const Ledger& newer) {
    return Comparison(older, newer).run();
}

} // namespace martlet
