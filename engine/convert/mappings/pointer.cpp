#include "convert/mappings.h"
#include "model/text.h"

namespace martlet {

std::optional<Conversion> convertPointer(Scope& scope, const Type& type) {
    const bool isPointer =
        type.name == "Swift.OpaquePointer" || (type.name.starts_with("Swift.Unsafe") && type.name.ends_with("Pointer"));
    if (type.kind != TypeKind::Named || !isPointer)
        return std::nullopt;
    std::string element = "byte";
    if (!type.children.empty()) {
        const Type& pointee = type.children[0];
        const Layout* layout = pointee.decl && scope.catalog.facts(pointee.decl).layout
                                   ? &*scope.catalog.facts(pointee.decl).layout
                                   : nullptr;
        // C# would step through an array of such structs by their size, and Swift by their stride.
        if (containsTerm(pointee) || (layout && (layout->size == 0 || layout->size % layout->alignment != 0)))
            return std::nullopt;
        Scope trial{scope.catalog, scope.module};
        const Conversion conversion = convert(trial, pointee);
        if (conversion.crossing != Crossing::Scalar && conversion.crossing != Crossing::Plain)
            return std::nullopt;
        element = convert(scope, pointee).csharp;
    }
    const bool isBuffer = type.name.ends_with("BufferPointer");
    const std::string csharp = cat("global::Martlet.", isBuffer ? "SwiftBuffer<" : "SwiftPointer<", element, ">");
    const std::string function = !isBuffer               ? cat("Pointer<", element, ">")
                                 : type.children.empty() ? "RawBuffer"
                                                         : cat("Buffer<", element, ">");
    return hoisted(
        scope, type,
        {csharp, cat("SwiftTypes.", function, "(", metadataOf(scope, type), ")"), csharp, Nullability::Value});
}

} // namespace martlet
