#pragma once

#include "model/type_lookup.h"
#include "resolve/scopes.h"

namespace martlet {

/// Turns types as written into what they mean. An alias is resolved when it is first needed.
class TypeResolver {
public:
    TypeResolver(Graph& graph, const Scopes& scopes);
    TypeResolver(const TypeResolver&) = delete;
    TypeResolver& operator=(const TypeResolver&) = delete;

    void resolve(Type& type, DeclId scope);
    /// Resolves a list of protocols and classes, with compositions split and each named once.
    std::vector<Type> resolveConstraints(std::vector<Type> written, DeclId scope);
    void resolveRequirements(DeclId id);
    /// Resolves the requirements and the target of an alias or an associated type, once.
    /// False while that is under way, which means that it refers to itself.
    bool resolveAlias(DeclId id);
    void forgetConformances() { m_lookup.forgetConformances(); }

private:
    struct Component {
        std::string_view name;
        std::vector<Type> arguments;
    };
    enum class State : std::uint8_t { Waiting, UnderWay, Done };

    void resolveAny(Type& type, DeclId scope, bool isConstraint);
    void resolveNamed(Type& type, DeclId scope, bool isConstraint);
    bool resolveQualified(Type& type, DeclId scope) const;
    std::optional<Type> resolvePath(const std::vector<Component>& path, DeclId scope, bool isConstraint);
    std::optional<Type> selfType(DeclId scope, bool isBase) const;
    std::optional<Type> unqualified(const Component& component, DeclId scope);
    bool isForeignParameter(std::string_view name, DeclId scope, bool standsAlone) const;
    Type memberOf(Type base, const Component& component, DeclId scope);
    std::optional<Type> protocolAlias(const Type& base, const Component& component, DeclId scope);

    Graph& m_graph;
    const Scopes& m_scopes;
    TypeLookup m_lookup;
    std::vector<State> m_aliases;
    std::size_t m_depth = 0;
};

} // namespace martlet
