#include "convert/mappings.h"
#include "model/text.h"

namespace martlet {

std::optional<Conversion> convertKeyPath(Scope& scope, const Type& type) {
    const bool isOfReference = type.name == "Swift.ReferenceWritableKeyPath";
    const bool isWritable = isOfReference || type.name == "Swift.WritableKeyPath";
    if ((!isWritable && type.name != "Swift.KeyPath") || type.children.size() != 2)
        return std::nullopt;
    const std::vector<Conversion> arguments = convertAll(scope, type.children);
    Conversion conversion =
        compose(isWritable ? "global::Martlet.SwiftKeyPath<$0, $1>" : "global::System.Func<$0, $1>", "", arguments);
    conversion.converter = cat(isWritable ? "SwiftTypes.WritableKeyPath(" : "SwiftTypes.KeyPath(",
                               metadataOf(scope, type), ", ", join(fieldOf(arguments, &Conversion::converter)),
                               !isWritable     ? ")"
                               : isOfReference ? ", true)"
                                               : ", false)");
    conversion.isTargetTyped = true;
    return hoisted(scope, type, std::move(conversion));
}

} // namespace martlet
