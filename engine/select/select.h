#pragma once

#include "model/diagnostic.h"
#include "model/verdict.h"
#include "project/project.h"
#include "select/outline.h"

namespace martlet {

/// What selection knows of a library before any rule applies.
struct ApiTable {
    const Graph* graph = nullptr;
    Outline outline;
    std::vector<Support> support;                ///< by declaration
    std::vector<std::vector<DeclId>> dependents; ///< by declaration: those that need it
    /// By DeclId::index: why an interop module excludes it. A rule that names it overrides that.
    std::unordered_map<std::uint32_t, std::string> exclusions;
};
/// The graph must outlive the result.
ApiTable apiTableOf(const Graph& graph, std::vector<Support> support);

/// What the rules ask for one API, before its needs are considered.
struct Wish {
    bool isIncluded = true;
    int rule = -1;
    /// Orders the rules by how specific they are; 0 where none applies.
    std::uint32_t strength = 0;
    bool isDirect = false; ///< the rule names the API itself, not something that holds it
};

struct AppliedRules {
    std::vector<Match> matches;        ///< by rule
    std::vector<Wish> wishes;          ///< by declaration
    std::vector<Renaming> renamings;   ///< by declaration
    std::vector<int> renamingRules;    ///< by declaration; -1 if no rule renames it
    std::vector<Diagnostic> conflicts; ///< errors: rules that tie and disagree
};
AppliedRules applyRules(const ApiTable& table, const Project& project);

/// A warning for each rule, or part of one, that does nothing.
std::vector<Diagnostic> deadRules(const ApiTable& table, const Project& project, const AppliedRules& applied);
/// How many APIs each rule matches, counting what is inside them.
std::vector<int> matchCounts(const ApiTable& table, const AppliedRules& applied);
/// Adds the id that the pattern most likely meant.
std::string withNearestId(const ApiTable& table, std::string message, std::string_view pattern);
/// Points at the rule, if it came from a file.
Diagnostic diagnosticAt(const Project& project, int rule, Severity severity, std::string message);

/// Obstacles that only a compiler found, as reasons.
using Rejections = std::vector<std::pair<DeclId, std::string>>;

/// By declaration. An excluded type that was brought back is bound, and its `cause` is the API that needs it.
std::vector<Verdict> decideVerdicts(const ApiTable& table, const Project& project, const std::vector<Wish>& wishes,
                                    const Rejections& rejections = {});

} // namespace martlet
