#include "lower/lowerer.h"

#include "convert/identifiers.h"
#include "lower/standard_protocols.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

bool isCallable(const Decl& decl) {
    return decl.kind == DeclKind::Function || decl.kind == DeclKind::Variable || decl.kind == DeclKind::Subscript ||
           decl.kind == DeclKind::Initializer;
}

std::string labelledName(const Decl& decl) {
    std::string name = cat(decl.isStatic ? "static " : "", decl.name, decl.kind == DeclKind::Variable ? "" : "(");
    for (const Parameter& parameter : decl.parameters)
        name += parameter.label + ':';
    return name + ' ';
}

bool isRootProtocol(const Type& protocol) {
    return protocol.name == "ObjectiveC.NSObjectProtocol" || protocol.name == "Foundation.NSObjectProtocol";
}

/// One class serves all C# types, and meets only the standard protocols that NSObject does.
bool fitsAdapter(Catalog& catalog, DeclId protocol) {
    const Graph& graph = catalog.graph;
    const auto isOfType = [&](DeclId one) { return graph[one].isStatic || graph[one].kind == DeclKind::Initializer; };
    const auto hasStatics = [&](DeclId one) {
        return catalog.isBound(one) && std::ranges::any_of(graph[one].children, isOfType);
    };
    const auto fits = [&](const Conformance& one) {
        const ProxyConformance* standard = findProxyConformance(one.protocol.name);
        return standard ? standard->path.empty() : !hasStatics(one.protocol.decl);
    };
    const Facts& facts = catalog.facts(protocol);
    return facts.associated.empty() && !hasStatics(protocol) && std::ranges::all_of(facts.conformances, fits);
}

/// For an extension's member that has the requirement's signature.
bool canBeDefault(const Graph& graph, const Decl& decl, const Decl& requirement) {
    return graph[decl.parent].requirements.empty() && decl.requirements.size() <= requirement.requirements.size() &&
           (decl.hasSetter || !requirement.hasSetter) && (requirement.throws || !decl.throws);
}

} // namespace

void requireTypeParameters(const GenericSignature& signature) {
    if (std::ranges::any_of(signature.parameters, &GenericParameter::isPack))
        throw Obstacle{"parameter packs are not supported"};
}

bool isRequirement(const Graph& graph, DeclId member) {
    return graph[member].parent && graph[graph[member].parent].kind == DeclKind::Protocol && isCallable(graph[member]);
}

bool Lowerer::isBound(DeclId api) const {
    if (!graph[api].isApi)
        return isNominal(graph[api].kind) ? catalog.isBound(api) : false;
    return !context || context->verdicts[api.index].status == Status::Bound;
}

bool Lowerer::areBound(const std::vector<DeclId>& apis) const {
    return std::ranges::all_of(apis, [&](DeclId api) { return isBound(api); });
}

std::string Lowerer::wrapperLibrary(DeclId module) const {
    return context && !context->assembly.empty() ? flatName(context->assembly) : graph[module].name + "Martlet";
}

bool Lowerer::isOverridable(DeclId member) const {
    const Decl& decl = graph[member];
    const Decl& parent = graph[decl.parent];
    return parent.kind == DeclKind::Class && parent.access == Access::Open && decl.access == Access::Open &&
           !decl.isFinal && !decl.isStatic && decl.kind != DeclKind::Initializer;
}

Type Lowerer::inherit(const Type& type, DeclId ancestor, DeclId heir) const {
    if (heir == ancestor || !containsTerm(type))
        return type;
    const Type base = *superclassOf(graph, heir);
    const std::vector<GenericParameter> parameters = genericSignature(graph, base.decl).parameters;
    return substitute(graph, inherit(type, ancestor, base.decl), [&](const Type& term) -> std::optional<Type> {
        for (std::size_t index = 0; index < parameters.size() && index < base.children.size(); ++index)
            if (term.kind == TypeKind::Parameter && term.name == parameters[index].name)
                return base.children[index];
        return std::nullopt;
    });
}

std::string Lowerer::signatureKey(DeclId member, DeclId heir) const {
    const Decl& decl = graph[member];
    const auto spelled = [&](Type type) {
        type.ownership = type.ownership == Ownership::Inout ? Ownership::Inout : Ownership::Default;
        return spellInPosition(heir ? inherit(type, decl.owner, heir) : type) + ',';
    };
    std::string key = labelledName(decl) + (decl.isAsync ? "async," : ",");
    for (const Parameter& parameter : decl.parameters)
        key += spelled(parameter.type);
    return cat(key, "->", spelled(decl.type));
}

