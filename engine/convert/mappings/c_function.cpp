// A C function pointer that no typedef names. Its numbers and pointers pass as they are, through their converters.

#include "convert/identifiers.h"
#include "convert/mappings.h"
#include "model/text.h"

#include <algorithm>
#include <span>

namespace martlet {
namespace {

std::string machineType(const Type& type, const Conversion& conversion) {
    const Type& inner = type.name == "Swift.Optional" ? type.children[0] : type;
    const bool isPointer = inner.name.starts_with("Swift.") && inner.name.ends_with("Pointer");
    if (isPointer || isCFunction(inner))
        return "nint";
    if (conversion.crossing != Crossing::Scalar)
        throw Obstacle{cat("a C function that passes ", describe(bare(type)), " needs a typedef in a header")};
    return conversion.csharp;
}

} // namespace

bool isCFunction(const Type& type) {
    return type.kind == TypeKind::Function && std::ranges::count(type.attributes, "@convention(c)") != 0;
}

std::optional<Conversion> convertCFunction(Scope& scope, const Type& type) {
    if (!isCFunction(type))
        return std::nullopt;
    Type closure = bare(type);
    closure.attributes.clear();
    const Conversion delegate = convert(scope, closure);
    const bool hasResult = !isVoid(type.children.back());
    NativeDelegate native{"void"};
    std::vector<std::string> words;
    std::vector<std::string> values;
    std::vector<std::string> loads;
    std::string stores;
    for (const Type& parameter : std::span(type.children).first(type.children.size() - 1)) {
        const Conversion part = convert(scope, parameter);
        const std::string& word = words.emplace_back("a" + std::to_string(words.size()));
        values.push_back('v' + word);
        native.parameters.push_back(machineType(parameter, part));
        loads.push_back(cat(part.converter, ".Load(&", word, ")"));
        stores += cat(native.parameters.back(), " ", word, "; ", part.converter, ".Store(v", word, ", &", word, "); ");
    }
    const Conversion result = convert(scope, type.children.back());
    if (hasResult)
        native.result = machineType(type.children.back(), result);
    const std::string signature = cat(join(native.parameters), words.empty() ? "" : ", ", native.result);
    const std::string name = hashedName("Native", signature);
    const std::string up = cat("target(", join(loads), ")");
    const std::string down = cat("((delegate* unmanaged<", signature, ">)address)(", join(words), ")");
    const std::string converter =
        cat("SwiftTypes.CFunction<", delegate.csharp, ", ", name, ">(", metadataOf(scope, type), ", target => (",
            join(words), ") => { ",
            hasResult ? cat(native.result, " r; ", result.converter, ".Store(", up, ", &r); return r") : up,
            "; }, address => (", join(values), ") => { ", stores,
            hasResult ? cat("var r = ", down, "; return ", result.converter, ".Load(&r)") : down, "; })");
    scope.helpers.push_back({name, std::move(native)});
    Conversion conversion = compose("global::Martlet.SwiftCFunction<$0>", "", {delegate});
    conversion.converter = converter;
    return hoisted(scope, type, std::move(conversion));
}

} // namespace martlet
