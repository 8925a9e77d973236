#include "convert/conversion.h"

#include "convert/identifiers.h"
#include "convert/mappings.h"
#include "convert/spans.h"
#include "model/dump.h"
#include "model/text.h"

#include <algorithm>
#include <utility>

namespace martlet {
namespace {

std::optional<Conversion> convertMetatype(Scope& scope, const Type& type) {
    if (type.kind != TypeKind::Metatype)
        return std::nullopt;
    const std::string csharp = "global::Martlet.SwiftMetatype";
    return hoisted(scope, type,
                   {csharp, cat("SwiftTypes.Metatype(", metadataOf(scope, type), ")"), csharp, Nullability::Value});
}

/// The general path: any value can be held by a handle.
Conversion convertOpaque(Scope& scope, const Type& type) {
    const std::string csharp = "global::Martlet.SwiftAny";
    Conversion conversion{csharp, cat("SwiftTypes.Opaque(", metadataOf(scope, type), ")"), csharp};
    conversion.changesInPlace = true;
    return hoisted(scope, type, std::move(conversion));
}

void requireNameable(const Graph& graph, const Type& type) {
    forEachType(type, [&](const Type& part) {
        if (part.kind == TypeKind::Pack)
            throw Obstacle{"parameter packs are not supported"};
        if (spanCopyOf(part))
            throw Obstacle{cat("a ", part.name, " is non-escapable, and cannot be copied in this position")};
        if (part.kind == TypeKind::Opaque || (part.kind == TypeKind::Verbatim && &part == &type))
            throw Obstacle{cat("the type ", describe(part), " cannot be named here")};
        if (part.kind == TypeKind::Named && part.decl && !graph[part.decl].isVisible)
            throw Obstacle{cat("the type ", part.name, " is not public on this target")};
    });
}

/// The requirements that a generic type puts on those of its arguments that are generic themselves.
void addImplied(Catalog& catalog, const Type& named, std::vector<Requirement>& requirements) {
    const GenericSignature& signature = catalog.facts(named.decl).signature;
    if (signature.parameters.size() != named.children.size() || catalog.graph[named.decl].kind == DeclKind::Protocol)
        return;
    const auto argument = [&](const Type& parameter) -> std::optional<Type> {
        for (std::size_t index = 0; index < named.children.size(); ++index)
            if (parameter.kind == TypeKind::Parameter && parameter.name == signature.parameters[index].name)
                return named.children[index];
        return std::nullopt;
    };
    for (const Requirement& requirement : signature.requirements)
        if (Type subject = substitute(catalog.graph, requirement.subject, argument); isTerm(subject))
            requirements.push_back(
                {requirement.kind, std::move(subject), substitute(catalog.graph, requirement.constraint, argument)});
}

/// Whether a parameter is the argument for an integer parameter.
bool isUsedAsValue(Catalog& catalog, const Type& type, const std::string& parameter) {
    bool found = false;
    forEachType(type, [&](const Type& part) {
        if (part.kind != TypeKind::Named || !part.decl)
            return;
        const std::vector<GenericParameter>& own = catalog.facts(part.decl).signature.parameters;
        for (std::size_t index = 0; index < std::min(own.size(), part.children.size()); ++index)
            found |= own[index].isValue && part.children[index].name == parameter;
    });
    return found;
}

} // namespace

bool isTerm(const Type& type) {
    return rootOf(type).kind == TypeKind::Parameter;
}

const Type& rootOf(const Type& term) {
    return term.kind == TypeKind::Member ? rootOf(term.children[0]) : term;
}

bool containsTerm(const Type& type) {
    return type.kind == TypeKind::Parameter || std::ranges::any_of(type.children, containsTerm) ||
           std::ranges::any_of(type.thrown, containsTerm);
}

std::string wordsOf(const Type& type) {
    if (type.kind == TypeKind::Function)
        return type.isAsync ? "AsyncFunction" : type.throws ? "ThrowingFunction" : "Function";
    if (type.children.empty() && (type.kind == TypeKind::Tuple || type.kind == TypeKind::Existential))
        return type.kind == TypeKind::Tuple ? "Void" : "Any";
    std::string parts;
    for (const Type& child : type.children)
        parts += wordsOf(child);
    const std::string own = pascalCase(type.name.substr(type.name.rfind('.') + 1));
    if (type.kind != TypeKind::Named)
        return parts + (type.kind == TypeKind::Metatype ? "Type" : own);
    return cat(own, parts.empty() || type.name == "Swift.Optional" ? "" : "Of", parts);
}

Type bare(Type type) {
    takePosition(type, Type());
    return type;
}

std::string metadataOf(Scope& scope, const Type& type, const std::vector<Requirement>& known) {
    const Graph& graph = scope.catalog.graph;
    requireNameable(graph, type);
    // The accessor is generic over the terms of the type, or, for a term itself, over its root.
    std::vector<Type> arguments;
    const auto abstract = [&](const Type& part) -> std::optional<Type> {
        if (!isTerm(part) || (isTerm(type) && part.kind == TypeKind::Member))
            return std::nullopt;
        const auto index = static_cast<std::size_t>(std::ranges::find(arguments, bare(part)) - arguments.begin());
        if (index == arguments.size())
            arguments.push_back(bare(part));
        return parameterType("A" + std::to_string(index));
    };
    TypeAccessor accessor{bare(substitute(graph, type, abstract))};
    for (const Requirement& requirement : known)
        if (isTerm(type) && requirement.kind == Requirement::Kind::Conforms &&
            rootOf(requirement.subject) == arguments[0] && !containsTerm(requirement.constraint))
            accessor.signature.requirements.push_back(
                {requirement.kind, substitute(graph, requirement.subject, abstract), requirement.constraint});
    forEachType(accessor.type, [&](const Type& part) {
        if (part.kind == TypeKind::Named && part.decl && containsTerm(part))
            addImplied(scope.catalog, part, accessor.signature.requirements);
    });

    std::string identity = spell(accessor.type);
    for (const Requirement& requirement : accessor.signature.requirements)
        identity += spell(requirement);
    std::vector<std::string> converters;
    for (const Type& argument : arguments) {
        const std::string name = "A" + std::to_string(converters.size());
        accessor.signature.parameters.push_back({name, false, isUsedAsValue(scope.catalog, accessor.type, name)});
        converters.push_back(scope.term(argument).converter);
    }
    const std::string name = hashedName("Meta" + describe(accessor.type), identity);
    scope.helpers.push_back({name, std::move(accessor)});
    return arguments.empty() ? name + ".Metadata" : cat(name, ".Carrier.For(", join(converters), ").Metadata");
}

std::vector<Conversion> convertAll(Scope& scope, const std::vector<Type>& types) {
    std::vector<Conversion> conversions;
    conversions.reserve(types.size());
    for (const Type& type : types) {
        conversions.push_back(convert(scope, type));
        if (!conversions.back().isCopyable)
            throw Obstacle{cat("the non-copyable ", describe(bare(type)), " is inside another type")};
    }
    return conversions;
}

std::vector<std::string> fieldOf(const std::vector<Conversion>& conversions, std::string Conversion::* field) {
    std::vector<std::string> fields;
    fields.reserve(conversions.size());
    for (const Conversion& conversion : conversions)
        fields.push_back(conversion.*field);
    return fields;
}

std::string expand(std::string_view pattern, const std::vector<std::string>& arguments) {
    std::string text;
    for (std::size_t index = 0; index < pattern.size(); ++index) {
        if (pattern[index] == '$')
            text += arguments.at(pattern[++index] - '0');
        else
            text += pattern[index];
    }
    return text;
}

Conversion compose(std::string_view pattern, std::string_view function, const std::vector<Conversion>& arguments) {
    Conversion conversion;
    conversion.csharp = expand(pattern, fieldOf(arguments, &Conversion::csharp));
    conversion.key = expand(pattern, fieldOf(arguments, &Conversion::key));
    conversion.converter = arguments.empty()
                               ? std::string(function)
                               : cat(function, "(", join(fieldOf(arguments, &Conversion::converter)), ")");
    conversion.isConcrete = std::ranges::all_of(arguments, &Conversion::isConcrete);
    return conversion;
}

Conversion hoisted(Scope& scope, const Type& type, Conversion conversion) {
    conversion.isConcrete = !containsTerm(type);
    if (conversion.isConcrete) {
        const std::string name = hashedName(describe(bare(type)), spell(type));
        scope.helpers.push_back(
            {name, Constant{conversion.csharp, std::exchange(conversion.converter, name + ".Type")}});
    }
    return conversion;
}

Conversion convert(Scope& scope, const Type& type) {
    if (isTerm(type))
        return scope.term(type);
    for (const auto mapping :
         {convertOptional, convertStandard, convertCType, convertBound, convertObjectiveC, convertDemanded,
          convertTuple, convertCFunction, convertClosure, convertExistential, convertPointer, convertKeyPath,
          convertSpanCopy, convertLoan, convertInteger, convertMetatype})
        if (std::optional<Conversion> conversion = mapping(scope, type))
            return std::move(*conversion);
    return convertOpaque(scope, type);
}

} // namespace martlet
