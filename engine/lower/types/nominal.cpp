#include "convert/identifiers.h"
#include "convert/platform.h"
#include "lower/terms.h"
#include "lower/type_plan.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

void refuseUnsupported(const Decl& decl, const Facts& facts) {
    requireTypeParameters(facts.signature);
    if (std::ranges::any_of(decl.inherited,
                            [](const Type& one) { return one.isSuppressed && one.name == "Swift.Escapable"; }))
        throw Obstacle{"a non-escapable value cannot be held by a handle"};
}

void lowerSuperclass(Lowerer& lowerer, const Facts& facts, TypePlan& plan) {
    const std::optional<Type> superclass = superclassOf(lowerer.graph, plan.api);
    if (!superclass || !lowerer.catalog.isBound(superclass->decl))
        return;
    Scope scope{lowerer.catalog, lowerer.graph[plan.api].module};
    enterType(scope, facts.signature,
              [](std::size_t index, const std::string&) { return "a" + std::to_string(index); });
    plan.superclass = convert(scope, *superclass);
    std::ranges::move(scope.helpers, std::back_inserter(plan.helpers));
    std::ranges::copy(scope.needs, std::back_inserter(plan.needs));
}

} // namespace

void enterType(Scope& scope, const GenericSignature& signature,
               std::function<std::string(std::size_t, const std::string&)> converterAt) {
    scope.term = [&scope, &signature, converterAt = std::move(converterAt)](const Type& term) {
        if (term.kind == TypeKind::Member) {
            Conversion conversion = typeParameter(
                "object", cat("SwiftTypes.Matching<object>(", metadataOf(scope, term, signature.requirements), ")"));
            conversion.nullability = Nullability::Reference;
            return conversion;
        }
        const auto place = std::ranges::find(signature.parameters, term.name, &GenericParameter::name);
        if (place == signature.parameters.end())
            throw Obstacle{cat("the generic parameter ", term.name, " is unknown")};
        const std::string name = typeParameterName(term.name);
        return typeParameter(name, converterAt(static_cast<std::size_t>(place - signature.parameters.begin()), name));
    };
}

std::optional<Conversion> tryConvert(Lowerer& lowerer, Scope& scope, const std::optional<Type>& type) {
    if (!type)
        return std::nullopt;
    const std::size_t helpers = scope.helpers.size();
    const std::size_t needs = scope.needs.size();
    try {
        Conversion conversion = convert(scope, *type);
        if (conversion.isCopyable &&
            lowerer.areBound({scope.needs.begin() + static_cast<std::ptrdiff_t>(needs), scope.needs.end()}))
            return conversion;
    } catch (const Obstacle&) { // NOLINT(bugprone-empty-catch): the caller does without
    }
    scope.helpers.resize(helpers);
    scope.needs.resize(needs);
    return std::nullopt;
}

TypePlan lowerType(Lowerer& lowerer, DeclId type) {
    const Graph& graph = lowerer.graph;
    Catalog& catalog = lowerer.catalog;
    const Decl& decl = graph[type];
    const Facts& facts = catalog.facts(type);
    refuseUnsupported(decl, facts);

    TypePlan plan{type, facts.shape};
    if (facts.container)
        plan.needs.push_back(facts.container);
    lowerSuperclass(lowerer, facts, plan);
    Scope scope{catalog, decl.module};
    if (facts.shape == Shape::Interface)
        lowerProtocol(lowerer, scope, plan);
    if (lowerer.context) {
        plan.name = escapeCSharpName(lowerer.context->names[type.index].name);
        plan.holder = catalog.holder(type);
        plan.library = lowerer.wrapperLibrary(decl.module);
        plan.entry = "martlet_" + hashedName("type_" + decl.name, decl.id);
    }
    if (lowerer.context && facts.shape != Shape::Interface) {
        for (const GenericParameter& parameter : facts.signature.parameters)
            plan.parameters.push_back(typeParameterName(parameter.name));
        plan.outerParameters = facts.container ? catalog.facts(facts.container).signature.parameters.size() : 0;
        plan.csharp = catalog.csharpType(type, plan.parameters);
        plan.isCopyable = facts.isCopyable;
        plan.layout = facts.layout ? &*facts.layout : nullptr;
        plan.isSealed = facts.shape == Shape::Value ||
                        (decl.access != Access::Open && (decl.isFinal || catalog.descendants(type).empty()));
        plan.accessor = {declaredType(graph, type), facts.signature};
        for (const DeclId one : facts.cases)
            plan.cases.push_back(
                {one, graph[one].name, escapeCSharpName(lowerer.context->names[one.index].name), lowerer.isBound(one)});
        enterType(scope, facts.signature, [&](std::size_t index, const std::string& name) {
            return facts.shape == Shape::Enum ? "" : argumentOf(catalog, type, index, name, "this");
        });
        if (facts.shape != Shape::Namespace) {
            plan.ownConverter = convert(scope, plan.accessor.type).converter;
            lowerConformances(lowerer, scope, plan);
        }
        plan.platformAncestor = platformAncestorOf(catalog, type);
        if (decl.kind == DeclKind::Class)
            lowerInheritance(lowerer, plan);
    }
    std::ranges::move(scope.helpers, std::back_inserter(plan.helpers));
    std::ranges::copy(scope.needs, std::back_inserter(plan.needs));
    return plan;
}

} // namespace martlet
