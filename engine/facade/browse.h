#pragma once

// The questions that a reader asks of a binding. Each takes time linear in the number of APIs, or less.

#include "facade/forest.h"
#include "facade/martlet.h"

namespace martlet::browse {

/// A library's APIs as a tree: in a module its types and then the rest, by name; in a type, the source's order.
struct Outline {
    LibraryPtr library;
    std::vector<const Api*> apis; ///< by node
    Forest forest;
    std::vector<int> nodeByDecl;
    std::vector<std::string> kinds; ///< each that occurs, sorted
};
using OutlinePtr = std::shared_ptr<const Outline>;
OutlinePtr outlineOf(const LibraryPtr& library);

/// An outline under a project's rules.
struct Survey {
    OutlinePtr outline;
    BindingPtr binding;
    std::vector<Summary> tallies; ///< by node: itself and all below it
    Summary summary;

    const Forest& forest() const { return outline->forest; }
    const Api& api(int node) const { return *outline->apis[node]; }
    const Decl& decl(int node) const { return graphOf(*outline->library)[api(node).decl]; }
    const Verdict& verdict(int node) const { return verdictOf(*binding, api(node).decl); }
    /// Both give Forest::root for what is not in the outline.
    /// Whether it is an API that is excluded or skipped.
    bool isMissing(int node) const;
    int nodeOf(DeclId declaration) const;
    int nodeOf(const std::string& id) const;
};
Survey surveyOf(const OutlinePtr& outline, const BindingPtr& binding);

/// A bound API's own C# name, such as "Add", without lowering it. For a module, its namespace.
/// Empty for a constructor, an indexer or an operator.
std::string_view csharpNameOf(const Survey& survey, int node);
/// Empty but for a module and what stands at its top level.
std::string_view csharpNamespaceOf(const Survey& survey, int node);

/// The words of a search, all of which a text must hold. ASCII letters match in either case.
class SearchWords {
public:
    explicit SearchWords(std::string_view text);
    bool areIn(std::string_view text) const;

private:
    std::vector<std::string> m_words;
};

struct Query {
    std::string text; ///< looked for in the Swift and C# names; with a dot, in the whole id
    std::string kind;
    std::optional<Status> status;
    std::string reason; ///< the root cause's, as in Reason

    bool operator==(const Query&) const = default;
};
std::vector<int> search(const Survey& survey, const Query& query);

/// The API, the need that took it along, and so on to the root cause.
std::vector<int> causesOf(const Survey& survey, int node);

struct Reason {
    Status status = Status::Skipped;
    std::string text;
    int count = 0;
};
/// The root causes of all that is not bound, the costliest first.
std::vector<Reason> reasonsOf(const Survey& survey);

/// What an exclusion loses besides the chosen APIs and their members.
std::vector<int> takenAlong(const Survey& before, const Survey& after, const std::vector<int>& chosen);

/// The APIs whose declarations name this type.
std::vector<int> usagesOf(const Survey& survey, int type);

/// What a dotted Swift or C# name means in the code of the API `context`. Forest::root if it is not the library's.
int definitionOf(const Survey& survey, int context, const std::string& name);

/// The exports of a wrapper library that `build` made.
Result<Inventory> wrapperInventory(const std::string& path);

/// Another version of a project's library: a project file as it is, bare inputs with this project's rules and settings.
Project underRulesOf(Project other, const Project& project);
/// Whether a library that was opened for one project serves the other.
bool haveSameInputs(Project left, Project right);
/// Whether they say the same, wherever they are saved.
bool haveSameContent(Rule left, Rule right);
bool haveSameContent(const Project& left, const Project& right);

} // namespace martlet::browse
