#include "facade/browse.h"

#include "facade/state.h"
#include "model/mentioned_types.h"
#include "model/queries.h"
#include "model/text.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace martlet::browse {
namespace {

char folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// A bound type may have a cause too: the API that brought it back.
int causeOfLoss(const Survey& survey, int node) {
    return survey.verdict(node).status == Status::Bound ? Forest::root : survey.nodeOf(survey.verdict(node).cause);
}

/// By node, the end of its chain of causes. Each link is followed once, however long the chains are.
std::vector<int> rootCausesOf(const Survey& survey) {
    std::vector<int> roots(survey.forest().size(), Forest::root);
    std::vector<int> chain;
    for (int start = 0; start < survey.forest().size(); ++start) {
        int end = start;
        for (int node = start; node != Forest::root; node = causeOfLoss(survey, node)) {
            if (roots[node] != Forest::root) {
                end = roots[node];
                break;
            }
            end = roots[node] = node;
            chain.push_back(node);
        }
        for (const int node : chain)
            roots[node] = end;
        chain.clear();
    }
    return roots;
}

bool mentions(const Decl& decl, DeclId target) {
    bool isFound = false;
    forEachTypeIn(decl, [&](const Type& type) { isFound |= type.decl == target; });
    return isFound;
}

} // namespace

OutlinePtr outlineOf(const LibraryPtr& library) {
    const Graph& graph = graphOf(*library);
    Outline outline{.library = library, .nodeByDecl = std::vector<int>(graph.decls.size(), Forest::root)};
    std::set<std::string> kinds;
    for (const Api& api : apisOf(*library)) {
        outline.apis.push_back(&api);
        if (graph[api.decl].isApi)
            kinds.insert(api.kind);
    }
    outline.kinds.assign(kinds.begin(), kinds.end());

    const auto place = [&](const Api* api) -> std::tuple<int, std::string_view, const Api*> {
        if (!api->parent)
            return {0, {}, api};
        if (graph[api->parent].kind != DeclKind::Module)
            return {3, {}, api};
        return {isNominal(graph[api->decl].kind) ? 1 : 2, api->title, api};
    };
    std::ranges::sort(outline.apis, {}, place);

    std::vector<int> parents;
    for (const Api* api : outline.apis) {
        outline.nodeByDecl[api->decl.index] = static_cast<int>(parents.size());
        parents.push_back(api->parent ? outline.nodeByDecl[api->parent.index] : Forest::root);
    }
    outline.forest = Forest(parents);
    return std::make_shared<const Outline>(std::move(outline));
}

bool Survey::isMissing(int node) const {
    return node != Forest::root && decl(node).isApi && verdict(node).status != Status::Bound;
}

int Survey::nodeOf(DeclId declaration) const {
    return declaration ? outline->nodeByDecl[declaration.index] : Forest::root;
}

int Survey::nodeOf(const std::string& id) const {
    return nodeOf(graphOf(*outline->library).find(id));
}

Survey surveyOf(const OutlinePtr& outline, const BindingPtr& binding) {
    Survey survey{outline, binding, std::vector<Summary>(outline->apis.size())};
    for (int node = outline->forest.size() - 1; node >= 0; --node) {
        if (survey.decl(node).isApi)
            survey.tallies[node].add(survey.verdict(node).status);
        const int parent = outline->forest.parentOf(node);
        (parent == Forest::root ? survey.summary : survey.tallies[parent]).add(survey.tallies[node]);
    }
    return survey;
}

std::string_view csharpNameOf(const Survey& survey, int node) {
    if (survey.decl(node).kind == DeclKind::Module)
        return survey.binding->names[survey.api(node).decl.index].csharpNamespace;
    if (survey.verdict(node).status != Status::Bound)
        return {};
    return survey.binding->names[survey.api(node).decl.index].name;
}

std::string_view csharpNamespaceOf(const Survey& survey, int node) {
    const Decl& decl = survey.decl(node);
    if (decl.kind != DeclKind::Module && decl.parent != decl.module)
        return {};
    return namespaceOf(graphOf(*survey.outline->library), survey.binding->names, survey.api(node).decl);
}

SearchWords::SearchWords(std::string_view text) : m_words(1) {
    for (const char letter : text) {
        if (letter == ' ')
            m_words.emplace_back();
        else
            m_words.back() += folded(letter);
    }
    std::erase(m_words, "");
}

bool SearchWords::areIn(std::string_view text) const {
    return std::ranges::all_of(
        m_words, [&](const std::string& word) { return !std::ranges::search(text, word, {}, folded).empty(); });
}

