#include "select/select.h"

#include "model/text.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace martlet {
namespace {

/// Segments, freedom from wildcards, a signature, and then the characters that a wildcard leaves fixed.
using Specificity = std::tuple<std::size_t, bool, bool, std::size_t>;

Specificity specificityOf(std::string_view pattern, const Match& match) {
    const IdParts parts = splitId(pattern);
    const auto fixed = pattern.size() - static_cast<std::size_t>(std::ranges::count(pattern, '*'));
    return {parts.segments.size(), !match.hasWildcard, parts.signature.has_value(), match.hasWildcard ? fixed : 0};
}

/// By rule, from 1. Equally specific rules are equally strong.
std::vector<std::uint32_t> strengthsOf(const Project& project, const std::vector<Match>& matches) {
    std::vector<Specificity> all;
    for (std::size_t rule = 0; rule < matches.size(); ++rule)
        all.push_back(specificityOf(project.rules[rule].match, matches[rule]));
    std::vector<Specificity> sorted = all;
    std::ranges::sort(sorted);
    std::vector<std::uint32_t> strengths;
    for (const Specificity& one : all)
        strengths.push_back(1 + static_cast<std::uint32_t>(std::ranges::lower_bound(sorted, one) - sorted.begin()));
    return strengths;
}

bool isModule(const ApiTable& table, DeclId decl) {
    return (*table.graph)[decl].kind == DeclKind::Module;
}

bool takesNamespace(const ApiTable& table, DeclId decl) {
    const Graph& graph = *table.graph;
    return isModule(table, decl) || isModule(table, graph[decl].parent);
}

/// Finds, for one key at a time, the rule that decides it for each declaration.
class Contest {
public:
    Contest(const ApiTable& table, const Project& project, AppliedRules& applied)
        : table(table), project(project), applied(applied), strengths(strengthsOf(project, applied.matches)) {
        for (int rule = 0; rule < std::ssize(project.rules); ++rule)
            strongestFirst.push_back(rule);
        // Among equals the pattern decides, so that not even a reason depends on the order of the rules.
        std::ranges::sort(strongestFirst, [&](int left, int right) {
            return std::tie(strengths[right], project.rules[left].match, left) <
                   std::tie(strengths[left], project.rules[right].match, right);
        });
    }

    std::uint32_t strengthOf(int rule) const { return strengths[rule]; }

    template <typename Value>
    std::vector<int> winners(Value Rule::* key, std::string_view keyName) {
        std::vector<int> won(table.graph->decls.size(), -1);
        std::set<std::pair<int, int>> reported;
        for (const int rule : strongestFirst) {
            if (project.rules[rule].*key == Value{})
                continue;
            for (const DeclId decl : applied.matches[rule].decls) {
                int& holder = won[decl.index];
                if (holder < 0)
                    holder = rule;
                else if (strengths[holder] == strengths[rule] &&
                         project.rules[holder].*key != project.rules[rule].*key &&
                         reported.emplace(holder, rule).second)
                    reportTie(std::max(holder, rule), std::min(holder, rule), keyName, decl);
            }
        }
        return won;
    }

private:
    const ApiTable& table;
    const Project& project;
    AppliedRules& applied;
    std::vector<std::uint32_t> strengths;
    std::vector<int> strongestFirst;

