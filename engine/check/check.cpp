#include "check/check.h"

#include "lower/c/lower_c.h"
#include "lower/type_plan.h"

#include <algorithm>

namespace martlet {
namespace {

/// Swift picks another overload in its place wherever one fits, even when every type is spelled out.
bool isOutranked(const Graph& graph, DeclId api) {
    const Decl& decl = graph[api];
    if (!decl.attribute("_disfavoredOverload"))
        return false;
    const auto mayFit = [](const Parameter& own, const Parameter& other) {
        const Type& type = other.type;
        if (type.kind == TypeKind::Function && !type.isAutoclosure)
            return own.label == other.label && own.type.kind == type.kind &&
                   own.type.children.size() == type.children.size();
        const bool isOpen = containsTerm(type) || type.kind == TypeKind::Existential || type.kind == TypeKind::Opaque ||
                            type.isAutoclosure || type.name == "Swift.Optional" || type.name == "Swift.AnyHashable";
        return own.label == other.label && (isOpen || type.name == own.type.name);
    };
    return std::ranges::any_of(decl.owner ? membersOf(graph, decl.owner) : graph[decl.parent].children, [&](DeclId id) {
        const Decl& other = graph[id];
        return other.name == decl.name && other.isVisible && other.isStatic == decl.isStatic &&
               other.isAsync == decl.isAsync && !other.attribute("_disfavoredOverload") &&
               std::ranges::equal(decl.parameters, other.parameters, mayFit) &&
               (other.type.name == decl.type.name || containsTerm(other.type) || decl.type.name == "Swift.Optional" ||
                decl.type.kind == TypeKind::Existential);
    });
}

/// Throws Obstacle.
std::vector<DeclId> needsOf(Lowerer& lowerer, DeclId api) {
    const Decl& decl = lowerer.graph[api];
    if (asC(decl) != nullptr)
        return lowerC(lowerer.catalog, api).needs;
    if (decl.provided && !decl.provided->obstacle.empty())
        throw Obstacle{decl.provided->obstacle};
    std::vector<DeclId> needs =
        isNominal(decl.kind) ? lowerType(lowerer, api).needs : lower(lowerer, api, {.isSignatureOnly = true}).needs;
    // An Objective-C category is an API itself.
    if (decl.provided && lowerer.graph[decl.parent].kind == DeclKind::Extension)
        needs.push_back(decl.parent);
    return needs;
}

} // namespace

std::vector<Support> checkSupport(const Graph& graph, const ExternalTypes& externals) {
    Lowerer lowerer(graph, nullptr, &externals);
    std::vector<Support> supports(graph.decls.size());
    for (DeclId api{0}; api.index < graph.decls.size(); ++api.index) {
        if (!graph[api].isApi)
            continue;
        Support& support = supports[api.index];
        try {
            support.needs = needsOf(lowerer, api);
            if (isOutranked(graph, api))
                support.obstacle = "it is disfavoured, so Swift would call another overload in its place";
        } catch (Obstacle& obstacle) {
            support.obstacle = std::move(obstacle.reason);
        }
        std::ranges::sort(support.needs);
        support.needs.erase(std::unique(support.needs.begin(), support.needs.end()), support.needs.end());
        std::erase_if(support.needs, [&](DeclId need) { return need == api || !graph[need].isApi; });
    }
    return supports;
}

} // namespace martlet
