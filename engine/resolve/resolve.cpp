#include "resolve/resolve.h"

#include "model/limits.h"
#include "model/text.h"
#include "parse/parse.h"
#include "resolve/ids.h"
#include "resolve/prelude.h"
#include "resolve/type_resolver.h"

#include <algorithm>

namespace martlet {
namespace {

bool holdsMembers(const Decl& decl) {
    return isNominal(decl.kind) || decl.kind == DeclKind::Extension;
}

/// The passes over a parsed graph. Each may look up what the earlier ones resolved.
class Resolution {
public:
    Resolution(Graph& graph, const Job& job) : m_graph(graph), m_job(job), m_scopes(graph), m_types(graph, m_scopes) {}

    void run() {
        enterDeclarations();
        forEachDecl(&Resolution::resolveInheritance);
        forEachDecl(&Resolution::findInheritedType);
        forEachDecl(&Resolution::checkInheritance);
        m_types.forgetConformances();
        forEachDecl(&Resolution::resolveWhereClause);
        m_types.forgetConformances();
        forEachDecl(&Resolution::resolveSignature);
        forEachDecl(&Resolution::checkStorage);
    }

private:
    void forEachDecl(void (Resolution::*pass)(DeclId, Decl&)) {
        for (DeclId id{0}; id.index < m_graph.decls.size(); ++id.index) {
            m_job.checkCancelled();
            (this->*pass)(id, m_graph.decls[id.index]);
        }
    }

    void enterDeclarations() {
        std::vector<std::pair<std::ptrdiff_t, DeclId>> extensions;
        for (const Module& module : m_graph.modules) {
            for (const DeclId id : m_graph[module.decl].children) {
                if (m_graph[id].kind != DeclKind::Extension) {
                    m_scopes.enter(id);
                    continue;
                }
                const std::string_view path = m_graph[id].type.name;
                const bool isQualified = m_scopes.isModule(path.substr(0, path.find('.')));
                extensions.emplace_back(std::ranges::count(path, '.') + !isQualified, id);
            }
        }
        // An extension may declare the type that a longer one extends.
        std::ranges::sort(extensions);
        for (const auto& [length, id] : extensions) {
            bindExtension(m_graph.decls[id.index]);
            m_scopes.enter(id);
        }
        for (std::vector<DeclId>& list : m_graph.extensions)
            std::ranges::sort(list);
    }

    /// `extension Array<Int>` becomes `extension Array<Element> where Element == Int`.
    void bindExtension(Decl& extension) {
        Type type = extension.type;
        m_types.resolve(type, extension.module);
        if (type.kind == TypeKind::Existential && type.children.size() == 1)
            type = Type(type.children[0]);
        if (!type.decl) {
            if (type.kind == TypeKind::Named)
                extension.type = std::move(type);
            return;
        }
        extension.type = declaredType(m_graph, type.decl);
        std::vector<Type> subjects = extension.type.children;
        if (m_graph[type.decl].kind == DeclKind::Protocol)
            for (const GenericParameter& primary : m_graph[type.decl].generics)
                subjects.push_back(wrappedType(TypeKind::Member, parameterType("Self"), primary.name));
        for (std::size_t index = 0; index < subjects.size() && index < type.children.size(); ++index)
            if (subjects[index] != type.children[index])
                extension.requirements.push_back({Requirement::Kind::SameType, subjects[index], type.children[index]});
    }

    void resolveInheritance(DeclId id, Decl& decl) {
        if (decl.kind == DeclKind::Protocol) {
            // `protocol P where Self: Q` is `protocol P: Q`.
            std::erase_if(decl.requirements, [&](const Requirement& requirement) {
                const bool isRefinement =
                    requirement.kind == Requirement::Kind::Conforms && requirement.subject.name == "Self";
                if (isRefinement)
                    decl.inherited.push_back(requirement.constraint);
                return isRefinement;
            });
        }
        if (!decl.inherited.empty())
            decl.inherited = m_types.resolveConstraints(decl.inherited, id);
    }

