#include "select/edits.h"

#include <algorithm>
#include <utility>

namespace martlet {
namespace {

/// From this many members on, one `Type.*` reads better than a rule for each.
constexpr std::size_t fewestForWildcard = 3;

bool saysNothing(const Rule& rule) {
    return !rule.include && rule.name.empty() && rule.csharpNamespace.empty() && rule.note.empty();
}

Project withText(Project project, const std::string& match, std::string Rule::* key, const std::string& text) {
    bool isSet = false;
    for (Rule& rule : project.rules)
        if (rule.match == match)
            rule.*key = std::exchange(isSet, true) ? "" : text;
    if (!isSet)
        project.rules.emplace_back(Rule{match}).*key = text;
    std::erase_if(project.rules, [&](const Rule& rule) { return rule.match == match && saysNothing(rule); });
    return project;
}

/// Each step is a few passes over the library, however many APIs are chosen.
class InclusionEdit {
public:
    InclusionEdit(const ApiTable& table, const Project& original, const std::vector<DeclId>& apis, bool isIncluded)
        : table(table), graph(*table.graph), outline(table.outline), original(original), chosen(apis),
          isIncluded(isIncluded), project(original), isCovered(graph.decls.size()) {
        for (std::size_t index = 0; index < project.rules.size(); ++index)
            rulesByMatch[project.rules[index].match].push_back(index);
    }

    Project run() {
        const AppliedRules before = applyRules(table, project);
        for (const DeclId api : chosen)
            isCovered[api.index] = true;
        coverContents();
        const std::vector<bool> isChosenOrInside = isCovered;
        widen(before.wishes);
        clearRules(before.matches);
        addRules();
        if (!isIncluded) {
            keepOut();
        } else {
            keepIn(chosenOrBound(before.wishes));
            // A click that would do nothing asks for the members that excluded types still hold back.
            if (finished() == original)
                keepIn(isChosenOrInside);
        }
        return finished();
    }

private:
    const ApiTable& table;
    const Graph& graph;
    const Outline& outline;
    const Project& original;
    const std::vector<DeclId>& chosen;
    bool isIncluded;
    Project project;
    std::unordered_map<std::string, std::vector<std::size_t>> rulesByMatch;
    std::vector<bool> isCovered; ///< by declaration: whether its rules are being rewritten

    Project finished() const {
        Project result = project;
        std::erase_if(result.rules, saysNothing);
        return result;
    }

    std::vector<Wish> currentWishes() const { return applyRules(table, project).wishes; }

    void set(const std::string& match, bool include) {
        std::vector<std::size_t>& same = rulesByMatch[match];
        if (same.empty()) {
            same.push_back(project.rules.size());
            project.rules.push_back({match});
        }
        for (const std::size_t index : same)
            if (index == same.front() || project.rules[index].include)
                project.rules[index].include = include;
    }

    void coverContents() {
        for (const DeclId api : outline.order)
            if (const DeclId parent = outline.parents[api.index]; parent && isCovered[parent.index])
                isCovered[api.index] = true;
    }

    /// Where the edit leaves all of a type's members alike, one rule can speak for them.
    void widen(const std::vector<Wish>& wishes) {
        std::vector<bool> isTouched = isCovered;
        std::vector<bool> holdsOthers(graph.decls.size());
        for (auto api = outline.order.rbegin(); api != outline.order.rend(); ++api) {
            const std::vector<DeclId>& members = outline.children[api->index];
            if (isTouched[api->index] && !holdsOthers[api->index] && members.size() > 1) {
                isCovered[api->index] = isCovered[api->index] || isIncluded;
                for (const DeclId member : members)
                    isCovered[member.index] = isCovered[member.index] || members.size() >= fewestForWildcard;
            }
            if (const DeclId parent = outline.parents[api->index]) {
                const bool isAlike = isCovered[api->index] || wishes[api->index].isIncluded == isIncluded;
                isTouched[parent.index] = isTouched[parent.index] || isCovered[api->index];
                holdsOthers[parent.index] = holdsOthers[parent.index] || holdsOthers[api->index] || !isAlike;
            }
        }
        coverContents();
    }

    void clearRules(const std::vector<Match>& matches) {
        const auto covered = [&](DeclId decl) { return decl && isCovered[decl.index]; };
        const auto coveredWithParent = [&](DeclId decl) { return covered(outline.parents[decl.index]); };
        for (std::size_t index = 0; index < matches.size(); ++index) {
            Rule& rule = project.rules[index];
            const std::vector<DeclId>& decls = matches[index].decls;
            if (!rule.include || decls.empty() || !std::ranges::all_of(decls, covered))
                continue;
            if (!rule.note.empty())
                rule.include = isIncluded;
            else if (rule.include != isIncluded || !matches[index].hasWildcard ||
                     std::ranges::all_of(decls, coveredWithParent))
                rule.include.reset();
        }
    }

    /// The id without its signature, if that means only APIs that are being changed.
    std::string patternFor(DeclId api) const {
        const Outline::Node& node = outline.nodes[outline.nodeOf[api.index]];
        const bool speaksForAll = std::ranges::all_of(node.decls, [&](DeclId one) { return isCovered[one.index]; });
        return speaksForAll ? std::string(node.path) : graph[api].id;
    }

