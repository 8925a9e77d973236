#include "check/check.h"

#include "lower/c/lower_c.h"
#include "lower/type_plan.h"

#include <algorithm>

namespace martlet {
namespace {

bool isOutOfReach(const Lowered& lowered, const HasSymbol& hasSymbol) {
    if (lowered.members.empty())
        return false;
    const Plan& plan = lowered.members[0].plan;
    return plan.isContested && (plan.selection == Selection::ByTypes ||
                                (plan.selection == Selection::BySymbol && !(hasSymbol && hasSymbol(plan.api))));
}

} // namespace

std::vector<Support> checkSupport(const Graph& graph, const ExternalTypes& externals, const HasSymbol& hasSymbol) {
    Lowerer lowerer(graph, nullptr, &externals);
    std::vector<Support> supports(graph.decls.size());
    for (DeclId api{0}; api.index < graph.decls.size(); ++api.index) {
        if (!graph[api].isApi)
            continue;
        Support& support = supports[api.index];
        try {
            const Decl& decl = graph[api];
            if (asC(decl) != nullptr) {
                support.needs = lowerC(lowerer.catalog, api).needs;
            } else if (decl.provided && !decl.provided->obstacle.empty()) {
                support.obstacle = decl.provided->obstacle;
            } else if (isNominal(decl.kind)) {
                support.needs = lowerType(lowerer, api).needs;
            } else {
                Lowered lowered = lower(lowerer, api, {.isSignatureOnly = true});
                if (isOutOfReach(lowered, hasSymbol))
                    support.obstacle = "Swift would call another overload in its place, and it has no symbol to call";
                support.needs = std::move(lowered.needs);
                // An Objective-C category is an API itself.
                if (decl.provided && graph[decl.parent].kind == DeclKind::Extension)
                    support.needs.push_back(decl.parent);
            }
        } catch (Obstacle& obstacle) {
            support.obstacle = std::move(obstacle.reason);
        }
        std::ranges::sort(support.needs);
        support.needs.erase(std::unique(support.needs.begin(), support.needs.end()), support.needs.end());
        std::erase_if(support.needs, [&](DeclId need) { return need == api || !graph[need].isApi; });
    }
    return supports;
}

std::vector<DeclId> membersNeedingSymbols(const Graph& graph, DeclId module) {
    std::vector<DeclId> members;
    for (const DeclId extension : graph[module].children)
        if (graph[extension].kind == DeclKind::Extension)
            std::ranges::copy_if(graph[extension].children, std::back_inserter(members),
                                 [&](DeclId member) { return graph[member].isApi && mayNeedSymbol(graph, member); });
    return members;
}

} // namespace martlet
