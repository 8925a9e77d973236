// What a class gets from its superclasses, and what it offers to C# subclasses.

#include "lower/type_plan.h"

#include <algorithm>

namespace martlet {
namespace {

/// The key under which C# would have an initializer, if it is bound.
std::optional<std::string> initializerKey(const Lowerer& lowerer, DeclId member) {
    if (lowerer.graph[member].kind != DeclKind::Initializer || !lowerer.isBound(member))
        return std::nullopt;
    const CSharpName& name = lowerer.context->names[member.index];
    return name.name + name.overloadKey;
}

void addInherited(Lowerer& lowerer, TypePlan& plan, DeclId member) {
    try {
        Lowered lowered = lower(lowerer, member, {.heir = plan.api});
        if (lowerer.areBound(lowered.needs))
            plan.inherited.push_back(std::move(lowered));
    } catch (const Obstacle&) { // NOLINT(bugprone-empty-catch): the superclass's own member is bound all the same
    }
}

void inheritInitializers(Lowerer& lowerer, TypePlan& plan) {
    const Graph& graph = lowerer.graph;
    std::unordered_set<std::string> taken;
    for (DeclId level = plan.api; level;) {
        for (const DeclId member : membersOf(graph, level)) {
            const std::optional<std::string> key = initializerKey(lowerer, member);
            const bool isInherited =
                level != plan.api && graph[member].isConvenience &&
                graph[graph[member].parent].requirements.size() <= graph[level].requirements.size() &&
                graph[member].module == graph[level].module;
            if (key && taken.insert(*key).second && isInherited)
                addInherited(lowerer, plan, member);
        }
        const std::optional<Type> superclass = superclassOf(graph, level);
        level = superclass && graph[level].attribute("_inheritsConvenienceInitializers") ? superclass->decl : DeclId();
    }
}

void lowerOverrides(Lowerer& lowerer, TypePlan& plan) {
    const Graph& graph = lowerer.graph;
    plan.overrides.emplace();
    for (const auto& [key, latest] : lowerer.instanceMembers(plan.api)) {
        const DeclId root = lowerer.overrideRoot(latest);
        if (!lowerer.isBound(root) || !lowerer.isOverridable(root))
            continue;
        Lowered lowered = lower(lowerer, root);
        if (lowered.members.empty() || lowered.members[0].dispatch != Dispatch::Virtual)
            continue;
        if (!lowerer.isOverridable(latest)) {
            if (graph[latest].owner == plan.api)
                addInherited(lowerer, plan, root);
            continue;
        }
        plan.overrides->push_back({asSwiftDeclaration(std::move(lowered)), graph[root].owner});
    }
}

} // namespace

void lowerInheritance(Lowerer& lowerer, TypePlan& plan) {
    inheritInitializers(lowerer, plan);
    if (lowerer.graph[plan.api].access == Access::Open)
        lowerOverrides(lowerer, plan);
}

} // namespace martlet