    void reportTie(int later, int earlier, std::string_view keyName, DeclId decl) {
        const Rule& other = project.rules[earlier];
        const std::string& id = (*table.graph)[decl].id;
        const std::string where = other.line == 0 ? "" : cat(" (line ", std::to_string(other.line), ")");
        applied.conflicts.push_back(
            diagnosticAt(project, later, Severity::Error,
                         cat("the rules '", project.rules[later].match, "' and '", other.match, "'", where,
                             " conflict: they are equally specific and disagree on \"", keyName, "\" for ", id)));
        applied.conflicts.back().api = id;
    }
};

void settleWishes(const ApiTable& table, const Project& project, Contest& contest, AppliedRules& applied) {
    const std::vector<int> winners = contest.winners(&Rule::include, "include");
    for (const DeclId decl : table.outline.order) {
        Wish& wish = applied.wishes[decl.index];
        if (const int rule = winners[decl.index]; rule >= 0) {
            wish = {project.rules[rule].include == true, rule, contest.strengthOf(rule), true};
            // Nothing is more specific than the name of one function or property, however deep its types lie.
            const DeclKind kind = (*table.graph)[decl].kind;
            if (wish.isIncluded && !applied.matches[rule].hasWildcard && kind != DeclKind::Module && !isNominal(kind))
                wish.strength = UINT32_MAX;
        } else if (const DeclId parent = table.outline.parents[decl.index]) {
            wish = applied.wishes[parent.index];
            wish.isDirect = false;
            if (wish.isIncluded && table.exclusions.contains(decl.index))
                wish = {false, -1, wish.strength};
        }
    }
}

DeclId boundModule(const ApiTable& table, std::string_view name) {
    for (const Module& module : table.graph->modules)
        if (module.role == ModuleRole::Bound && module.name == name)
            return module.decl;
    return {};
}

void settleRenamings(const ApiTable& table, const Project& project, Contest& contest, AppliedRules& applied) {
    const std::vector<int> names = contest.winners(&Rule::name, "name");
    const std::vector<int> namespaces = contest.winners(&Rule::csharpNamespace, "namespace");
    for (const DeclId decl : table.outline.order) {
        if (const int rule = namespaces[decl.index]; rule >= 0 && takesNamespace(table, decl)) {
            applied.renamings[decl.index].csharpNamespace = project.rules[rule].csharpNamespace;
            applied.renamingRules[decl.index] = rule;
        }
        if (const int rule = names[decl.index]; rule >= 0 && !isModule(table, decl)) {
            applied.renamings[decl.index].name = project.rules[rule].name;
            applied.renamingRules[decl.index] = rule;
        }
    }
    for (const auto& [name, csharpNamespace] : project.namespaces) {
        const DeclId module = boundModule(table, name);
        if (!module)
            continue;
        std::string& chosen = applied.renamings[module.index].csharpNamespace;
        const int rule = std::exchange(applied.renamingRules[module.index], -1);
        if (rule >= 0 && !applied.matches[rule].hasWildcard && chosen != csharpNamespace)
            applied.conflicts.push_back(
                diagnosticAt(project, rule, Severity::Error,
                             cat("the rule '", name, "' conflicts with \"namespaces\": one says ", chosen,
                                 ", the other ", csharpNamespace)));
        chosen = csharpNamespace;
    }
}

std::string whyDead(const ApiTable& table, const Rule& rule, const std::vector<DeclId>& decls) {
    if (decls.empty())
        return withNearestId(table, "matches nothing", rule.match);
    if (!rule.name.empty() && std::ranges::all_of(decls, [&](DeclId decl) { return isModule(table, decl); }))
        return R"(gives a module a "name", which does nothing; give it a "namespace")";
    if (!rule.csharpNamespace.empty() &&
        std::ranges::none_of(decls, [&](DeclId decl) { return takesNamespace(table, decl); }))
        return R"(gives a "namespace" to a member, which does nothing: it stays in its type)";
    return {};
}

} // namespace

Diagnostic diagnosticAt(const Project& project, int rule, Severity severity, std::string message) {
    if (rule < 0)
        return {severity, std::move(message), project.file};
    const Rule& source = project.rules[rule];
    return {severity, std::move(message), source.line == 0 ? "" : project.file, source.line, source.column};
}

std::string withNearestId(const ApiTable& table, std::string message, std::string_view pattern) {
    const std::string nearest = nearestId(*table.graph, table.outline, pattern);
    return nearest.empty() ? message : cat(message, "; the nearest id is '", nearest, "'");
}

AppliedRules applyRules(const ApiTable& table, const Project& project) {
    const std::size_t count = table.graph->decls.size();
    AppliedRules applied{.wishes = std::vector<Wish>(count),
                         .renamings = std::vector<Renaming>(count),
                         .renamingRules = std::vector<int>(count, -1)};
    for (const Rule& rule : project.rules)
        applied.matches.push_back(matchPattern(*table.graph, table.outline, rule.match));
    Contest contest(table, project, applied);
    settleWishes(table, project, contest, applied);
    settleRenamings(table, project, contest, applied);
    return applied;
}

std::vector<Diagnostic> deadRules(const ApiTable& table, const Project& project, const AppliedRules& applied) {
    std::vector<Diagnostic> warnings;
    for (const auto& [name, csharpNamespace] : project.namespaces)
        if (!boundModule(table, name))
            warnings.push_back(
                diagnosticAt(project, -1, Severity::Warning,
                             withNearestId(table, cat("the namespace for '", name, "' matches no module"), name)));
    for (int index = 0; index < std::ssize(project.rules); ++index) {
        const Rule& rule = project.rules[index];
        if (const std::string why = whyDead(table, rule, applied.matches[index].decls); !why.empty())
            warnings.push_back(
                diagnosticAt(project, index, Severity::Warning, cat("the rule '", rule.match, "' ", why)));
    }
    return warnings;
}

std::vector<int> matchCounts(const ApiTable& table, const AppliedRules& applied) {
    const Outline& outline = table.outline;
    std::vector<int> inside(outline.parents.size());
    for (auto decl = outline.order.rbegin(); decl != outline.order.rend(); ++decl)
        if (const DeclId parent = outline.parents[decl->index])
            inside[parent.index] += ++inside[decl->index];
    std::vector<int> counts;
    for (const Match& match : applied.matches) {
        int& count = counts.emplace_back();
        for (const DeclId decl : match.decls)
            count += inside[decl.index];
    }
    return counts;
}

} // namespace martlet
