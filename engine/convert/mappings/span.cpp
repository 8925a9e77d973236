#include "convert/mappings.h"
#include "convert/spans.h"

namespace martlet {
namespace {

// The runtime's copies of the spans that can be written to.
constexpr std::string_view mutableCopy = "MartletMutableSpan";
constexpr std::string_view outputCopy = "MartletOutputSpan";

} // namespace

std::optional<SpanCopy> spanCopyOf(const Type& type) {
    const std::string& name = type.name;
    if (type.kind != TypeKind::Named || !name.ends_with("Span") || !name.starts_with("Swift."))
        return std::nullopt;
    if (name == "Swift.UTF8Span")
        return SpanCopy{namedType("Swift.String")};
    const std::vector<Type> element = type.children.empty() ? std::vector{namedType("Swift.UInt8")} : type.children;
    if (name.starts_with("Swift.Mutable") || name.starts_with("Swift.Output"))
        return SpanCopy{namedType(std::string(name.starts_with("Swift.Output") ? outputCopy : mutableCopy), element),
                        true};
    return SpanCopy{namedType("Swift.Array", element)};
}

std::optional<Conversion> convertSpanCopy(Scope& scope, const Type& type) {
    if (type.kind != TypeKind::Named || (type.name != mutableCopy && type.name != outputCopy))
        return std::nullopt;
    const std::vector<Conversion> element = convertAll(scope, type.children);
    return hoisted(scope, type,
                   type.name == mutableCopy
                       ? compose("$0[]", "SwiftTypes.MutableSpan", element)
                       : compose("global::Martlet.SwiftOutputSpan<$0>", "SwiftTypes.OutputSpan", element));
}

} // namespace martlet
