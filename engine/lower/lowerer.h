#pragma once

#include "lower/context.h"
#include "lower/plan.h"

#include <map>

namespace martlet {

/// What lowering reads, and what it remembers from one API to the next. For one thread.
class Lowerer {
public:
    /// Before curation: every API counts as bound. Names may be absent, or cover the types only.
    Lowerer(const Graph& graph, const Names* names, const ExternalTypes* externals = nullptr)
        : graph(graph), catalog(graph, names, externals) {}
    explicit Lowerer(const Context& context)
        : graph(context.graph), catalog(context.graph, &context.names, &context.externalTypes), context(&context) {}

    const Graph& graph;
    Catalog catalog;
    const Context* context = nullptr;
    /// By protocol, as far as worked out: whether Swift can call all that it requires in C#.
    std::unordered_map<std::uint32_t, bool> implementable;

    bool isBound(DeclId api) const;
    bool areBound(const std::vector<DeclId>& apis) const;
    /// The native library of a module's wrappers.
    std::string wrapperLibrary(DeclId module) const;

    /// Whether C# may override a class's member.
    bool isOverridable(DeclId member) const;
    /// The member whose C# member serves for an override: the highest that it overrides and that is bound, or itself.
    DeclId overrideRoot(DeclId member);
    /// A class's instance members, inherited ones too, each as last overridden.
    const std::map<std::string, DeclId>& instanceMembers(DeclId type);
    /// A type that stands in a superclass's member, as `heir` sees it.
    Type inherit(const Type& type, DeclId ancestor, DeclId heir) const;

    /// For a requirement, its default in an unconstrained extension, and for such a default, its requirement.
    DeclId counterpart(DeclId member);
    /// The default that a protocol's own unconstrained extensions give a requirement of one that it refines.
    DeclId refinedDefault(DeclId protocol, DeclId requirement) const;
    /// Whether a protocol asks only for what a C# object can give, as far as its inheritance clause says.
    bool mayBeImplemented(DeclId protocol);
    /// Whether it is Objective-C's, or refines one that is. A class of its own then conforms in place of the proxy.
    bool needsAdapter(DeclId protocol);
    /// Whether its interface is all that a C# type has to implement.
    bool isMetByInterface(DeclId protocol);

private:
    /// Whether it, or one that it refines, has a static requirement with no default.
    bool needsStatics(DeclId protocol);
    std::string signatureKey(DeclId member, DeclId heir = {}) const;

    std::unordered_map<std::uint32_t, std::map<std::string, DeclId>> m_instanceMembers;
    std::unordered_map<std::uint32_t, DeclId> m_overridden;
    std::unordered_set<std::uint32_t> m_pairedProtocols;
    std::unordered_map<std::uint32_t, DeclId> m_counterparts;
};

/// Throws Obstacle if a generic parameter is a pack.
void requireTypeParameters(const GenericSignature& signature);
bool isRequirement(const Graph& graph, DeclId member);

} // namespace martlet