    bool suitsWildcard(DeclId parent, const std::vector<Wish>& wishes) const {
        const std::vector<DeclId>& members = outline.children[parent.index];
        const auto differing = std::ranges::count_if(
            members, [&](DeclId member) { return wishes[member.index].isIncluded != isIncluded; });
        return !isCovered[parent.index] && static_cast<std::size_t>(differing) >= fewestForWildcard &&
               std::ranges::all_of(members, [&](DeclId member) { return isCovered[member.index]; });
    }

    void addRules() {
        std::vector<Wish> wishes = currentWishes();
        for (const DeclId api : outline.order)
            if (suitsWildcard(api, wishes))
                set(graph[api].id + ".*", isIncluded);
        wishes = currentWishes();
        for (const DeclId api : outline.order) {
            const Wish& wish = wishes[api.index];
            const DeclId parent = outline.parents[api.index];
            const bool followsParent =
                !wish.isDirect && parent && isCovered[parent.index] && !table.exclusions.contains(api.index);
            if (isCovered[api.index] && !followsParent && wish.isIncluded != isIncluded)
                set(patternFor(api), isIncluded);
        }
    }

    std::vector<bool> chosenOrBound(const std::vector<Wish>& wishesBefore) const {
        const std::vector<Verdict> verdicts = decideVerdicts(table, original, wishesBefore);
        std::vector<bool> apis(graph.decls.size());
        for (const DeclId api : outline.order)
            apis[api.index] = isCovered[api.index] && verdicts[api.index].status == Status::Bound;
        for (const DeclId api : chosen)
            apis[api.index] = true;
        return apis;
    }

    /// Names each of these APIs that an excluded type takes along, so that it brings the type back. A type whose
    /// superclass is excluded as specifically cannot do that, so there the superclass returns without its members.
    void keepIn(const std::vector<bool>& apis) {
        for (bool isFirstTry = true, isChanged = true; isChanged; isFirstTry = false) {
            const std::vector<Rule> rulesBefore = project.rules;
            bool isHeldBack = false;
            const std::vector<Wish> wishes = currentWishes();
            const std::vector<Verdict> verdicts = decideVerdicts(table, project, wishes);
            for (const DeclId api : outline.order) {
                const Verdict& verdict = verdicts[api.index];
                if (!apis[api.index] || verdict.status != Status::Excluded || !verdict.cause)
                    continue;
                isHeldBack = true;
                DeclId root = verdict.cause;
                while (verdicts[root.index].status == Status::Excluded && verdicts[root.index].cause)
                    root = verdicts[root.index].cause;
                if (isFirstTry) {
                    set(graph[api].id, true);
                } else {
                    set(graph[root].id, true);
                    if (!outline.children[root.index].empty())
                        set(graph[root].id + ".*", false);
                }
            }
            isChanged = isFirstTry ? isHeldBack : project.rules != rulesBefore;
        }
    }

    /// A type stays bound while an API brings it back. Naming it outweighs broad rules; the rest go with it.
    void keepOut() {
        for (const bool isFirstTry : {true, false}) {
            const std::vector<Wish> wishes = currentWishes();
            const std::vector<Verdict> verdicts = decideVerdicts(table, project, wishes);
            std::vector<DeclId> returned;
            for (const DeclId api : chosen)
                if (verdicts[api.index].status == Status::Bound && verdicts[api.index].cause)
                    returned.push_back(api);
            if (returned.empty())
                return;
            if (!isFirstTry)
                return excludeDependents(returned, wishes);
            for (const DeclId api : returned)
                set(graph[api].id, false);
        }
    }

    void excludeDependents(std::vector<DeclId> pending, const std::vector<Wish>& wishes) {
        const auto strength = [&](DeclId api) { return wishes[api.index].strength; };
        const std::uint32_t weakest = strength(std::ranges::min(pending, {}, strength));
        std::vector<bool> isSeen(graph.decls.size());
        while (!pending.empty()) {
            const DeclId api = pending.back();
            pending.pop_back();
            const bool returnsWithItsEnum = graph[api].kind == DeclKind::Case && !wishes[api.index].isIncluded;
            if (returnsWithItsEnum || (wishes[api.index].isIncluded && strength(api) > weakest))
                set(graph[api].id, false);
            for (const DeclId dependent : table.dependents[api.index]) {
                if (!isSeen[dependent.index])
                    pending.push_back(dependent);
                isSeen[dependent.index] = true;
            }
        }
    }
};

} // namespace

Project editInclusion(const ApiTable& table, const Project& project, const std::vector<DeclId>& apis, bool isIncluded) {
    return InclusionEdit(table, project, apis, isIncluded).run();
}

Project editName(const Graph& graph, Project project, DeclId api, const std::string& name) {
    return withText(std::move(project), graph[api].id, &Rule::name, name);
}

Project editNamespace(const Graph& graph, Project project, DeclId api, const std::string& csharpNamespace) {
    if (graph[api].kind == DeclKind::Module)
        return editModuleNamespace(std::move(project), graph[api].id, csharpNamespace);
    return withText(std::move(project), graph[api].id, &Rule::csharpNamespace, csharpNamespace);
}

Project editModuleNamespace(Project project, const std::string& module, const std::string& csharpNamespace) {
    project = withText(std::move(project), module, &Rule::csharpNamespace, "");
    auto entry = std::ranges::find(project.namespaces, module, &std::pair<std::string, std::string>::first);
    if (entry == project.namespaces.end())
        entry = project.namespaces.emplace(entry, module, "");
    entry->second = csharpNamespace;
    if (csharpNamespace.empty())
        project.namespaces.erase(entry);
    return project;
}

} // namespace martlet
