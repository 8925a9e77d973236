#pragma once

#include "model/limits.h"
#include "model/queries.h"

namespace martlet {

/// Looks up member types and substitutes, within the limits. Resolution uses it on a graph that is still being
/// resolved; everything later uses the functions of queries.h.
class TypeLookup {
public:
    using Replacement = std::function<std::optional<Type>(const Type&)>;

    explicit TypeLookup(const Graph& graph) : m_graph(graph) {}

    /// Called before an alias's target or an associated type's default is read. False if it is not to be had.
    std::function<bool(DeclId)> prepare;
    /// The module whose declaration wins where several have the same path.
    DeclId module;
    /// How many more parts of types may be made. Past it, a Failure with no place is thrown.
    std::size_t budget = limits::expansion;

    /// `base.name<arguments>`. A generic type without arguments gets its own parameters.
    std::optional<Type> member(const Type& base, std::string_view name, const std::vector<Type>& arguments = {});
    /// What a type declaration stands for, as a member of `base`, which is empty at the top level.
    std::optional<Type> instantiate(DeclId decl, const Type& base, const std::vector<Type>& arguments);
    Type substitute(const Type& type, const Replacement& replacement);
    /// What a type has from its protocols. For a protocol that is an associated type, or else an alias; for any
    /// other type an alias, or else an associated type with a default.
    DeclId protocolMember(DeclId type, std::string_view name);
    /// Expands a protocol's alias, or an associated type's default, for `self`.
    std::optional<Type> expandFor(const Type& self, DeclId decl, const std::vector<Type>& arguments);
    /// To be called when inheritance clauses have changed.
    void forgetConformances();

private:
    std::optional<Type> ownMember(const Type& base, std::string_view name, const std::vector<Type>& arguments);
    std::optional<Type> witness(const Type& base, std::string_view name, const std::vector<Type>& arguments);
    std::optional<Type> expand(DeclId decl, const Type& base, const Type* self, const std::vector<Type>& arguments);
    std::optional<Type> argumentOf(const Type& base, std::string_view name) const;
    const std::vector<Conformance>& conformances(DeclId type);
    void charge(const Type& type);

    const Graph& m_graph;
    std::size_t m_depth = 0;
    std::unordered_map<std::uint32_t, std::vector<Conformance>> m_conformances;
    std::unordered_map<std::string, DeclId> m_protocolMembers;
};

/// The arguments with which a generic declaration sees itself: its own parameters.
std::vector<Type> ownArguments(const Decl& decl);

} // namespace martlet
