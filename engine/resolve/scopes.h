#pragma once

#include "model/graph.h"

#include <unordered_set>

namespace martlet {

/// Which declaration a name means where. Declarations are entered from the outside in.
class Scopes {
public:
    explicit Scopes(Graph& graph);

    /// Sets the owner, path and visibility of a declaration and of all inside it, and makes its types findable.
    /// An extension's type must be resolved.
    void enter(DeclId id);

    /// The generic parameter that is written `name` in `scope`.
    const GenericParameter* genericParameter(DeclId scope, std::string_view name) const;
    /// `module.name`, looking through re-exports.
    DeclId inModule(std::string_view module, std::string_view name) const;
    /// An unqualified top-level type, as `scope` sees it.
    DeclId topLevel(DeclId scope, std::string_view name) const;

    /// Whether it is loaded or imported.
    bool isModule(std::string_view name) const { return m_modules.contains(name); }
    bool isMemberType(std::string_view name) const { return m_memberTypes.contains(name); }
    bool isProtocolAlias(std::string_view name) const { return m_protocolAliases.contains(name); }

private:
    /// The loaded modules that one imports.
    struct Imports {
        std::vector<const Module*> all;
        std::vector<const Module*> reexported;
    };

    int distance(const Module& user, const Module& module) const;
    DeclId outerScope(DeclId scope) const;
    void renameShadowing(DeclId id);
    void addType(DeclId id);

    Graph& m_graph;
    std::unordered_map<std::string_view, const Module*> m_modules; ///< null for one that is not loaded
    std::unordered_map<const Module*, Imports> m_imports;
    std::unordered_map<std::string_view, std::vector<DeclId>> m_topLevel;
    std::unordered_set<std::string_view> m_memberTypes;
    std::unordered_set<std::string_view> m_protocolAliases;
    /// The generic parameters as written, of the declarations where one was renamed.
    std::unordered_map<std::uint32_t, std::vector<GenericParameter>> m_writtenGenerics;
};

/// Throws a Failure at the declaration.
[[noreturn]] void failAt(const Graph& graph, DeclId id, std::string message);

} // namespace martlet