const std::map<std::string, DeclId>& Lowerer::instanceMembers(DeclId type) {
    const auto [entry, isNew] = m_instanceMembers.try_emplace(type.index);
    std::map<std::string, DeclId>& members = entry->second;
    if (!isNew)
        return members;
    if (const std::optional<Type> base = superclassOf(graph, type); base && base->decl)
        for (const auto& [key, member] : instanceMembers(base->decl))
            members[base->children.empty() ? key : signatureKey(member, type)] = member;
    for (const DeclId member : graph[type].children) {
        const Decl& decl = graph[member];
        if (!isCallable(decl) || decl.isStatic || decl.kind == DeclKind::Initializer || !decl.isVisible)
            continue;
        const std::string key = signatureKey(member);
        if (const auto same = members.find(key); same != members.end()) {
            if (graph[same->second].hasSetter || !decl.hasSetter)
                m_overridden[member.index] = same->second;
        } else if (decl.isOverride) {
            // It narrows or widens a type, which C# cannot: it is a member of its own that hides the other.
            for (const std::string& start : {key.substr(0, key.find(",->") + 3), labelledName(decl)}) {
                const auto first = members.lower_bound(start);
                const auto fits = [&](auto place) { return place != members.end() && place->first.starts_with(start); };
                if (fits(first) && !fits(std::next(first)) && graph[first->second].owner != type) {
                    members.erase(first);
                    break;
                }
            }
        }
        members[key] = member;
    }
    return members;
}

DeclId Lowerer::overrideRoot(DeclId member) {
    if (!graph[member].isOverride || graph[graph[member].parent].kind != DeclKind::Class)
        return member;
    instanceMembers(graph[member].owner);
    const auto overridden = m_overridden.find(member.index);
    if (overridden == m_overridden.end())
        return member;
    const DeclId root = overrideRoot(overridden->second);
    return isBound(root) && (isOverridable(root) || !isOverridable(member)) ? root : member;
}

DeclId Lowerer::counterpart(DeclId member) {
    const DeclId protocol = graph[member].owner;
    if (!protocol || graph[protocol].kind != DeclKind::Protocol)
        return {};
    if (m_pairedProtocols.insert(protocol.index).second) {
        std::unordered_map<std::string, DeclId> requirements;
        for (const DeclId one : membersOf(graph, protocol)) {
            const Decl& decl = graph[one];
            if (!isCallable(decl) || !decl.isVisible || decl.module != graph[protocol].module)
                continue;
            if (decl.isOptionalRequirement)
                continue;
            if (decl.parent == protocol) {
                requirements[signatureKey(one)] = one;
            } else if (const auto found = requirements.find(signatureKey(one)); found != requirements.end()) {
                if (canBeDefault(graph, decl, graph[found->second]) &&
                    m_counterparts.emplace(found->second.index, one).second)
                    m_counterparts[one.index] = found->second;
            }
        }
    }
    const auto found = m_counterparts.find(member.index);
    return found == m_counterparts.end() ? DeclId() : found->second;
}

DeclId Lowerer::refinedDefault(DeclId protocol, DeclId requirement) const {
    for (const DeclId extension : graph.extensions[protocol.index])
        for (const DeclId member : graph[extension].children)
            if (graph[member].name == graph[requirement].name && graph[member].module == graph[protocol].module &&
                isBound(member) && canBeDefault(graph, graph[member], graph[requirement]) &&
                signatureKey(member) == signatureKey(requirement))
                return member;
    return {};
}

bool Lowerer::needsStatics(DeclId protocol) {
    const auto isOwed = [&](DeclId member) {
        return isRequirement(graph, member) &&
               (graph[member].isStatic || graph[member].kind == DeclKind::Initializer) && !counterpart(member);
    };
    const auto owes = [&](DeclId one) {
        return catalog.isBound(one) && std::ranges::any_of(graph[one].children, isOwed);
    };
    return owes(protocol) || std::ranges::any_of(catalog.facts(protocol).conformances,
                                                 [&](const Conformance& one) { return owes(one.protocol.decl); });
}

bool Lowerer::needsAdapter(DeclId protocol) {
    const auto isObjectiveC = [&](const Conformance& one) {
        return isRootProtocol(one.protocol) || (one.protocol.decl && graph[one.protocol.decl].attribute("objc"));
    };
    return graph[protocol].attribute("objc") || std::ranges::any_of(catalog.facts(protocol).conformances, isObjectiveC);
}

bool Lowerer::mayBeImplemented(DeclId protocol) {
    constexpr std::size_t mostAssociatedTypes = 8;
    const Facts& facts = catalog.facts(protocol);
    const auto isServed = [&](const Type& refined) {
        return findProxyConformance(refined.name) || isRootProtocol(refined) || isMarker(graph, refined) ||
               (catalog.isBound(refined.decl) && graph[refined.decl].kind == DeclKind::Protocol);
    };
    if (needsAdapter(protocol) && !fitsAdapter(catalog, protocol))
        return false;
    return facts.associated.size() <= mostAssociatedTypes &&
           std::ranges::all_of(facts.conformances, isServed, &Conformance::protocol) &&
           std::ranges::all_of(facts.requirements, [&](const Requirement& requirement) {
               // A proxy's iterator is the runtime's choice.
               if (requirement.subject.kind != TypeKind::Parameter)
                   return requirement.subject.name != "Iterator" || !facts.conformance("Swift.Sequence");
               return requirement.kind == Requirement::Kind::Conforms && isServed(requirement.constraint);
           });
}

bool Lowerer::isMetByInterface(DeclId protocol) {
    return mayBeImplemented(protocol) && !needsStatics(protocol) &&
           std::ranges::all_of(catalog.facts(protocol).conformances, [](const Conformance& one) {
               const ProxyConformance* standard = findProxyConformance(one.protocol.name);
               return !standard || standard->followsFromInterface;
           });
}

} // namespace martlet