std::vector<int> search(const Survey& survey, const Query& query) {
    const SearchWords words(query.text);
    const bool isQualified = query.text.find('.') != std::string::npos;
    const std::vector<int> roots = query.reason.empty() ? std::vector<int>() : rootCausesOf(survey);
    std::vector<int> matches;
    for (int node = 0; node < survey.forest().size(); ++node) {
        const Api& api = survey.api(node);
        if (!survey.decl(node).isApi || (!query.kind.empty() && api.kind != query.kind) ||
            (query.status && survey.verdict(node).status != query.status) ||
            (!query.reason.empty() && survey.verdict(roots[node]).reason != query.reason))
            continue;
        if (isQualified ? words.areIn(survey.decl(node).id)
                        : words.areIn(api.title) || words.areIn(csharpNameOf(survey, node)))
            matches.push_back(node);
    }
    return matches;
}

std::vector<int> causesOf(const Survey& survey, int node) {
    std::vector<int> chain;
    for (std::set<int> seen; node != Forest::root && seen.insert(node).second; node = causeOfLoss(survey, node))
        chain.push_back(node);
    return chain;
}

std::vector<Reason> reasonsOf(const Survey& survey) {
    const std::vector<int> roots = rootCausesOf(survey);
    std::map<std::pair<Status, std::string_view>, int> counts;
    for (int node = 0; node < survey.forest().size(); ++node) {
        if (survey.isMissing(node))
            ++counts[{survey.verdict(node).status, survey.verdict(roots[node]).reason}];
    }
    std::vector<Reason> reasons;
    reasons.reserve(counts.size());
    for (const auto& [key, count] : counts)
        reasons.push_back({key.first, std::string(key.second), count});
    std::ranges::sort(reasons, [](const Reason& left, const Reason& right) {
        return std::tie(right.count, left.text, left.status) < std::tie(left.count, right.text, right.status);
    });
    return reasons;
}

std::vector<int> takenAlong(const Survey& before, const Survey& after, const std::vector<int>& chosen) {
    const Forest& forest = before.forest();
    std::vector<bool> isChosen(forest.size());
    for (const int node : chosen)
        isChosen[node] = true;
    std::vector<int> lost;
    for (int node = 0; node < forest.size(); ++node) {
        if (forest.parentOf(node) != Forest::root && isChosen[forest.parentOf(node)])
            isChosen[node] = true;
        if (!isChosen[node] && before.decl(node).isApi && before.verdict(node).status == Status::Bound &&
            after.verdict(node).status != Status::Bound)
            lost.push_back(node);
    }
    return lost;
}

std::vector<int> usagesOf(const Survey& survey, int type) {
    const Graph& graph = graphOf(*survey.outline->library);
    const DeclId target = survey.api(type).decl;
    std::vector<int> usages;
    for (int node = 0; node < survey.forest().size(); ++node) {
        const auto conformsThere = [&](DeclId extension) {
            return std::ranges::count(graph[extension].inherited, target, &Type::decl) > 0;
        };
        if (mentions(survey.decl(node), target) ||
            std::ranges::any_of(graph.extensions[survey.api(node).decl.index], conformsThere))
            usages.push_back(node);
    }
    return usages;
}

int definitionOf(const Survey& survey, int context, const std::string& name) {
    for (int scope = context; scope != Forest::root; scope = survey.forest().parentOf(scope)) {
        if (const int node = survey.nodeOf(cat(survey.decl(scope).id, ".", name)); node != Forest::root)
            return node;
    }
    if (const int node = survey.nodeOf(name); node != Forest::root)
        return node;
    const Graph& graph = graphOf(*survey.outline->library);
    const Names& names = survey.binding->names;
    const std::string ending = cat(".", name);
    for (int node = 0; node < survey.forest().size(); ++node) {
        if (!isNominal(survey.decl(node).kind))
            continue;
        const DeclId type = survey.api(node).decl;
        const std::string csharp = cat(".", namespaceOf(graph, names, type), ".", nestedName(graph, names, type));
        if (survey.decl(node).id.ends_with(ending) || csharp.ends_with(ending))
            return node;
    }
    return Forest::root;
}

Result<Inventory> wrapperInventory(const std::string& path) {
    return guarded([&] { return readInventory(path); });
}

Project underRulesOf(Project other, const Project& project) {
    if (!other.file.empty())
        return other;
    Project ruled = project;
    ruled.inputs = std::move(other.inputs);
    return ruled;
}

bool haveSameInputs(Project left, Project right) {
    for (Project* project : {&left, &right}) {
        project->file.clear();
        project->namespaces.clear();
        project->rules.clear();
    }
    return left == right;
}

bool haveSameContent(Rule left, Rule right) {
    left.line = left.column = right.line = right.column = 0;
    return left == right;
}

bool haveSameContent(const Project& left, const Project& right) {
    return haveSameInputs(left, right) && left.namespaces == right.namespaces &&
           std::ranges::equal(left.rules, right.rules,
                              [](const Rule& one, const Rule& other) { return haveSameContent(one, other); });
}

} // namespace martlet::browse
