#include "convert/mappings.h"

namespace martlet {

std::optional<Conversion> convertOptional(Scope& scope, const Type& type) {
    if (type.name != "Swift.Optional" || type.children.size() != 1)
        return std::nullopt;
    const std::vector<Conversion> arguments = {convert(scope, type.children[0])};
    const Conversion& wrapped = arguments[0];
    if (wrapped.nullability == Nullability::Unknown || wrapped.nullability == Nullability::Already) {
        Conversion conversion = compose("global::Martlet.SwiftOptional<$0>", "SwiftTypes.Optional", arguments);
        conversion.nullability = Nullability::Already;
        return conversion;
    }
    const bool isReference = wrapped.nullability == Nullability::Reference;
    Conversion conversion =
        compose("$0?", isReference ? "SwiftTypes.OptionalReference" : "SwiftTypes.OptionalValue", arguments);
    conversion.nullability = Nullability::Already;
    conversion.isCopyable = wrapped.isCopyable;
    conversion.isTargetTyped = wrapped.isTargetTyped;
    if (isReference)
        conversion.key = wrapped.key;
    if (!wrapped.parameter.empty()) {
        conversion.parameter = wrapped.parameter + '?';
        conversion.parameterKey = wrapped.parameterKey;
        conversion.property = wrapped.property + '?';
    }
    return conversion;
}

} // namespace martlet
