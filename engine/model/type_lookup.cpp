#include "model/type_lookup.h"

#include "model/diagnostic.h"
#include "model/text.h"

#include <algorithm>
#include <span>

namespace martlet {
namespace {

/// A pack stands for any number of arguments, so it has no single one.
std::optional<Type> argumentFor(const std::vector<GenericParameter>& parameters, std::span<const Type> arguments,
                                std::string_view name) {
    const auto found = std::ranges::find(parameters, name, &GenericParameter::name);
    if (found == parameters.end() || found->isPack)
        return {};
    auto index = static_cast<std::size_t>(found - parameters.begin());
    if (std::any_of(parameters.begin(), found, [](const GenericParameter& other) { return other.isPack; }))
        index += arguments.size() - parameters.size();
    return index < arguments.size() ? std::optional(arguments[index]) : std::nullopt;
}

/// Gives arguments to an alias that names a generic type or a protocol without them: `typealias List = Array`.
void applyArguments(Type& target, const std::vector<Type>& arguments) {
    Type& named = target.kind == TypeKind::Existential && target.children.size() == 1 ? target.children[0] : target;
    if (named.kind != TypeKind::Named)
        return;
    if (named.argumentCounts.empty()) {
        named.children.clear();
    } else {
        named.children.resize(named.children.size() - named.argumentCounts.back());
        named.argumentCounts.back() = static_cast<std::uint8_t>(arguments.size());
    }
    named.children.insert(named.children.end(), arguments.begin(), arguments.end());
}

} // namespace

std::vector<Type> ownArguments(const Decl& decl) {
    std::vector<Type> arguments;
    if (decl.kind == DeclKind::Protocol)
        return arguments;
    for (const GenericParameter& parameter : decl.generics) {
        Type type = parameterType(parameter.name);
        if (parameter.isPack)
            type = wrappedType(TypeKind::Pack, wrappedType(TypeKind::Pack, std::move(type), "each"), "repeat");
        arguments.push_back(std::move(type));
    }
    return arguments;
}

std::optional<Type> TypeLookup::member(const Type& base, std::string_view name, const std::vector<Type>& arguments) {
    if (base.kind != TypeKind::Named)
        return {};
    if (std::optional<Type> found = ownMember(base, name, arguments))
        return found;
    for (Type type = base; type.decl;) {
        const std::optional<Type> superclass = superclassOf(m_graph, type.decl);
        if (!superclass)
            break;
        type = substitute(*superclass, [&](const Type& part) {
            return part.kind == TypeKind::Parameter ? argumentOf(type, part.name) : std::nullopt;
        });
        if (std::optional<Type> found = ownMember(type, name, arguments))
            return found;
    }
    return base.decl ? witness(base, name, arguments) : std::nullopt;
}

std::optional<Type> TypeLookup::ownMember(const Type& base, std::string_view name, const std::vector<Type>& arguments) {
    if (const DeclId decl = m_graph.findType(cat(base.name, ".", name), module))
        if (std::optional<Type> found = instantiate(decl, base, arguments))
            return found;
    return argumentOf(base, name);
}

std::optional<Type> TypeLookup::witness(const Type& base, std::string_view name, const std::vector<Type>& arguments) {
    const DeclId decl = protocolMember(base.decl, name);
    if (!decl)
        return {};
    return m_graph[base.decl].kind == DeclKind::Protocol ? instantiate(decl, base, arguments)
                                                         : expandFor(base, decl, arguments);
}

DeclId TypeLookup::protocolMember(DeclId type, std::string_view name) {
    const auto [entry, isNew] = m_protocolMembers.try_emplace(cat(m_graph[type].path, ".", name));
    if (!isNew)
        return entry->second;
    const bool isProtocol = m_graph[type].kind == DeclKind::Protocol;
    const DeclKind preferred = isProtocol ? DeclKind::AssociatedType : DeclKind::TypeAlias;
    DeclId best = isProtocol ? m_graph.findType(entry->first, module) : DeclId{};
    for (const Conformance& conformance : conformances(type)) {
        if (best && m_graph[best].kind == preferred)
            break;
        const DeclId decl = m_graph.findType(cat(conformance.protocol.name, ".", name), module);
        if (!decl || isNominal(m_graph[decl].kind))
            continue;
        if (m_graph[decl].kind == preferred || (!best && (isProtocol || !isVoid(m_graph[decl].type))))
            best = decl;
    }
    return entry->second = best;
}

void TypeLookup::forgetConformances() {
    m_conformances.clear();
    m_protocolMembers.clear();
}

std::optional<Type> TypeLookup::instantiate(DeclId decl, const Type& base, const std::vector<Type>& arguments) {
    const Decl& found = m_graph[decl];
    if (found.kind == DeclKind::AssociatedType)
        return wrappedType(TypeKind::Member, parameterType("Self"), found.name);
    if (found.kind == DeclKind::TypeAlias)
        return expand(decl, base, nullptr, arguments);
    Type type =
        base.kind == TypeKind::Named ? namedType(base.name, base.children) : namedType(m_graph[found.module].name);
    type.argumentCounts = base.argumentCounts;
    appendComponent(type, found.name, arguments.empty() ? ownArguments(found) : arguments);
    type.decl = decl;
    return type;
}

std::optional<Type> TypeLookup::expandFor(const Type& self, DeclId decl, const std::vector<Type>& arguments) {
    return expand(decl, {}, &self, arguments);
}

std::optional<Type> TypeLookup::expand(DeclId decl, const Type& base, const Type* self,
                                       const std::vector<Type>& arguments) {
    // Defaults that refer to each other have no answer.
    if (m_depth >= limits::nesting / 4 || (prepare && !prepare(decl)))
        return {};
    const Decl& alias = m_graph[decl];
    charge(alias.type);
    ++m_depth;
    Type type = substitute(alias.type, [&](const Type& part) -> std::optional<Type> {
        if (part.kind != TypeKind::Parameter)
            return {};
        if (self && part.name == "Self")
            return *self;
        std::optional<Type> own = argumentFor(alias.generics, arguments, part.name);
        return own ? own : argumentOf(base, part.name);
    });
    --m_depth;
    if (alias.generics.empty() && !arguments.empty())
        applyArguments(type, arguments);
    if (depthOf(type) > limits::nesting)
        throw Failure({}, cat("the alias '", alias.name, "' expands to a type nested more than ",
                              std::to_string(limits::nesting), " deep"));
    return type;
}

std::optional<Type> TypeLookup::argumentOf(const Type& base, std::string_view name) const {
    std::span<const Type> arguments = base.children;
    std::size_t component = base.argumentCounts.size();
    for (DeclId level = base.decl; level && !arguments.empty(); level = m_graph[level].owner) {
        const std::size_t count = component == 0 ? arguments.size() : base.argumentCounts[--component];
        if (count > arguments.size())
            break;
        if (std::optional<Type> found = argumentFor(m_graph[level].generics, arguments.last(count), name))
            return found;
        arguments = arguments.first(arguments.size() - count);
    }
    return {};
}

Type TypeLookup::substitute(const Type& type, const Replacement& replacement) {
    // Replacing in place, in one copy, keeps this linear.
    const auto replaceIn = [&](const auto& self, Type& part) -> void {
        const auto put = [&](Type found) {
            charge(found);
            takePosition(found, part);
            part = std::move(found);
        };
        if (part.kind == TypeKind::Parameter || part.kind == TypeKind::Member)
            if (std::optional<Type> found = replacement(part))
                return put(std::move(*found));
        const bool wasAbstract = part.kind == TypeKind::Metatype && (part.children[0].kind == TypeKind::Parameter ||
                                                                     part.children[0].kind == TypeKind::Member);
        for (auto* list : {&part.children, &part.thrown})
            for (Type& child : *list)
                self(self, child);
        if (wasAbstract && part.children[0].kind == TypeKind::Existential)
            part.name = "Protocol";
        if (part.kind == TypeKind::Member)
            if (std::optional<Type> found = member(part.children[0], part.name))
                put(std::move(*found));
    };
    Type result = type;
    replaceIn(replaceIn, result);
    return result;
}

const std::vector<Conformance>& TypeLookup::conformances(DeclId type) {
    const auto [entry, isNew] = m_conformances.try_emplace(type.index);
    if (isNew)
        entry->second = conformancesOf(m_graph, type);
    return entry->second;
}

void TypeLookup::charge(const Type& type) {
    forEachType(type, [this](const Type& part) {
        // A long name takes as much room as several parts.
        const std::size_t cost = 1 + (part.name.size() + part.label.size()) / sizeof(Type) + part.attributes.size();
        if (cost > budget)
            throw Failure(
                {}, cat("type aliases expand to more than the limit of ", std::to_string(limits::expansion), " parts"));
        budget -= cost;
    });
}

} // namespace martlet
