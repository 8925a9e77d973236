#include "convert/mappings.h"
#include "model/text.h"

namespace martlet {

/// An integer generic argument, as a type that spells its digits.
std::optional<Conversion> convertInteger(Scope&, const Type& type) {
    const std::string_view digits = std::string_view(type.name).substr(type.name.starts_with('-') ? 1 : 0);
    if (type.kind != TypeKind::Verbatim || digits.empty() ||
        digits.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;
    std::string csharp;
    for (const char digit : digits) {
        const std::string next = cat("global::Martlet.Integers.N", std::string(1, digit));
        csharp = csharp.empty() ? next : cat("global::Martlet.Integers.Digits<", csharp, ", ", next, ">");
    }
    if (type.name.starts_with('-'))
        csharp = cat("global::Martlet.Integers.Minus<", csharp, ">");
    return Conversion{csharp, cat("SwiftTypes.Of<", csharp, ">()"), csharp, Nullability::Value};
}

} // namespace martlet
