#include "resolve/scopes.h"

#include "model/diagnostic.h"
#include "model/limits.h"
#include "model/queries.h"
#include "model/text.h"
#include "parse/platform.h"

#include <algorithm>

namespace martlet {
namespace {

bool isApiKind(DeclKind kind) {
    return kind != DeclKind::Module && kind != DeclKind::Extension && kind != DeclKind::TypeAlias &&
           kind != DeclKind::AssociatedType;
}

/// Of one module's declarations with the same path, the lowest stands for it.
int precedence(const Graph& graph, const Decl& decl) {
    const Decl& parent = graph[decl.parent];
    const bool isConditional = parent.kind == DeclKind::Extension && !parent.requirements.empty();
    return 4 * !decl.isVisible + 2 * (decl.kind == DeclKind::TypeAlias) + isConditional;
}

} // namespace

Scopes::Scopes(Graph& graph) : m_graph(graph) {
    graph.extensions.resize(graph.decls.size());
    for (const Module& module : graph.modules) {
        const auto [entry, isNew] = m_modules.try_emplace(module.name, &module);
        if (!isNew)
            throw Failure(module.path, cat("the module ", module.name, " is also in ", entry->second->path));
        Decl& decl = graph.decls[module.decl.index];
        decl.path = module.name;
        decl.module = module.decl;
        decl.isVisible = true;
    }
    const auto loaded = [&](const std::vector<std::string>& names) {
        std::vector<const Module*> modules;
        for (const std::string& name : names)
            if (const Module* module = m_modules[name])
                modules.push_back(module);
        return modules;
    };
    for (const Module& module : graph.modules)
        m_imports[&module] = {loaded(module.imports), loaded(module.reexports)};
    for (Decl& decl : graph.decls)
        if (decl.parent)
            decl.module = graph[decl.parent].module;
}

void Scopes::enter(DeclId id) {
    Decl& decl = m_graph.decls[id.index];
    const Decl& parent = m_graph[decl.parent];
    decl.owner = selfTypeOf(m_graph, decl.parent);
    decl.isVisible =
        parent.isVisible && decl.access != Access::Internal && !decl.isUnavailable && !decl.attribute("_spi");
    if (decl.kind == DeclKind::Extension) {
        decl.path = decl.type.name;
        if (decl.type.decl) {
            m_graph.extensions[decl.type.decl.index].push_back(id);
            decl.isVisible &= m_graph[decl.type.decl].isVisible;
        }
    }
    // The compiler's own names for a synthesized `==` are public, but no one's to call.
    decl.isApi = decl.isVisible && isApiKind(decl.kind) && !decl.name.starts_with("__derived_") &&
                 m_graph.moduleOf(id).role == ModuleRole::Bound;
    if (decl.isStatic && decl.owner && m_graph[decl.owner].kind != DeclKind::Class)
        decl.isFinal = false;
    if (decl.kind != DeclKind::Protocol)
        renameShadowing(id);
    if (isTypeDecl(decl.kind))
        addType(id);
    if (decl.path.size() > limits::pathBytes)
        failAt(m_graph, id,
               cat("the type's full name is longer than the limit of ", std::to_string(limits::pathBytes), " bytes"));
    for (const DeclId child : decl.children)
        enter(child);
}

void Scopes::addType(DeclId id) {
    Decl& decl = m_graph.decls[id.index];
    decl.path = cat(m_graph[decl.parent].path, ".", decl.name);
    // Extensions can nest types deeper than the text does.
    if (static_cast<std::size_t>(std::ranges::count(decl.path, '.')) > limits::nesting)
        failAt(m_graph, id, "declarations are nested deeper than the limit of " + std::to_string(limits::nesting));
    if (decl.kind == DeclKind::TypeAlias && decl.owner && m_graph[decl.owner].kind == DeclKind::Protocol)
        m_protocolAliases.insert(decl.name);
    const bool isTopLevel = decl.parent == decl.module;
    if (!isTopLevel)
        m_memberTypes.insert(decl.name);
    for (auto [entry, end] = m_graph.byPath.equal_range(decl.path); entry != end; ++entry) {
        if (m_graph[entry->second].module != decl.module)
            continue;
        if (precedence(m_graph, decl) < precedence(m_graph, m_graph[entry->second])) {
            if (isTopLevel)
                std::ranges::replace(m_topLevel[decl.name], DeclId(entry->second), id);
            entry->second = id;
        }
        return;
    }
    m_graph.byPath.emplace(decl.path, id);
    if (isTopLevel)
        m_topLevel[decl.name].push_back(id);
}

DeclId Scopes::outerScope(DeclId scope) const {
    return m_graph[scope].kind == DeclKind::Extension ? m_graph[scope].type.decl : m_graph[scope].parent;
}

void Scopes::renameShadowing(DeclId id) {
    std::vector<GenericParameter>& own = m_graph.decls[id.index].generics;
    std::size_t count = 0;
    for (DeclId scope = id; scope && !own.empty(); scope = outerScope(scope))
        count += m_graph[scope].generics.size();
    if (count > limits::listLength)
        failAt(m_graph, id,
               "there are more generic parameters than the limit of " + std::to_string(limits::listLength));
    const auto isDeclaredFrom = [&](DeclId scope, const std::string& name) {
        for (; scope; scope = outerScope(scope))
            if (m_graph[scope].kind != DeclKind::Protocol &&
                std::ranges::count(m_graph[scope].generics, name, &GenericParameter::name) > 0)
                return true;
        return false;
    };
    for (GenericParameter& parameter : own) {
        if (!isDeclaredFrom(outerScope(id), parameter.name))
            continue;
        m_writtenGenerics.try_emplace(id.index, own);
        int number = 1;
        while (isDeclaredFrom(id, parameter.name + std::to_string(number)))
            ++number;
        parameter.name += std::to_string(number);
    }
}

const GenericParameter* Scopes::genericParameter(DeclId scope, std::string_view name) const {
    for (; scope; scope = outerScope(scope)) {
        const Decl& decl = m_graph[scope];
        if (decl.generics.empty() || decl.kind == DeclKind::Protocol)
            continue;
        const auto renamed = m_writtenGenerics.find(scope.index);
        const auto& written = renamed == m_writtenGenerics.end() ? decl.generics : renamed->second;
        if (const auto found = std::ranges::find(written, name, &GenericParameter::name); found != written.end())
            return &decl.generics[found - written.begin()];
    }
    return nullptr;
}

DeclId Scopes::inModule(std::string_view module, std::string_view name) const {
    const auto found = m_modules.find(module);
    if (found == m_modules.end() || !found->second)
        return {};
    std::vector<const Module*> reached{found->second};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        if (const DeclId decl = m_graph.findType(cat(reached[next]->name, ".", name));
            decl && m_graph[decl].parent == m_graph[decl].module)
            return decl;
        for (const Module* other : m_imports.at(reached[next]).reexported)
            if (std::ranges::count(reached, other) == 0)
                reached.push_back(other);
    }
    return {};
}

/// Of the modules that offer a name to `user`, the nearest has it.
int Scopes::distance(const Module& user, const Module& module) const {
    if (&user == &module)
        return 0;
    if (module.name == "Swift")
        return 2;
    if (module.name == "FoundationEssentials")
        return user.role == ModuleRole::Prelude || parse::platformOf(user.target).isApple ? 5 : 3;
    if (module.role == ModuleRole::Prelude)
        return 4;
    return std::ranges::count(m_imports.at(&user).all, &module) > 0 ? 1 : 6;
}

DeclId Scopes::topLevel(DeclId scope, std::string_view name) const {
    const auto found = m_topLevel.find(name);
    if (found == m_topLevel.end())
        return {};
    const Module& user = m_graph.moduleOf(scope);
    return std::ranges::min(found->second, {}, [&](DeclId decl) {
        const Module& module = m_graph.moduleOf(decl);
        return std::pair(!m_graph[decl].isVisible && &module != &user, distance(user, module));
    });
}

void failAt(const Graph& graph, DeclId id, std::string message) {
    throw Failure(graph.moduleOf(id).path, std::move(message), graph[id].line, graph[id].column);
}

} // namespace martlet
