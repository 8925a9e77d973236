// Restates a declaration as a plan, in Swift's terms.

#include "convert/identifiers.h"
#include "convert/mappings.h"
#include "lower/passes.h"
#include "lower/rewriter.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

void refuseUnsupported(const Decl& decl, const GenericSignature& signature) {
    if (decl.kind == DeclKind::Macro)
        throw Obstacle{"a macro exists only at compile time"};
    // Swift cannot learn whether C# has left it out, so doing nothing must come to the same.
    if (decl.isOptionalRequirement &&
        (decl.kind != DeclKind::Function || !isVoid(decl.type) || decl.throws || decl.isAsync || decl.isStatic))
        throw Obstacle{"an optional requirement is bound only if it is a method with no result"};
    requireTypeParameters(signature);
}

/// Of a type that the graph lacks, only a `where Self` says that it is a protocol.
bool extendsUnknownProtocol(const Lowering& lowering) {
    const Decl& parent = lowering.graph()[lowering.decl.parent];
    return !lowering.owner && parent.kind == DeclKind::Extension &&
           std::ranges::any_of(parent.requirements,
                               [](const Requirement& one) { return rootOf(one.subject).name == "Self"; });
}

void declareSignature(Lowering& lowering) {
    const Graph& graph = lowering.graph();
    Plan& plan = lowering.plan();
    const Decl& decl = lowering.decl;
    if (lowering.owner)
        plan.signature = lowering.lowerer.catalog.facts(lowering.owner).signature;
    else if (extendsUnknownProtocol(lowering))
        plan.signature = {{{"Self"}}, {{Requirement::Kind::Conforms, parameterType("Self"), graph[decl.parent].type}}};
    plan.outerParameters = plan.signature.parameters.size();
    plan.outerRequirements = plan.signature.requirements.size();
    plan.signature.parameters.insert(plan.signature.parameters.end(), decl.generics.begin(), decl.generics.end());
    if (graph[decl.parent].kind == DeclKind::Extension && !lowering.options.heir)
        for (const Requirement& requirement : graph[decl.parent].requirements)
            addRequirement(graph, requirement, plan.signature.requirements);
    for (const Requirement& requirement : decl.requirements)
        addRequirement(graph, requirement, plan.signature.requirements);
}

std::optional<Type> selfTypeFor(const Lowering& lowering) {
    const Graph& graph = lowering.graph();
    if (lowering.owner)
        return graph[lowering.owner].kind == DeclKind::Protocol ? parameterType("Self")
                                                                : declaredType(graph, lowering.owner);
    if (extendsUnknownProtocol(lowering))
        return parameterType("Self");
    const Decl& parent = graph[lowering.decl.parent];
    return parent.kind == DeclKind::Extension ? std::optional(parent.type) : std::nullopt;
}

std::string parameterName(const Decl& decl, std::size_t index, const std::vector<Slot>& earlier) {
    const Parameter& parameter = decl.parameters[index];
    std::string name = csharpLetters(parameter.name.empty() ? parameter.label : parameter.name);
    if (name.empty() || name == "_")
        name = decl.parameters.size() == 1 ? "value" : "item" + std::to_string(index + 1);
    const auto isTaken = [&] {
        return name == "self" || name == "cancellationToken" || name.starts_with("__") ||
               (name == "value" && decl.hasSetter) ||
               std::ranges::find(earlier, escapeCSharpName(name), &Slot::name) != earlier.end();
    };
    while (isTaken())
        name = name.starts_with("__") ? 'p' + name : name + std::to_string(index + 1);
    return escapeCSharpName(name);
}

} // namespace

Slot slotFor(Type declared) {
    Slot slot;
    slot.type = declared.isVariadic      ? namedType("Swift.Array", {bare(declared)})
                : declared.isAutoclosure ? declared.children.back()
                                         : bare(declared);
    slot.isRef = declared.ownership == Ownership::Inout;
    slot.isScoped = declared.kind == TypeKind::Function && !declared.isEscaping && !declared.isAutoclosure &&
                    !declared.isVariadic && !slot.isRef && !isCFunction(declared);
    slot.declared = std::move(declared);
    slot.declared.label.clear();
    return slot;
}

void declare(Lowering& lowering) {
    const Graph& graph = lowering.graph();
    const Decl& decl = lowering.decl;
    Plan& plan = lowering.result.members.emplace_back().plan;
    plan.api = lowering.api;
    plan.kind = decl.kind;
    plan.swiftName = decl.name;
    declareSignature(lowering);
    refuseUnsupported(decl, plan.signature);
    plan.selfType = selfTypeFor(lowering);
    if (plan.selfType)
        plan.extended = lowering.owner ? graph[lowering.owner].path : graph[decl.parent].type.name;

    const bool constructs = decl.kind == DeclKind::Initializer || decl.kind == DeclKind::Case;
    plan.operation = constructs                        ? Operation::Construct
                     : decl.kind == DeclKind::Function ? Operation::Call
                                                       : Operation::Get;
    plan.isStatic = decl.isStatic || constructs;
    plan.mutates = decl.isMutating;
    plan.consumes = decl.isConsuming;
    plan.throws = decl.throws;
    plan.rethrows = decl.throws && decl.text.find(" rethrows") != std::string_view::npos;
    plan.thrown = decl.thrown;
    plan.isAsync = decl.isAsync;
    plan.isOperator = decl.isOperator;
    plan.isPrefix = decl.isPrefix;
    plan.isPostfix = decl.isPostfix;
    plan.isFailable = decl.isFailable;
    plan.yieldsSnapshot = plan.operation == Operation::Get;

    // A class's dynamic Self is the class, as far as a wrapper knows.
    const auto settled = [&](const Type& type) { return plan.selfType ? withSelf(graph, type, *plan.selfType) : type; };
    if (plan.selfType && !plan.isStatic)
        plan.receiver = slotFor(*plan.selfType);
    plan.parameters.reserve(decl.parameters.size());
    for (const Parameter& parameter : decl.parameters) {
        Slot slot = slotFor(settled(parameter.type));
        slot.label = parameter.label;
        slot.name = slot.value = parameterName(decl, plan.parameters.size(), plan.parameters);
        slot.defaultValue = parameter.defaultValue;
        plan.parameters.push_back(std::move(slot));
    }
    if (constructs)
        plan.result = slotFor(decl.isFailable ? namedType("Swift.Optional", {*plan.selfType}) : *plan.selfType);
    else if (!isVoid(decl.type) || plan.operation == Operation::Get)
        plan.result = slotFor(bare(settled(decl.type)));
    if (lowering.lowerer.catalog.isBound(lowering.owner))
        lowering.scope.needs.push_back(lowering.owner);
}

} // namespace martlet
