#include "convert/platform.h"

#include "convert/identifiers.h"
#include "convert/mappings.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

std::string csharpOf(const ExternalType& type) {
    const std::string& space = type.csharpNamespace;
    return "global::" + escapeNamespace(cat(space, space.empty() ? "" : ".", type.csharpName));
}

Conversion conversionOf(Scope& scope, const Type& type, const ExternalType& existing) {
    const std::string csharp = csharpOf(existing);
    const std::string metadata = metadataOf(scope, type);
    if (existing.kind == PlatformKind::Value)
        return {csharp, cat("new PlainType<", csharp, ">(", metadata, ")"), csharp, Nullability::Value};
    const bool isObject = existing.kind == PlatformKind::Object;
    const std::string wrap = isObject ? cat("GetNSObject<", csharp, ">(__handle)")
                                      : cat("GetINativeObject<", csharp, ">(__handle, owns: false)");
    return {csharp,
            cat(isObject ? "SwiftTypes.ObjectiveC<" : "SwiftTypes.NativeObject<", csharp, ">(", metadata,
                ", static __handle => global::ObjCRuntime.Runtime.", wrap, "!, static __object => __object.Handle)"),
            csharp};
}

} // namespace

/// It goes by name, since the graph lacks what Swift imports from headers. .NET's class owns the lifetime.
std::optional<Conversion> convertObjectiveC(Scope& scope, const Type& type) {
    const bool isOneProtocol = type.kind == TypeKind::Existential && type.children.size() == 1;
    const Type& named = isOneProtocol ? type.children[0] : type;
    const ExternalType* existing = named.kind == TypeKind::Named ? scope.catalog.objectiveCClass(named.name) : nullptr;
    if (!existing || containsTerm(type))
        return std::nullopt;
    Conversion conversion = hoisted(scope, type, conversionOf(scope, type, *existing));
    // So the runtime knows it inside Any, and as a type argument.
    if (existing->kind != PlatformKind::Reference || !isOneProtocol)
        scope.helpers.push_back(
            {hashedName("Argument", conversion.key), TypeArgument{conversion.key, conversion.converter}});
    return conversion;
}

std::string platformAncestorOf(const Catalog& catalog, DeclId type) {
    for (std::optional<Type> above = superclassOf(catalog.graph, type); above;) {
        if (const ExternalType* existing = catalog.objectiveCClass(above->name))
            return existing->kind == PlatformKind::Object ? csharpOf(*existing) : "";
        above = above->decl ? superclassOf(catalog.graph, above->decl) : std::nullopt;
    }
    return {};
}

std::vector<Helper> rootClassHelpers(Catalog& catalog, DeclId module) {
    const Module& own = catalog.graph.moduleOf(module);
    const auto bringsIt = [](const std::string& name) {
        return name == "Foundation" || name == "UIKit" || name == "AppKit";
    };
    Scope scope{catalog, module};
    if (std::ranges::any_of(own.imports, bringsIt))
        convertObjectiveC(scope, namedType(std::string(rootClassName)));
    return std::move(scope.helpers);
}

} // namespace martlet
