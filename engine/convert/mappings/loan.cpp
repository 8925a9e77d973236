#include "convert/loans.h"
#include "convert/mappings.h"
#include "model/text.h"

namespace martlet {
namespace {

constexpr std::string_view cell = "MartletCell";
constexpr std::string_view lent = "MartletLent";
constexpr std::string_view lentMutable = "MartletLentMutable";

} // namespace

Type cellOf(const Type& parameter) {
    return namedType(std::string(cell), {bare(parameter)});
}

Conversion cellOf(const Conversion& value) {
    return compose("global::Martlet.SwiftRef<$0>", "SwiftTypes.Cell", {value});
}

std::optional<Type> loanOf(Catalog& catalog, const Type& parameter) {
    if (parameter.kind != TypeKind::Named || !catalog.isBound(parameter.decl) ||
        catalog.facts(parameter.decl).isCopyable || parameter.ownership == Ownership::Consuming)
        return std::nullopt;
    const bool isInout = parameter.ownership == Ownership::Inout;
    // The class of an enum's handle is its case, which a change could make wrong.
    if (isInout && catalog.facts(parameter.decl).shape != Shape::Value)
        return std::nullopt;
    return namedType(std::string(isInout ? lentMutable : lent), {bare(parameter)});
}

bool isLoan(const Type& type) {
    return type.kind == TypeKind::Named && (type.name == lent || type.name == lentMutable);
}

std::optional<Conversion> convertLoan(Scope& scope, const Type& type) {
    if (type.kind == TypeKind::Named && type.name == cell)
        return cellOf(convertAll(scope, type.children)[0]);
    if (!isLoan(type))
        return std::nullopt;
    const Conversion value = convert(scope, type.children[0]);
    const std::string converter = cat("SwiftTypes.Lent(", metadataOf(scope, type), ", (ValueType<", value.csharp, ">)",
                                      value.converter, ", ", type.name == lentMutable ? "true" : "false", ")");
    return hoisted(scope, type, {value.csharp, converter, value.key});
}

} // namespace martlet