    /// Where the graph lacks the first inherited type, the declaration itself shows whether that is a protocol.
    void findInheritedType(DeclId /*id*/, Decl& decl) {
        const bool isClass = decl.kind == DeclKind::Class;
        if ((!isClass && decl.kind != DeclKind::Enum) || decl.inherited.empty())
            return;
        const Type& first = decl.inherited[0];
        if (first.decl) {
            decl.inheritsType = m_graph[first.decl].kind == (isClass ? DeclKind::Class : DeclKind::Struct);
            return;
        }
        decl.inheritsType =
            decl.attribute("_inheritsConvenienceInitializers") || (isClass && decl.attribute("objc")) ||
            std::ranges::any_of(decl.children, [&](DeclId child) {
                const Decl& member = m_graph[child];
                return isClass ? member.isOverride : member.name == "RawValue" && member.type.name == first.name;
            });
    }

    void checkInheritance(DeclId id, Decl& decl) {
        if (decl.kind == DeclKind::Class || decl.kind == DeclKind::Protocol)
            heightOf(id, 0);
    }

    void checkStorage(DeclId id, Decl& decl) {
        if (decl.kind == DeclKind::Struct)
            heightOf(id, 0);
    }

    /// What a class or a protocol inherits, or what a struct stores.
    std::vector<DeclId> linksOf(const Decl& decl) const {
        std::vector<DeclId> links;
        for (const Type& type : decl.inherited)
            links.push_back(type.decl);
        if (decl.kind == DeclKind::Struct)
            for (const DeclId child : decl.children)
                if (m_graph[child].isStored && !m_graph[child].isStatic)
                    links.push_back(m_graph[child].type.decl);
        return links;
    }

    /// The length of the longest chain of classes, protocols or structs from this one. Later stages walk such chains.
    std::size_t heightOf(DeclId id, std::size_t below) {
        const Decl& decl = m_graph[id];
        std::size_t& height = m_heights[id.index];
        if (height == underWay && decl.kind == DeclKind::Class)
            failAt(m_graph, id, cat("the class '", decl.name, "' inherits from itself"));
        if (height != 0)
            return height == underWay ? 0 : height;
        height = underWay;
        std::size_t above = 0;
        for (const DeclId link : linksOf(decl))
            if (link && m_graph[link].kind == decl.kind && below <= limits::inheritance)
                above = std::max(above, heightOf(link, below + 1));
        if (below + above > limits::inheritance)
            failAt(m_graph, id,
                   cat(decl.kind == DeclKind::Struct ? "storage" : "inheritance", " is deeper than the limit of ",
                       std::to_string(limits::inheritance)));
        return height = above + 1;
    }

    void resolveWhereClause(DeclId id, Decl& decl) {
        if (holdsMembers(decl))
            m_types.resolveRequirements(id);
    }

    void resolveSignature(DeclId id, Decl& decl) {
        if (decl.kind == DeclKind::TypeAlias || decl.kind == DeclKind::AssociatedType) {
            m_types.resolveAlias(id);
        } else if (!holdsMembers(decl)) {
            m_types.resolveRequirements(id);
            for (Parameter& parameter : decl.parameters)
                m_types.resolve(parameter.type, id);
            for (Type& thrown : decl.thrown)
                m_types.resolve(thrown, id);
            m_types.resolve(decl.type, id);
        }
    }

    Graph& m_graph;
    const Job& m_job;
    Scopes m_scopes;
    TypeResolver m_types;
    static constexpr std::size_t underWay = SIZE_MAX;
    std::vector<std::size_t> m_heights = std::vector<std::size_t>(m_graph.decls.size());
};

} // namespace

Graph loadGraphFromText(std::vector<InterfaceText> inputs, const Job& job) {
    Graph graph;
    // Declarations are slow to move, and few interfaces have more than this.
    constexpr std::size_t bytesForEach = 80;
    constexpr std::size_t inPrelude = 1000;
    std::size_t expected = inPrelude;
    for (const InterfaceText& input : inputs)
        expected += input.text.size() / bytesForEach;
    graph.decls.reserve(std::min(expected, limits::declarations));
    int done = 0;
    for (InterfaceText& input : inputs) {
        job.progress({"parse", input.path, done++, static_cast<int>(inputs.size())});
        parseInterface(graph, std::move(input.path), std::move(input.text), input.role, job);
    }
    addPrelude(graph, job);
    job.progress({"resolve"});
    Resolution(graph, job).run();
    assignIds(graph);
    return graph;
}

} // namespace martlet
