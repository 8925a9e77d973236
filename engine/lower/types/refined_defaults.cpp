// A proxy has one witness for a requirement, which falls back on that protocol's own default. Where a refining protocol
// has a better one, C# calls it instead, on a proxy that is known to meet that protocol.

#include "convert/identifiers.h"
#include "lower/type_plan.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

/// The requirement's own call, with the same arguments, on the proxy's concrete type.
Plan onProxy(Lowerer& lowerer, DeclId protocol, const ProxyPlan& proxy, DeclId member, Plan plan) {
    const Graph& graph = lowerer.graph;
    const Type self = parameterType("Self");
    const auto withTags = [&](const Type& type) {
        return substitute(graph, type, [&](const Type& term) {
            const bool isTags = term.kind == TypeKind::Parameter && term.name == "MartletTags";
            return isTags ? std::optional(wrappedType(TypeKind::Member, self, term.name)) : std::nullopt;
        });
    };
    const auto translate = [&](Type& type) { type = withTags(proxy.translate(graph, type)); };
    const auto translateSlot = [&](Slot& slot) {
        translate(slot.declared);
        translate(slot.type);
    };
    std::ranges::for_each(plan.parameters, translateSlot);
    for (std::optional<Slot>* slot : {&plan.receiver, &plan.result})
        if (*slot)
            translateSlot(**slot);
    std::ranges::for_each(plan.thrown, translate);
    translate(*plan.selfType);

    std::vector<Requirement> requirements{{Requirement::Kind::Conforms, self, namedType("MartletTagged")}};
    for (const Requirement& one : proxy.conditions)
        requirements.push_back({one.kind, withTags(one.subject), withTags(one.constraint)});
    for (Requirement one : plan.ownRequirements()) {
        translate(one.subject);
        translate(one.constraint);
        requirements.push_back(std::move(one));
    }
    plan.signature.requirements = std::move(requirements);
    plan.api = member;
    plan.library = lowerer.wrapperLibrary(graph[protocol].module);
    plan.entry = "martlet_" + hashedName("default_" + plan.swiftName, plan.entry + graph[member].id);
    return plan;
}

} // namespace

void addRefinedDefaults(Lowerer& lowerer, DeclId protocol, DeclId refined, ProxyPlan& proxy) {
    for (const DeclId requirement : lowerer.graph[refined].children) {
        const bool hasDefault = isRequirement(lowerer.graph, requirement) && lowerer.isBound(requirement) &&
                                lowerer.counterpart(requirement);
        const DeclId member = hasDefault ? lowerer.refinedDefault(protocol, requirement) : DeclId();
        if (!member || lowerer.graph[requirement].kind == DeclKind::Initializer)
            continue;
        const Member call = asSwiftDeclaration(lower(lowerer, requirement, {.asImplementation = true}));
        if (call.plan.hasBase)
            proxy.refinedDefaults.push_back(onProxy(lowerer, protocol, proxy, member, call.plan));
        if (call.plan.hasBase && call.setter)
            proxy.refinedDefaults.push_back(onProxy(lowerer, protocol, proxy, member, *call.setter));
    }
}

} // namespace martlet
