#include "convert/mappings.h"
#include "model/text.h"

namespace martlet {

/// It goes by name, since the graph lacks what Swift imports from headers. .NET's class owns the lifetime.
std::optional<Conversion> convertObjectiveC(Scope& scope, const Type& type) {
    const ExternalType* existing = type.kind == TypeKind::Named ? scope.catalog.objectiveCClass(type.name) : nullptr;
    if (!existing)
        return std::nullopt;
    const std::string& space = existing->csharpNamespace;
    const std::string csharp = "global::" + escapeNamespace(cat(space, space.empty() ? "" : ".", existing->csharpName));
    const std::string wrap = cat("static __handle => global::ObjCRuntime.Runtime.GetNSObject<", csharp, ">(__handle)!");
    const std::string converter = cat("SwiftTypes.ObjectiveC<", csharp, ">(", metadataOf(scope, type), ", ", wrap,
                                      ", static __object => __object.Handle)");
    return hoisted(scope, type, {csharp, converter, csharp});
}

} // namespace martlet
