// A protocol's interface, and the conformance that lets C# implement it.

#include "convert/identifiers.h"
#include "lower/rewriter.h"
#include "lower/standard_protocols.h"
#include "lower/terms.h"
#include "lower/type_plan.h"
#include "model/text.h"
#include "model/type_lookup.h"

#include <algorithm>

namespace martlet {
namespace {

/// Seven octal digits. The runtime's own paths start with a 7.
std::string tagPath(const Decl& protocol) {
    std::uint64_t hash = stableHash(protocol.id);
    std::string path(1, static_cast<char>('0' + hash % 7));
    for (hash /= 7; path.size() < 7; hash /= 8)
        path += static_cast<char>('0' + hash % 8);
    return path;
}

/// Adds the conditions under which the tag has that leaf.
Type leafAt(std::string_view path, std::vector<Requirement>& conditions) {
    Type type = parameterType("MartletTags");
    for (const char digit : path) {
        type = wrappedType(TypeKind::Member, std::move(type), {'C', digit});
        if (std::ranges::find(conditions, type, &Requirement::subject) == conditions.end())
            conditions.push_back({Requirement::Kind::Conforms, type, namedType("MartletTag")});
    }
    return wrappedType(TypeKind::Member, std::move(type), "Leaf");
}

/// The protocol and the bound ones that it refines, the most basic first.
std::vector<DeclId> lineage(Lowerer& lowerer, DeclId protocol) {
    std::vector<DeclId> protocols{protocol};
    for (const Conformance& refined : lowerer.catalog.facts(protocol).conformances)
        if (lowerer.catalog.isBound(refined.protocol.decl) && !isMarker(lowerer.graph, refined.protocol))
            protocols.insert(protocols.begin(), refined.protocol.decl);
    return protocols;
}

/// False if a requirement is left with neither a witness nor a default.
bool lowerWitnesses(Lowerer& lowerer, DeclId protocol, ProxyPlan& proxy, Scope& scope) {
    const Graph& graph = lowerer.graph;
    for (const DeclId requirement : graph[protocol].children) {
        if (!isRequirement(graph, requirement) || graph[requirement].isUnavailable)
            continue;
        const bool hasDefault = static_cast<bool>(lowerer.counterpart(requirement));
        Lowered lowered =
            lowerer.isBound(requirement) ? lower(lowerer, requirement, {.asImplementation = true}) : Lowered();
        const bool isServed = !lowered.members.empty() && lowered.members[0].plan.selector != 0;
        if (!isServed && !hasDefault && !graph[requirement].isOptionalRequirement)
            return false;
        if (!isServed || (hasDefault && graph[requirement].kind == DeclKind::Initializer))
            continue;
        std::ranges::move(lowered.helpers, std::back_inserter(scope.helpers));
        proxy.needsStatics |= lowered.members[0].plan.isStatic && !hasDefault;
        if (lowered.members[0].plan.isStatic)
            std::ranges::copy(lowered.members, std::back_inserter(proxy.statics));
        proxy.witnesses.push_back(asSwiftDeclaration(std::move(lowered)));
    }
    return true;
}

bool isImplementable(Lowerer& lowerer, DeclId protocol) {
    if (!lowerer.implementable.contains(protocol.index)) {
        ProxyPlan proxy;
        Scope scope{lowerer.catalog, lowerer.graph[protocol].module};
        lowerer.implementable[protocol.index] = lowerer.graph[protocol].isApi && lowerer.mayBeImplemented(protocol) &&
                                                lowerWitnesses(lowerer, protocol, proxy, scope);
    }
    return lowerer.implementable[protocol.index];
}

void addConditions(Lowerer& lowerer, DeclId protocol, ProxyPlan& proxy) {
    const Graph& graph = lowerer.graph;
    const Facts& facts = lowerer.catalog.facts(protocol);
    const auto require = [&](Type subject, Type type) {
        proxy.conditions.push_back({Requirement::Kind::SameType, std::move(subject), std::move(type)});
    };
    const auto associate = [&](const std::string& name, const Type& leaf) {
        if (const auto [known, isNew] = proxy.associated.emplace(name, leaf); !isNew)
            require(leaf, known->second);
    };
    for (const DeclId one : lineage(lowerer, protocol)) {
        const std::string path = tagPath(graph[one]);
        require(leafAt(path, proxy.conditions), wrappedType(TypeKind::Existential, namedType(graph[one].path)));
        char digit = '0';
        for (const std::string& name : lowerer.catalog.facts(one).associated)
            associate(name, leafAt(path + digit++, proxy.conditions));
    }
    for (const ProxyConformance& standard : proxyConformances) {
        if (standard.path.empty() || !facts.conformance(standard.protocol))
            continue;
        require(leafAt(standard.path, proxy.conditions), namedType("Swift.Bool"));
        if (!standard.associated.empty())
            associate(std::string(standard.associated), leafAt(cat(standard.path, "0"), proxy.conditions));
    }
    if (facts.conformance("Swift.Identifiable"))
        proxy.conditions.push_back(
            {Requirement::Kind::Conforms, proxy.associated.at("ID"), namedType("Swift.Hashable")});
    for (const Requirement& requirement : facts.requirements)
        if (requirement.subject.kind != TypeKind::Parameter)
            proxy.conditions.push_back({requirement.kind, proxy.translate(graph, requirement.subject),
                                        proxy.translate(graph, requirement.constraint)});
}

std::vector<std::string> defaultAssociated(Lowerer& lowerer, Scope& scope, DeclId protocol, const ProxyPlan& proxy) {
    const Graph& graph = lowerer.graph;
    if (std::ranges::any_of(proxy.witnesses, [](const Member& one) {
            return one.isInGenericInterface && one.dispatch == Dispatch::Abstract;
        }))
        return {};
    std::vector<std::string> converters;
    for (const std::string& name : lowerer.catalog.facts(protocol).associated) {
        const DeclId declared = TypeLookup(graph).protocolMember(protocol, name);
        const bool hasDefault = declared && !isVoid(graph[declared].type) && !containsTerm(graph[declared].type);
        const std::optional<Conversion> conversion =
            hasDefault ? tryConvert(lowerer, scope, graph[declared].type) : std::nullopt;
        if (!conversion)
            return {};
        converters.push_back(conversion->converter);
    }
    return converters;
}

void lowerAdapter(Lowerer& lowerer, Scope& scope, DeclId protocol, ProxyPlan& proxy) {
    const Graph& graph = lowerer.graph;
    proxy.adapter = hashedName("Adapter_" + graph[protocol].name, graph[protocol].id);
    std::vector<DeclId> protocols = lineage(lowerer, protocol);
    std::ranges::reverse(protocols);
    for (const DeclId one : protocols)
        lowerWitnesses(lowerer, one, proxy, scope);
    // A protocol may restate what it inherits, and one member serves both.
    std::unordered_set<std::string> seen;
    std::erase_if(proxy.witnesses, [&](const Member& witness) {
        const Decl& decl = graph[witness.plan.api];
        std::string key = cat(decl.name, " ", spell(decl.type));
        for (const Parameter& parameter : decl.parameters)
            key += cat(" ", parameter.label, ":", spell(parameter.type));
        return !seen.insert(key).second;
    });
}

bool isClassBound(Lowerer& lowerer, DeclId protocol) {
    return std::ranges::any_of(lowerer.catalog.facts(protocol).requirements, [](const Requirement& one) {
        return one.subject.kind == TypeKind::Parameter && one.constraint.name == "Swift.AnyObject";
    });
}

std::optional<ProxyPlan> lowerProxy(Lowerer& lowerer, Scope& scope, DeclId protocol) {
    const Graph& graph = lowerer.graph;
    if (!std::ranges::all_of(lineage(lowerer, protocol), [&](DeclId one) { return isImplementable(lowerer, one); }))
        return std::nullopt;
    ProxyPlan proxy{tagPath(graph[protocol]), lowerer.catalog.facts(protocol).conformance("Swift.Error") != nullptr};
    if (lowerer.needsAdapter(protocol)) {
        lowerAdapter(lowerer, scope, protocol, proxy);
        return proxy;
    }
    lowerWitnesses(lowerer, protocol, proxy, scope);
    proxy.mayBeValue = !isClassBound(lowerer, protocol);
    // Nothing can ask about a marker protocol at run time, and others may refine it.
    if (!graph[protocol].attribute("_marker"))
        addConditions(lowerer, protocol, proxy);
    for (const DeclId refined : lineage(lowerer, protocol))
        if (refined != protocol)
            addRefinedDefaults(lowerer, protocol, refined, proxy);
    proxy.defaultAssociated = defaultAssociated(lowerer, scope, protocol, proxy);
    for (const DeclId child : graph[protocol].children)
        if (graph[child].kind == DeclKind::AssociatedType)
            proxy.ownAssociated.push_back(graph[child].name);
    return proxy;
}

} // namespace

Type ProxyPlan::translate(const Graph& graph, const Type& type) const {
    const auto isSelf = [](const Type& term) { return term.kind == TypeKind::Parameter && term.name == "Self"; };
    return substitute(graph, type, [&](const Type& term) -> std::optional<Type> {
        if (isSelf(term))
            return adapter.empty() ? namedType("MartletProxy", {parameterType("MartletTags")}) : namedType(adapter);
        if (term.kind == TypeKind::Member && isSelf(term.children[0]) && associated.contains(term.name))
            return associated.at(term.name);
        return std::nullopt;
    });
}

void lowerProtocol(Lowerer& lowerer, Scope& scope, TypePlan& plan) {
    const Graph& graph = lowerer.graph;
    const Facts& facts = lowerer.catalog.facts(plan.api);
    for (const std::string& name : facts.associated)
        plan.parameters.push_back(typeParameterName(name));
    plan.csharp = lowerer.catalog.csharpType(plan.api, plan.parameters);
    plan.plainInterface = lowerer.catalog.csharpType(plan.api, {});
    plan.isDisposable = facts.isDisposable;
    plan.accessor.type = wrappedType(TypeKind::Existential, namedType(graph[plan.api].path));

    // An associated type's converter is an argument of the holder's Proxy method.
    scope.term = [&](const Type& term) {
        const auto place = std::ranges::find(facts.associated, term.name);
        if (term.kind != TypeKind::Member || term.children[0].kind != TypeKind::Parameter ||
            place == facts.associated.end())
            throw Obstacle{"its associated types depend on Self"};
        return typeParameter(typeParameterName(term.name), "a" + std::to_string(place - facts.associated.begin()));
    };
    const Rewriter rewriter(lowerer.catalog, facts.signature, 1);
    const auto associated = [&](const std::string& name) {
        const Type own = wrappedType(TypeKind::Member, parameterType("Self"), name);
        return std::optional(
            std::ranges::find(facts.associated, name) != facts.associated.end() ? own : rewriter.normalize(own));
    };
    for (const DeclId refined : lineage(lowerer, plan.api)) {
        if (refined == plan.api)
            continue;
        plan.protocols.push_back(refinementOf(lowerer, scope, refined, associated));
        if (lowerer.catalog.facts(refined).isDisposable && lowerer.isBound(graph[refined].children[0]))
            plan.capabilities.disposer = plan.protocols.back().holder + ".Dispose";
    }
    if (facts.isDisposable && lowerer.isBound(graph[plan.api].children[0]))
        plan.capabilities.disposer = lowerer.catalog.holder(plan.api) + ".Dispose";
    if (facts.conformance("Swift.Sequence"))
        plan.capabilities.element = tryConvert(lowerer, scope, associated("Element"));
    if (facts.conformance("_Concurrency.AsyncSequence"))
        plan.capabilities.asyncElement = tryConvert(lowerer, scope, associated("Element"));
    scope.term = nullptr;
    if (lowerer.context)
        plan.proxy = lowerProxy(lowerer, scope, plan.api);
}

} // namespace martlet
