#include "convert/mappings.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

/// The type's metadata, and that of its form without associated types. That has the same layout, and is the only
/// one that Swift 6.0 can open at run time.
std::string bothMetadata(Scope& scope, const Type& type) {
    Type plain = type;
    for (Type& constraint : plain.children)
        if (constraint.decl && scope.catalog.graph[constraint.decl].kind == DeclKind::Protocol)
            constraint.children.clear();
    return cat(metadataOf(scope, type), ", ", metadataOf(scope, plain));
}

Conversion existential(Scope& scope, const Type& type, Conversion conversion, const std::string& box = "null") {
    conversion.converter =
        cat("SwiftTypes.Existential<", conversion.csharp, ">(", bothMetadata(scope, type), ", ", box, ")");
    conversion.crossing = Crossing::Stored;
    return hoisted(scope, type, std::move(conversion));
}

/// `any Sequence<T>` and the like.
std::optional<Conversion> sequence(Scope& scope, const Type& type, const Type& protocol) {
    const Graph& graph = scope.catalog.graph;
    const bool isAsync = refines(graph, protocol, "_Concurrency.AsyncSequence");
    if (protocol.children.empty() || (!isAsync && !refines(graph, protocol, "Swift.Sequence")))
        return std::nullopt;
    const Conversion element = convert(scope, protocol.children[0]);
    Conversion conversion =
        compose(cat("global::System.Collections.Generic.I", isAsync ? "Async" : "", "Enumerable<$0>"), "", {element});
    conversion.converter = cat("SwiftTypes.Some", isAsync ? "Async" : "", "Sequence(", bothMetadata(scope, type), ", ",
                               element.converter, ")");
    conversion.isTargetTyped = true;
    return hoisted(scope, type, std::move(conversion));
}

} // namespace

InterfaceType interfaceOf(Scope& scope, DeclId protocol, const std::vector<Conversion>& associated) {
    scope.needs.push_back(protocol);
    const std::vector<std::string> arguments = fieldOf(associated, &Conversion::csharp);
    InterfaceType result;
    result.conversion.csharp = scope.catalog.csharpType(protocol, arguments);
    result.conversion.key = scope.catalog.csharpType(protocol, fieldOf(associated, &Conversion::key));
    result.conversion.isConcrete = false;
    result.conversion.isTargetTyped = true;
    result.box = cat(scope.catalog.holder(protocol), ".Make", arguments.empty() ? "" : cat("<", join(arguments), ">"));
    return result;
}

std::optional<Conversion> convertExistential(Scope& scope, const Type& type) {
    if (type.kind != TypeKind::Existential)
        return std::nullopt;
    Catalog& catalog = scope.catalog;
    std::vector<Type> constraints = type.children;
    std::erase_if(constraints, [&](const Type& constraint) { return isMarker(catalog.graph, constraint); });
    if (constraints.empty())
        return Conversion{"object", "SwiftTypes.Any", "object"};
    if (constraints.size() == 1 && constraints[0].name == "Swift.Error")
        return Conversion{"global::System.Exception", "SwiftTypes.Error", "global::System.Exception"};

    // C# can say only one of the constraints. Swift's cast checks the others.
    for (const Type& constraint : constraints)
        if (catalog.isBound(constraint.decl) && catalog.facts(constraint.decl).shape == Shape::Object)
            return existential(scope, type, convert(scope, constraint));
    for (const Type& constraint : constraints) {
        if (!catalog.isBound(constraint.decl))
            continue;
        const bool givesAll = constraint.children.size() == catalog.facts(constraint.decl).associated.size();
        InterfaceType interface = interfaceOf(
            scope, constraint.decl, givesAll ? convertAll(scope, constraint.children) : std::vector<Conversion>());
        return existential(scope, type, std::move(interface.conversion), interface.box);
    }
    if (std::optional<Conversion> conversion = sequence(scope, type, constraints[0]))
        return conversion;
    return existential(scope, type, {"object", "", "object"});
}

} // namespace martlet
