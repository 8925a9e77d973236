#include "model/queries.h"

#include "model/type_lookup.h"

#include <algorithm>
#include <unordered_set>

namespace martlet {
namespace {

bool hasConditions(const Decl& extension) {
    return std::ranges::any_of(extension.requirements,
                               [](const Requirement& requirement) { return !requirement.constraint.isSuppressed; });
}

/// Gathers all that a type inherits, the unconditional part first, so that it wins.
class Ancestry {
public:
    Ancestry(const Graph& graph, DeclId type) : m_graph(graph) {
        for (const bool isConditional : {false, true}) {
            for (DeclId level = type; level;) {
                addClauses(level, isConditional);
                const Decl& decl = graph[level];
                level = decl.kind == DeclKind::Class && decl.inheritsType ? decl.inherited[0].decl : DeclId{};
            }
        }
    }

    std::vector<Conformance> all;

private:
    void addClauses(DeclId type, bool isConditional) {
        if (!isConditional) {
            addClause(type, false);
            addImplicit(type);
        }
        for (const DeclId extension : m_graph.extensions[type.index])
            if (!m_graph[extension].isUnavailable && hasConditions(m_graph[extension]) == isConditional)
                addClause(extension, isConditional);
    }

    void addClause(DeclId holder, bool isConditional) {
        const Decl& decl = m_graph[holder];
        for (std::size_t index = decl.inheritsType ? 1 : 0; index < decl.inherited.size(); ++index)
            add(decl.inherited[index], holder, isConditional);
    }

    void addImplicit(DeclId type) {
        const Decl& decl = m_graph[type];
        const auto addNamed = [&](const std::string& path) {
            Type protocol = namedType(path);
            protocol.decl = m_graph.findType(path);
            add(protocol, type, false);
        };
        if (decl.kind == DeclKind::Actor)
            addNamed("_Concurrency.Actor");
        if (decl.kind != DeclKind::Enum)
            return;
        bool hasCase = false;
        bool hasPayload = false;
        for (const DeclId child : decl.children) {
            if (m_graph[child].kind == DeclKind::Case) {
                hasCase = true;
                hasPayload |= !m_graph[child].parameters.empty();
            }
        }
        if (hasCase && !hasPayload)
            addNamed("Swift.Hashable");
        if (decl.inheritsType)
            addNamed("Swift.RawRepresentable");
    }

    void add(const Type& protocol, DeclId holder, bool isConditional) {
        const auto addOne = [&](const Type& type) {
            if (!type.isSuppressed && m_seen.insert(type.name).second)
                all.push_back({type, holder, isConditional});
        };
        std::size_t next = all.size();
        addOne(protocol);
        for (; next < all.size(); ++next)
            if (const DeclId decl = all[next].protocol.decl; decl && m_graph[decl].kind == DeclKind::Protocol)
                std::ranges::for_each(m_graph[decl].inherited, addOne);
    }

    const Graph& m_graph;
    std::unordered_set<std::string> m_seen;
};

void addSignature(const Graph& graph, DeclId id, GenericSignature& signature) {
    const Decl& decl = graph[id];
    if (decl.kind == DeclKind::Extension) {
        if (decl.type.decl)
            addSignature(graph, decl.type.decl, signature);
    } else if (decl.parent) {
        addSignature(graph, decl.parent, signature);
    }
    if (decl.kind == DeclKind::Protocol) {
        signature.parameters.push_back({"Self"});
        signature.requirements.push_back({Requirement::Kind::Conforms, parameterType("Self"), declaredType(graph, id)});
    } else {
        signature.parameters.insert(signature.parameters.end(), decl.generics.begin(), decl.generics.end());
    }
    signature.requirements.insert(signature.requirements.end(), decl.requirements.begin(), decl.requirements.end());
}

} // namespace

std::vector<DeclId> membersOf(const Graph& graph, DeclId type) {
    std::vector<DeclId> members = graph[type].children;
    for (const DeclId extension : graph.extensions[type.index])
        members.insert(members.end(), graph[extension].children.begin(), graph[extension].children.end());
    return members;
}

DeclId selfTypeOf(const Graph& graph, DeclId decl) {
    if (isNominal(graph[decl].kind))
        return decl;
    return graph[decl].kind == DeclKind::Extension ? graph[decl].type.decl : graph[decl].owner;
}

Type declaredType(const Graph& graph, DeclId nominal) {
    const Decl& decl = graph[nominal];
    Type type = decl.owner ? declaredType(graph, decl.owner) : namedType(graph[decl.parent].path);
    appendComponent(type, decl.name, ownArguments(decl));
    type.decl = nominal;
    return type;
}

GenericSignature genericSignature(const Graph& graph, DeclId decl) {
    GenericSignature signature;
    addSignature(graph, decl, signature);
    return signature;
}

std::optional<Type> superclassOf(const Graph& graph, DeclId type) {
    const Decl& decl = graph[type];
    return decl.kind == DeclKind::Class && decl.inheritsType ? std::optional(decl.inherited[0]) : std::nullopt;
}

std::vector<Conformance> conformancesOf(const Graph& graph, DeclId type) {
    std::vector<Conformance> all = Ancestry(graph, type).all;
    std::erase_if(all, [&](const Conformance& conformance) {
        const Type& protocol = conformance.protocol;
        return protocol.decl ? graph[protocol.decl].kind != DeclKind::Protocol : protocol.name == "Swift.AnyObject";
    });
    return all;
}

bool refines(const Graph& graph, const Type& protocol, std::string_view base) {
    return protocol.name == base ||
           (protocol.decl && std::ranges::any_of(Ancestry(graph, protocol.decl).all, [&](const Conformance& inherited) {
                return inherited.protocol.name == base;
            }));
}

std::optional<Type> memberType(const Graph& graph, const Type& base, std::string_view name) {
    return TypeLookup(graph).member(base, name);
}

Type substitute(const Graph& graph, const Type& type,
                const std::function<std::optional<Type>(const Type&)>& replacement) {
    return TypeLookup(graph).substitute(type, replacement);
}

void forEachType(const Type& type, const std::function<void(const Type&)>& visit) {
    visit(type);
    for (const auto* list : {&type.children, &type.thrown})
        for (const Type& child : *list)
            forEachType(child, visit);
}

} // namespace martlet
