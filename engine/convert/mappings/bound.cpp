#include "convert/identifiers.h"
#include "convert/mappings.h"
#include "model/text.h"

namespace martlet {
namespace {

Nullability nullabilityOf(Shape shape) {
    return shape == Shape::Plain || shape == Shape::Enum ? Nullability::Value : Nullability::Reference;
}

Conversion instanceOf(Scope& scope, std::string_view pattern, const std::string& holder, Shape shape,
                      const std::vector<Conversion>& arguments) {
    for (const Conversion& argument : arguments)
        if (argument.isConcrete && argument.key.find_first_of("(<") != std::string::npos)
            scope.helpers.push_back(
                {hashedName("Argument", argument.key), TypeArgument{argument.key, argument.converter}});
    Conversion conversion = compose(pattern, holder + (arguments.empty() ? ".Type" : ".Of"), arguments);
    conversion.nullability = nullabilityOf(shape);
    return conversion;
}

/// Most types in most signatures are these, so they are spelled once.
Conversion withoutArguments(Catalog& catalog, DeclId type, const Facts& facts) {
    auto& [csharp, converter] = catalog.spellings[type.index];
    if (csharp.empty()) {
        csharp = catalog.csharpType(type, {});
        converter = catalog.holder(type) + ".Type";
    }
    Conversion conversion{csharp, converter, csharp, nullabilityOf(facts.shape)};
    conversion.isCopyable = facts.isCopyable;
    conversion.crossing = facts.shape == Shape::Plain    ? Crossing::Plain
                          : facts.shape == Shape::Object ? Crossing::Object
                          : facts.shape == Shape::Enum   ? Crossing::Stored
                                                         : Crossing::Value;
    return conversion;
}

} // namespace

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
    if (type.children.empty())
        return withoutArguments(catalog, type.decl, facts);

    const std::vector<Conversion> arguments = convertAll(scope, type.children);
    Conversion conversion = instanceOf(scope, "", catalog.holder(type.decl), facts.shape, arguments);
    conversion.csharp = catalog.csharpType(type.decl, fieldOf(arguments, &Conversion::csharp));
    conversion.key = catalog.csharpType(type.decl, fieldOf(arguments, &Conversion::key));
    conversion.isCopyable = facts.isCopyable;
    // Only its converter can tell whether a generic handle has the right Swift type arguments.
    return hoisted(scope, type, std::move(conversion));
}

std::optional<Conversion> convertDemanded(Scope& scope, const Type& type) {
    const ExternalType* found = type.kind == TypeKind::Named ? scope.catalog.demanded(type.name) : nullptr;
    if (!found || found->demanded->arity != type.children.size())
        return std::nullopt;
    const DemandedType& demanded = *found->demanded;
    try {
        Conversion conversion =
            instanceOf(scope, demanded.pattern, demanded.holder, demanded.shape, convertAll(scope, type.children));
        conversion.changesInPlace = demanded.shape == Shape::Value;
        scope.catalog.demandedAssemblies.insert(found->assembly);
        return hoisted(scope, type, std::move(conversion));
    } catch (const Obstacle&) {
        // An opaque handle need not name its type arguments.
        return std::nullopt;
    }
}

} // namespace martlet
