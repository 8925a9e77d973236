#include "convert/mappings.h"
#include "model/provided.h"
#include "model/text.h"

namespace martlet {
namespace {

/// Whether C# can step through such values, which it does by their size, and Swift by their stride.
bool hasSameBytes(Catalog& catalog, const Type& pointee, const Conversion& conversion) {
    if (conversion.crossing != Crossing::Plain)
        return conversion.crossing == Crossing::Scalar;
    if (asC(catalog.graph[pointee.decl]) != nullptr)
        return true;
    const Layout& layout = *catalog.facts(pointee.decl).layout;
    return layout.size != 0 && layout.size % layout.alignment == 0;
}

} // namespace

std::optional<Conversion> convertPointer(Scope& scope, const Type& type) {
    const bool isPointer =
        type.name == "Swift.OpaquePointer" || (type.name.starts_with("Swift.Unsafe") && type.name.ends_with("Pointer"));
    if (type.kind != TypeKind::Named || !isPointer)
        return std::nullopt;
    const std::string kind = type.name.ends_with("BufferPointer") ? "Buffer" : "Pointer";
    std::string csharp = cat("global::Martlet.Swift", kind, "<byte>");
    std::string key = csharp;
    std::string start = kind == "Buffer" ? "RawBuffer(" : "Pointer<byte>(";
    if (!type.children.empty()) {
        const Conversion element = convert(scope, type.children[0]);
        if (!element.isCopyable)
            return std::nullopt;
        const bool isPlain = hasSameBytes(scope.catalog, type.children[0], element);
        const std::string name = cat("global::Martlet.Swift", isPlain ? "" : "Value", kind, "<");
        csharp = cat(name, element.csharp, ">");
        key = cat(name, element.key, ">");
        start = isPlain ? cat(kind, "<", element.csharp, ">(") : cat("Value", kind, "(", element.converter, ", ");
    }
    return hoisted(scope, type,
                   {csharp, cat("SwiftTypes.", start, metadataOf(scope, type), ")"), key, Nullability::Value});
}

} // namespace martlet
