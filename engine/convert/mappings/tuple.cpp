#include "convert/identifiers.h"
#include "convert/mappings.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

/// Empty where C# does not allow the label.
std::string elementName(const Type& element, const std::vector<std::string>& earlier) {
    static const std::unordered_set<std::string_view> reserved{"CompareTo",   "Deconstruct", "Equals",
                                                               "GetHashCode", "Rest",        "ToString"};
    std::string name = pascalCase(element.label);
    const bool isPositional =
        name.starts_with("Item") && name.size() > 4 && name.find_first_not_of("0123456789", 4) == std::string::npos;
    return isPositional || reserved.contains(name) || std::ranges::find(earlier, name) != earlier.end() ? "" : name;
}

} // namespace

std::optional<Conversion> convertTuple(Scope& scope, const Type& type) {
    if (type.kind != TypeKind::Tuple)
        return std::nullopt;
    if (type.children.empty())
        return Conversion{"global::Martlet.SwiftVoid", "SwiftTypes.Void", "global::Martlet.SwiftVoid",
                          Nullability::Value};

    const std::vector<Conversion> elements = convertAll(scope, type.children);
    std::vector<std::string> names;
    std::vector<std::string> declarations;
    std::string labels;
    for (std::size_t index = 0; index < elements.size(); ++index) {
        names.push_back(elementName(type.children[index], names));
        declarations.push_back(cat(elements[index].csharp, names.back().empty() ? "" : " ", names.back()));
        labels += type.children[index].label + ' ';
    }
    const std::string shape = "Tuple" + std::to_string(elements.size());
    scope.helpers.push_back({shape, TupleShape{elements.size()}});

    Conversion conversion;
    conversion.csharp = cat("(", join(declarations), ")");
    conversion.key = cat("(", join(fieldOf(elements, &Conversion::key)), ")");
    conversion.converter = cat(shape, ".Of(", csharpLiteral(labels.size() == elements.size() ? "" : labels), ", ",
                               join(fieldOf(elements, &Conversion::converter)), ")");
    conversion.nullability = Nullability::Value;
    return hoisted(scope, type, std::move(conversion));
}

} // namespace martlet
