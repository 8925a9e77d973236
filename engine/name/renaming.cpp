#include "convert/identifiers.h"
#include "lower/lowerer.h"
#include "model/diagnostic.h"
#include "model/text.h"
#include "name/names.h"

namespace martlet {
namespace {

/// Equal for the declarations that share one C# scope.
std::string scopeOf(const Graph& graph, const Names& names, DeclId api) {
    const Decl& decl = graph[api];
    if (isNominal(decl.kind))
        return names[api.index].container ? graph[names[api.index].container].path
                                          : "namespace " + namespaceOf(graph, names, api);
    if (graph[decl.parent].kind == DeclKind::Module)
        return "globals " + namespaceOf(graph, names, api);
    return decl.owner && graph[decl.owner].module == decl.module
               ? graph[decl.owner].path
               : cat(graph[decl.module].name, " ", graph[decl.parent].path);
}

/// The APIs by their scope and name.
class Directory {
public:
    Directory(const Graph& graph, const Names& names) : m_graph(graph), m_names(names), m_lowerer(graph, nullptr) {}

    /// Only the APIs that have one of these names are looked at.
    void fill(const std::unordered_set<std::string_view>& wanted) {
        for (DeclId id{0}; id.index < m_graph.decls.size(); ++id.index)
            if (m_graph[id].isApi && wanted.contains(m_names[id.index].name))
                m_apis.emplace(cat(scopeOf(m_graph, m_names, id), " ", m_names[id.index].name), id);
    }

    std::string problemWith(DeclId api, std::string_view name) {
        const Decl& decl = m_graph[api];
        const DeclId outer = isNominal(decl.kind) ? m_names[api.index].container : decl.owner;
        if (!isCSharpIdentifier(name) || name.starts_with("__"))
            return cat("'", name, "' is not a valid C# name");
        if (outer && name == m_names[outer.index].name)
            return cat("a member cannot have the name of its type, '", name, "'");
        if (outer ? isReservedMemberName(name) : name == "Globals")
            return cat("Martlet generates a '", name, "' there itself");
        const auto [first, last] = m_apis.equal_range(cat(scopeOf(m_graph, m_names, api), " ", name));
        for (auto other = first; other != last; ++other)
            if (collides(api, other->second))
                return cat("'", name, "' is already the C# name of ", m_graph[other->second].id);
        if (isNominal(decl.kind))
            for (const DeclId member : membersOf(m_graph, api))
                if (m_graph[member].isApi && m_names[member.index].name == name)
                    return cat("'", name, "' is already the C# name of its member ", m_graph[member].id);
        return {};
    }

private:
    bool collides(DeclId api, DeclId other) {
        const std::string& key = m_names[api.index].overloadKey;
        const std::string& otherKey = m_names[other.index].overloadKey;
        return other != api && m_lowerer.counterpart(api) != other &&
               (key.empty() || otherKey.empty() || key == otherKey);
    }

    const Graph& m_graph;
    const Names& m_names;
    Lowerer m_lowerer;
    std::unordered_multimap<std::string, DeclId> m_apis;
};

} // namespace

std::string whyNotNamespace(std::string_view text) {
    if (text == "Martlet" || text.starts_with("Martlet."))
        return "the namespace Martlet is the runtime's";
    for (std::string_view rest = text;;) {
        const std::size_t dot = rest.find('.');
        if (!isCSharpIdentifier(rest.substr(0, dot)))
            return cat("'", text, "' is not a valid C# namespace");
        if (dot == std::string_view::npos)
            return {};
        rest.remove_prefix(dot + 1);
    }
}

std::string whyNotName(const Graph& graph, const Names& names, DeclId api, std::string_view text) {
    Directory directory(graph, names);
    directory.fill({text});
    return directory.problemWith(api, text);
}

Names withRenamings(const Graph& graph, const Names& settled, const std::vector<Renaming>& renamings) {
    Names names = settled;
    std::vector<Diagnostic> errors;
    std::vector<DeclId> moved;
    bool movesModule = false;
    for (DeclId id{0}; id.index < renamings.size(); ++id.index) {
        const Renaming& renaming = renamings[id.index];
        if (!renaming.csharpNamespace.empty()) {
            if (std::string problem = whyNotNamespace(renaming.csharpNamespace); !problem.empty())
                errors.push_back({.message = std::move(problem), .api = graph[id].id});
            names[id.index].csharpNamespace = renaming.csharpNamespace;
            movesModule |= graph[id].kind == DeclKind::Module;
        }
        if (!renaming.name.empty())
            names[id.index].name = renaming.name;
        if (graph[id].isApi && (!renaming.name.empty() || !renaming.csharpNamespace.empty()))
            moved.push_back(id);
    }
    // Two modules in one namespace may both have a type of some name.
    for (DeclId id{0}; movesModule && id.index < graph.decls.size(); ++id.index)
        if (graph[id].isApi && isNominal(graph[id].kind) && !names[id.index].container &&
            !renamings[graph[id].module.index].csharpNamespace.empty())
            moved.push_back(id);

    std::unordered_set<std::string_view> wanted;
    for (const DeclId api : moved)
        wanted.insert(names[api.index].name);
    Directory directory(graph, names);
    if (!moved.empty())
        directory.fill(wanted);
    for (const DeclId api : moved)
        if (std::string problem =
                names[api.index].name.empty() ? "" : directory.problemWith(api, names[api.index].name);
            !problem.empty())
            errors.push_back({.message = std::move(problem), .api = graph[api].id});
    if (!errors.empty())
        throw Failure(std::move(errors));
    return names;
}

} // namespace martlet
