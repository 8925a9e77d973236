#include "convert/mappings.h"
#include "convert/standard_types.h"
#include "model/text.h"

namespace martlet {

std::optional<Conversion> convertStandard(Scope& scope, const Type& type) {
    const StandardType* standard = type.kind == TypeKind::Named ? findStandardType(type.name) : nullptr;
    if (!standard)
        return std::nullopt;
    const std::size_t arity = standard->csharp.find("$1") != std::string_view::npos   ? 2
                              : standard->csharp.find("$0") != std::string_view::npos ? 1
                                                                                      : 0;
    // A stream's error type has no place in C#, so only the usual one will do.
    const bool endsInAnyError = type.children.size() == arity + 1 && spell(type.children.back()) == "any Swift.Error";
    if (type.children.size() != arity && !endsInAnyError)
        return std::nullopt;
    const std::vector<Conversion> arguments =
        convertAll(scope, {type.children.begin(), type.children.begin() + static_cast<std::ptrdiff_t>(arity)});

    Conversion conversion = compose(standard->csharp, cat("SwiftTypes.", standard->converter), arguments);
    conversion.nullability = standard->isValueType ? Nullability::Value : Nullability::Reference;
    conversion.crossing = standard->size != 0           ? Crossing::Scalar
                          : type.name == "Swift.String" ? Crossing::Text
                                                        : Crossing::Stored;
    conversion.isTargetTyped =
        conversion.csharp.ends_with("[]") || conversion.csharp.starts_with("global::System.Collections");
    if (!standard->parameter.empty()) {
        conversion.parameter = expand(standard->parameter, fieldOf(arguments, &Conversion::csharp));
        conversion.parameterKey = expand(standard->parameter, fieldOf(arguments, &Conversion::key));
        conversion.property = expand(standard->property, fieldOf(arguments, &Conversion::csharp));
    }
    if (standard->csharp == "$0[]" &&
        (arguments[0].crossing == Crossing::Scalar || arguments[0].crossing == Crossing::Plain))
        conversion.span = cat("global::System.ReadOnlySpan<", arguments[0].csharp, ">");
    if (type.name == "Swift.Array" && arguments[0].crossing == Crossing::Scalar)
        conversion.crossing = Crossing::Numbers;
    // An element's converter remembers its array's.
    return arguments.empty() || type.name == "Swift.Array" ? conversion : hoisted(scope, type, std::move(conversion));
}

} // namespace martlet
