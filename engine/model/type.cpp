#include "model/type.h"

#include <algorithm>

namespace martlet {

Type namedType(std::string name, std::vector<Type> arguments) {
    return {.kind = TypeKind::Named, .name = std::move(name), .children = std::move(arguments)};
}

Type parameterType(std::string name) {
    return {.kind = TypeKind::Parameter, .name = std::move(name)};
}

Type wrappedType(TypeKind kind, Type child, std::string name) {
    Type type{.kind = kind, .name = std::move(name)};
    type.children.push_back(std::move(child));
    return type;
}

void takePosition(Type& type, const Type& place) {
    type.label = place.label;
    type.ownership = place.ownership;
    type.isVariadic = place.isVariadic;
    type.isEscaping = place.isEscaping;
    type.isAutoclosure = place.isAutoclosure;
    type.isIsolated = place.isIsolated;
    type.isSending = place.isSending;
}

void appendComponent(Type& named, std::string_view name, std::vector<Type> arguments) {
    if (!named.children.empty()) {
        if (named.argumentCounts.empty()) {
            named.argumentCounts.resize(std::ranges::count(named.name, '.'));
            named.argumentCounts.push_back(static_cast<std::uint8_t>(named.children.size()));
        }
        named.argumentCounts.push_back(static_cast<std::uint8_t>(arguments.size()));
    }
    if (!named.name.empty())
        named.name += '.';
    named.name += name;
    named.decl = {};
    for (Type& argument : arguments)
        named.children.push_back(std::move(argument));
}

std::size_t depthOf(const Type& type) {
    std::size_t below = 0;
    for (const auto* list : {&type.children, &type.thrown})
        for (const Type& child : *list)
            below = std::max(below, depthOf(child));
    return below + 1;
}

bool isVoid(const Type& type) {
    return type.kind == TypeKind::Tuple && type.children.empty();
}

} // namespace martlet
