#include "select/select.h"

#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

/// How something that stops one declaration reached another.
struct Reach {
    DeclId source;
    DeclId through; ///< the need that passed it on; none at the source

    explicit operator bool() const { return static_cast<bool>(source); }
};

/// Spreads from each source to all that need it, directly or not. The earlier source wins; each edge is walked once.
std::vector<Reach> spread(const ApiTable& table, const std::vector<DeclId>& sources) {
    std::vector<Reach> reached(table.dependents.size());
    std::vector<DeclId> queue;
    for (const DeclId source : sources) {
        if (reached[source.index])
            continue;
        reached[source.index] = {source};
        queue = {source};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const DeclId dependent : table.dependents[queue[next].index]) {
                if (!reached[dependent.index]) {
                    reached[dependent.index] = {source, queue[next]};
                    queue.push_back(dependent);
                }
            }
        }
    }
    return reached;
}

class Judge {
public:
    Judge(const ApiTable& table, const Project& project, const std::vector<Wish>& wishes, const Rejections& rejections)
        : table(table), graph(*table.graph), project(project), wishes(wishes), obstacles(graph.decls.size()),
          broughtBackBy(graph.decls.size()) {
        findBlocked(rejections);
        std::vector<DeclId> unwanted = strongestFirst(false);
        barriers = spread(table, unwanted);
        if (!unwanted.empty())
            for (const DeclId api : strongestFirst(true))
                bringBackNeeds(api);
        std::erase_if(unwanted, [&](DeclId decl) { return static_cast<bool>(broughtBackBy[decl.index]); });
        excluded = spread(table, unwanted);
    }

    std::vector<Verdict> verdicts() const {
        std::vector<Verdict> all;
        all.reserve(graph.decls.size());
        for (std::uint32_t index = 0; index < graph.decls.size(); ++index)
            all.push_back(verdictOf({index}));
        for (const DeclId api : table.outline.order)
            if (table.outline.parents[api.index] && all[api.index].status == Status::Bound)
                all[graph[api].module.index] = {Status::Bound, {}, {}, wishes[graph[api].module.index].rule};
        return all;
    }

private:
    const ApiTable& table;
    const Graph& graph;
    const Project& project;
    const std::vector<Wish>& wishes;
    // All by declaration.
    std::vector<std::string_view> obstacles;
    std::vector<Reach> blocked;  ///< from an obstacle
    std::vector<Reach> barriers; ///< from the strongest exclusion among itself and all that it needs
    std::vector<DeclId> broughtBackBy;
    std::vector<Reach> excluded; ///< from an exclusion that stands

    void findBlocked(const Rejections& rejections) {
        for (const auto& [api, reason] : rejections)
            obstacles[api.index] = reason;
        std::vector<DeclId> sources;
        for (std::uint32_t index = 0; index < obstacles.size(); ++index) {
            if (!table.support[index].obstacle.empty())
                obstacles[index] = table.support[index].obstacle;
            if (!obstacles[index].empty())
                sources.push_back({index});
        }
        blocked = spread(table, sources);
    }

    std::vector<DeclId> strongestFirst(bool isIncluded) const {
        std::vector<DeclId> apis;
        for (const DeclId api : table.outline.order) {
            const Wish& wish = wishes[api.index];
            if ((wish.rule >= 0 || !isIncluded) && wish.isIncluded == isIncluded && table.outline.parents[api.index])
                apis.push_back(api);
        }
        std::ranges::sort(apis, {},
                          [&](DeclId api) { return std::pair(UINT32_MAX - wishes[api.index].strength, api); });
        return apis;
    }

    bool overcomesBarrier(DeclId decl, std::uint32_t strength) const {
        const Reach& barrier = barriers[decl.index];
        return !barrier || wishes[barrier.source.index].strength < strength;
    }

    /// Only an API that will be bound brings anything back, so that no type returns for nothing.
    void bringBackNeeds(DeclId api) {
        const std::uint32_t strength = wishes[api.index].strength;
        std::vector<DeclId> pending;
        const auto visit = [&](DeclId decl, DeclId by) {
            if (barriers[decl.index] && !broughtBackBy[decl.index] && !blocked[decl.index] &&
                overcomesBarrier(decl, strength)) {
                broughtBackBy[decl.index] = by;
                pending.push_back(decl);
            }
        };
        visit(api, api);
        while (!pending.empty()) {
            const DeclId decl = pending.back();
            pending.pop_back();
            for (const DeclId need : table.support[decl.index].needs)
                if (graph[need].kind != DeclKind::Module)
                    visit(need, decl);
            // An enum's cases are its values, so they return with it unless a rule names them.
            if (graph[decl].kind == DeclKind::Enum && !wishes[decl.index].isIncluded)
                for (const DeclId member : table.outline.children[decl.index])
                    if (graph[member].kind == DeclKind::Case && !wishes[member.index].isDirect)
                        visit(member, decl);
        }
    }

    std::string whyUnwanted(DeclId decl) const {
        if (wishes[decl.index].rule < 0)
            return table.exclusions.contains(decl.index) ? table.exclusions.at(decl.index)
                                                         : whyUnwanted(table.outline.parents[decl.index]);
        const Rule& rule = project.rules[wishes[decl.index].rule];
        return cat("excluded by the rule '", rule.match, "'", rule.note.empty() ? "" : ": ", rule.note);
    }

    std::string needing(const Reach& reach, std::string_view fate) const {
        const std::string chain = reach.through == reach.source ? "" : cat(graph[reach.through].id, ", and so ");
        return cat("needs ", chain, graph[reach.source].id, ", which ", fate);
    }

    Verdict skipped(DeclId decl) const {
        if (!obstacles[decl.index].empty())
            return {Status::Skipped, std::string(obstacles[decl.index])};
        const Reach& reach = blocked[decl.index];
        return {Status::Skipped, needing(reach, cat("is skipped: ", obstacles[reach.source.index])), reach.through};
    }

    Verdict verdictOf(DeclId decl) const {
        const Wish& wish = wishes[decl.index];
        if (!wish.isIncluded && !broughtBackBy[decl.index])
            return {Status::Excluded, whyUnwanted(decl), {}, wish.rule};
        // Had nothing blocked it, it would have brought its needs back.
        if (blocked[decl.index] && overcomesBarrier(decl, wish.strength))
            return skipped(decl);
        if (const Reach& reach = excluded[decl.index]) {
            const int rule = wishes[reach.source.index].rule;
            return {Status::Excluded, needing(reach, cat("is ", whyUnwanted(reach.source))), reach.through, rule};
        }
        if (blocked[decl.index])
            return skipped(decl);
        if (!wish.isIncluded)
            return {Status::Bound, {}, broughtBackBy[decl.index]};
        return {Status::Bound, {}, {}, wish.rule};
    }
};

} // namespace

ApiTable apiTableOf(const Graph& graph, std::vector<Support> support) {
    ApiTable table{&graph, outlineOf(graph), std::move(support)};
    table.dependents.resize(graph.decls.size());
    for (std::uint32_t index = 0; index < graph.decls.size(); ++index)
        for (const DeclId need : table.support[index].needs)
            table.dependents[need.index].push_back({index});
    return table;
}

std::vector<Verdict> decideVerdicts(const ApiTable& table, const Project& project, const std::vector<Wish>& wishes,
                                    const Rejections& rejections) {
    return Judge(table, project, wishes, rejections).verdicts();
}

} // namespace martlet
