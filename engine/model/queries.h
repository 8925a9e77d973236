#pragma once

#include "model/graph.h"

#include <functional>

namespace martlet {

/// The members of a type, from its body and all its extensions, in source order.
std::vector<DeclId> membersOf(const Graph& graph, DeclId type);

/// The nominal type that a declaration is, extends or is a member of. None if the graph lacks it.
DeclId selfTypeOf(const Graph& graph, DeclId decl);

/// The type as its own members see it: `Shop.Pile<Element>`. For a protocol, the Named protocol.
Type declaredType(const Graph& graph, DeclId nominal);

/// All that is generic where a declaration stands, outermost first, its own part included.
/// In a protocol or its extension that starts with `Self`, which conforms to the protocol.
struct GenericSignature {
    std::vector<GenericParameter> parameters;
    std::vector<Requirement> requirements;
};
GenericSignature genericSignature(const Graph& graph, DeclId decl);

/// A class's superclass, in terms of the class's own generic parameters.
std::optional<Type> superclassOf(const Graph& graph, DeclId type);

struct Conformance {
    Type protocol;     ///< Named
    DeclId declaredIn; ///< the type or extension whose inheritance clause implies it
    bool isConditional = false;
};
/// Every protocol that a type conforms to or a protocol refines, each once: through extensions, refinement and
/// superclasses, with the implicit ones of enums (Equatable, Hashable, RawRepresentable).
std::vector<Conformance> conformancesOf(const Graph& graph, DeclId type);

/// Whether `protocol` is the protocol with the qualified name `base`, or refines it.
bool refines(const Graph& graph, const Type& protocol, std::string_view base);

/// `base.name` for a Named base: an alias, a nested type, a generic parameter or an associated type's default,
/// with the base's arguments put in.
std::optional<Type> memberType(const Graph& graph, const Type& base, std::string_view name);

/// Replaces each Parameter or Member for which `replacement` has an answer, outermost first, keeping its label and
/// ownership. A Member whose base has become Named is looked up; if that fails it stays a Member of that base.
Type substitute(const Graph& graph, const Type& type,
                const std::function<std::optional<Type>(const Type&)>& replacement);

/// Calls `visit` on the type and on everything inside it.
void forEachType(const Type& type, const std::function<void(const Type&)>& visit);

} // namespace martlet
