#include "convert/identifiers.h"
#include "convert/mappings.h"
#include "model/text.h"

namespace martlet {

std::optional<Conversion> convertBound(Scope& scope, const Type& type) {
    Catalog& catalog = scope.catalog;
    if (type.kind != TypeKind::Named || !catalog.isBound(type.decl))
        return std::nullopt;
    const Facts& facts = catalog.facts(type.decl);
    if (facts.shape == Shape::Namespace || facts.shape == Shape::Interface)
        return std::nullopt;
    if (facts.signature.parameters.size() != type.children.size())
        throw Obstacle{cat("the type ", describe(bare(type)), " has a parameter pack")};
    scope.needs.push_back(type.decl);

    const std::vector<Conversion> arguments = convertAll(scope, type.children);
    for (const Conversion& argument : arguments)
        if (argument.isConcrete && argument.key.find_first_of("(<") != std::string::npos)
            scope.helpers.push_back(
                {hashedName("Argument", argument.key), TypeArgument{argument.key, argument.converter}});
    Conversion conversion = compose("", catalog.holder(type.decl) + (arguments.empty() ? ".Type" : ".Of"), arguments);
    conversion.csharp = catalog.csharpType(type.decl, fieldOf(arguments, &Conversion::csharp));
    conversion.key =
        arguments.empty() ? conversion.csharp : catalog.csharpType(type.decl, fieldOf(arguments, &Conversion::key));
    conversion.isCopyable = facts.isCopyable;
    if (facts.shape == Shape::Plain || facts.shape == Shape::Enum)
        conversion.nullability = Nullability::Value;
    // Only its converter can tell whether a generic handle has the right Swift type arguments.
    if (!arguments.empty())
        return hoisted(scope, type, std::move(conversion));
    conversion.crossing = facts.shape == Shape::Plain    ? Crossing::Plain
                          : facts.shape == Shape::Object ? Crossing::Object
                          : facts.shape == Shape::Enum   ? Crossing::Stored
                                                         : Crossing::Value;
    return conversion;
}

} // namespace martlet
