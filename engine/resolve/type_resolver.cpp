#include "resolve/type_resolver.h"

#include "model/diagnostic.h"

#include <algorithm>
#include <utility>

namespace martlet {
namespace {

constexpr std::string_view anyObject = "Swift.AnyObject";

std::string_view rootOf(std::string_view path) {
    return path.substr(0, path.find('.'));
}

/// Replaces a type with what it means, keeping what was said around it.
void replace(Type& written, Type meaning) {
    takePosition(meaning, written);
    meaning.isSuppressed |= written.isSuppressed;
    for (std::string& attribute : written.attributes)
        if (meaning.kind == TypeKind::Function && std::ranges::count(meaning.attributes, attribute) == 0)
            meaning.attributes.push_back(std::move(attribute));
    written = std::move(meaning);
}

/// Moves a protocol into an Existential, leaving its position outside.
void box(Type& protocol) {
    Type existential{.kind = TypeKind::Existential};
    takePosition(existential, protocol);
    takePosition(protocol, {});
    existential.children.push_back(std::move(protocol));
    protocol = std::move(existential);
}

} // namespace

TypeResolver::TypeResolver(Graph& graph, const Scopes& scopes)
    : m_graph(graph), m_scopes(scopes), m_lookup(graph), m_aliases(graph.decls.size()) {
    m_lookup.prepare = [this](DeclId id) { return resolveAlias(id); };
    for (const Module& module : graph.modules)
        m_lookup.budget += module.source->size();
}

void TypeResolver::resolve(Type& type, DeclId scope) {
    resolveAny(type, scope, false);
}

std::vector<Type> TypeResolver::resolveConstraints(std::vector<Type> written, DeclId scope) {
    std::vector<Type> all;
    for (Type& type : written) {
        resolveAny(type, scope, true);
        if (type.kind != TypeKind::Existential) {
            all.push_back(std::move(type));
            continue;
        }
        for (Type& part : type.children) {
            part.isSuppressed |= type.isSuppressed;
            all.push_back(std::move(part));
        }
    }
    std::unordered_set<std::string> seen;
    const bool mayRepeat = all.size() > 1;
    std::erase_if(all, [&](const Type& type) {
        return type.kind != TypeKind::Named || (mayRepeat && !seen.insert(type.name).second);
    });
    return all;
}

void TypeResolver::resolveRequirements(DeclId id) {
    // Each is put back when it is resolved, since the later ones may need it.
    std::vector<Requirement>& resolved = m_graph.decls[id.index].requirements;
    for (Requirement& requirement : std::exchange(resolved, {})) {
        resolve(requirement.subject, id);
        if (requirement.kind == Requirement::Kind::SameType) {
            resolve(requirement.constraint, id);
            resolved.push_back(std::move(requirement));
            continue;
        }
        for (Type& constraint : resolveConstraints({std::move(requirement.constraint)}, id))
            resolved.push_back({Requirement::Kind::Conforms, requirement.subject, std::move(constraint)});
    }
}

bool TypeResolver::resolveAlias(DeclId id) {
    if (m_aliases[id.index] == State::Waiting) {
        m_aliases[id.index] = State::UnderWay;
        const DeclId user = m_lookup.module;
        resolveRequirements(id);
        resolve(m_graph.decls[id.index].type, id);
        m_lookup.module = user;
        m_aliases[id.index] = State::Done;
    }
    return m_aliases[id.index] == State::Done;
}

void TypeResolver::resolveAny(Type& type, DeclId scope, bool isConstraint) {
    if (++m_depth > limits::nesting + 1)
        failAt(m_graph, scope,
               "types and aliases are nested deeper than the limit of " + std::to_string(limits::nesting));
    if (type.kind == TypeKind::Existential || type.kind == TypeKind::Opaque) {
        type.children = resolveConstraints(std::move(type.children), scope);
    } else if (!type.decl) {
        for (auto* list : {&type.children, &type.thrown})
            for (Type& child : *list)
                resolve(child, scope);
        m_lookup.module = m_graph[scope].module;
        if (type.kind == TypeKind::Named)
            resolveNamed(type, scope, isConstraint);
        else if (type.kind == TypeKind::Member)
            replace(type, memberOf(std::move(type.children[0]), {type.name}, scope));
    }
    --m_depth;
}

void TypeResolver::resolveNamed(Type& type, DeclId scope, bool isConstraint) {
    if (type.name == "AnyObject" || type.name == anyObject) {
        type.name = anyObject;
    } else if (!resolveQualified(type, scope)) {
        std::vector<Component> path;
        auto argument = type.children.cbegin();
        for (std::string_view rest = type.name; !rest.empty();) {
            const std::string_view name = rootOf(rest);
            rest.remove_prefix(std::min(name.size() + 1, rest.size()));
            const std::ptrdiff_t left = type.children.cend() - argument;
            const std::ptrdiff_t stated =
                path.size() < type.argumentCounts.size() ? type.argumentCounts[path.size()] : 0;
            const std::ptrdiff_t count = rest.empty() ? left : std::min(stated, left);
            path.push_back({name, {argument, argument + count}});
            argument += count;
        }
        try {
            if (std::optional<Type> meaning = resolvePath(path, scope, isConstraint))
                replace(type, std::move(*meaning));
        } catch (const Failure& failure) {
            if (!failure.diagnostics[0].file.empty())
                throw;
            failAt(m_graph, scope, failure.what());
        }
    }
    if (type.kind == TypeKind::Named &&
        (type.decl ? m_graph[type.decl].kind == DeclKind::Protocol : type.name == anyObject))
        box(type);
}

/// The usual case, in one look-up: the full name of a nominal type, with all its arguments.
bool TypeResolver::resolveQualified(Type& type, DeclId scope) const {
    const DeclId decl = m_graph.findType(type.name, m_graph[scope].module);
    if (!decl || !isNominal(m_graph[decl].kind) || m_scopes.genericParameter(scope, rootOf(type.name)))
        return false;
    std::size_t parameters = 0;
    for (DeclId level = decl; level; level = m_graph[level].owner)
        parameters += m_graph[level].generics.size();
    if (parameters != type.children.size() && m_graph[decl].kind != DeclKind::Protocol)
        return false;
    type.decl = decl;
    return true;
}

std::optional<Type> TypeResolver::resolvePath(const std::vector<Component>& path, DeclId scope, bool isConstraint) {
    const Component& root = path[0];
    const bool isAlone = path.size() == 1;
    std::size_t next = 1;
    std::optional<Type> type;
    if (root.name == "Self") {
        type = selfType(scope, !isAlone);
    } else if (const GenericParameter* parameter = m_scopes.genericParameter(scope, root.name)) {
        type = parameterType(parameter->name);
    } else if (const DeclId decl = isAlone ? DeclId{} : m_scopes.inModule(root.name, path[1].name)) {
        type = m_lookup.instantiate(decl, {}, path[next++].arguments);
    } else if ((type = unqualified(root, scope))) {
        // In `Network.NWPath` the root is a module, even where a type has its name.
        if (!isAlone && type->decl && root.arguments.empty() && !m_lookup.member(*type, path[1].name) &&
            (m_scopes.isModule(root.name) || m_graph.moduleOf(type->decl).role != ModuleRole::Prelude))
            return {};
    } else if (!isConstraint && root.arguments.empty() && isForeignParameter(root.name, scope, isAlone)) {
        type = parameterType(std::string(root.name));
    }
    for (; type && next < path.size(); ++next)
        type = memberOf(std::move(*type), path[next], scope);
    return type;
}

std::optional<Type> TypeResolver::selfType(DeclId scope, bool isBase) const {
    if (m_graph[scope].kind == DeclKind::Module)
        return {};
    const DeclId nominal = selfTypeOf(m_graph, scope);
    const DeclKind kind = nominal ? m_graph[nominal].kind : DeclKind::Protocol;
    if (kind == DeclKind::Protocol || (kind == DeclKind::Class && !isBase))
        return parameterType("Self");
    return declaredType(m_graph, nominal);
}

std::optional<Type> TypeResolver::unqualified(const Component& component, DeclId scope) {
    for (DeclId level = m_scopes.isMemberType(component.name) ? scope : DeclId{}; level;
         level = m_graph[level].parent) {
        const Decl& decl = m_graph[level];
        if (!isNominal(decl.kind) && decl.kind != DeclKind::Extension)
            continue;
        const Type base = isNominal(decl.kind) ? declaredType(m_graph, level) : decl.type;
        if (std::optional<Type> found = m_lookup.member(base, component.name, component.arguments))
            return found;
        // `where Self: Identifiable` brings that protocol's names into scope too.
        for (const Requirement& requirement : decl.requirements)
            if (requirement.kind == Requirement::Kind::Conforms && requirement.subject.name == "Self" &&
                requirement.constraint.decl)
                if (std::optional<Type> found =
                        m_lookup.member(requirement.constraint, component.name, component.arguments))
                    return found;
    }
    const DeclId decl = m_scopes.topLevel(scope, component.name);
    return decl ? m_lookup.instantiate(decl, {}, component.arguments) : std::nullopt;
}

/// An extension of a type that the graph lacks may use that type's generic parameters. An interface qualifies
/// every other name, so a bare one that means nothing else is one of them.
bool TypeResolver::isForeignParameter(std::string_view name, DeclId scope, bool standsAlone) const {
    while (scope && m_graph[scope].kind != DeclKind::Extension)
        scope = m_graph[scope].parent;
    if (!scope || m_graph[scope].type.decl)
        return false;
    return standsAlone || std::ranges::any_of(m_graph[scope].requirements, [&](const Requirement& requirement) {
               return requirement.subject.name == name;
           });
}

Type TypeResolver::memberOf(Type base, const Component& component, DeclId scope) {
    if (base.kind == TypeKind::Existential && base.children.size() == 1)
        base = Type(base.children[0]);
    if (base.kind == TypeKind::Named) {
        if (std::optional<Type> found = m_lookup.member(base, component.name, component.arguments))
            return std::move(*found);
        appendComponent(base, component.name, component.arguments);
        return base;
    }
    if (m_scopes.isProtocolAlias(component.name))
        if (std::optional<Type> found = protocolAlias(base, component, scope))
            return std::move(*found);
    return wrappedType(TypeKind::Member, std::move(base), std::string(component.name));
}

/// What `T.Name` means if one of T's protocols has an alias of that name, and none an associated type.
std::optional<Type> TypeResolver::protocolAlias(const Type& base, const Component& component, DeclId scope) {
    DeclId alias;
    for (const Requirement& requirement : genericSignature(m_graph, scope).requirements) {
        if (requirement.kind != Requirement::Kind::Conforms || !requirement.constraint.decl ||
            requirement.subject != base)
            continue;
        const DeclId found = m_lookup.protocolMember(requirement.constraint.decl, component.name);
        if (found && m_graph[found].kind == DeclKind::AssociatedType)
            return {};
        if (found && m_graph[found].kind == DeclKind::TypeAlias)
            alias = found;
    }
    return alias ? m_lookup.expandFor(base, alias, component.arguments) : std::nullopt;
}

} // namespace martlet
