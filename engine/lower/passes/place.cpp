// Decides which C# type a member goes into.

#include "lower/passes.h"

#include <algorithm>

namespace martlet {
namespace {

Placement placementOf(Lowering& lowering) {
    const Plan& plan = lowering.plan();
    const Decl& decl = lowering.decl;
    const Graph& graph = lowering.graph();
    if (!plan.selfType)
        return Placement::Globals;
    const Facts* facts = lowering.ownerFacts();
    if (!facts || graph[lowering.owner].module != lowering.scope.module || facts->shape == Shape::Enum)
        return Placement::Extension;
    if (facts->shape == Shape::Interface) {
        if (!isRequirement(graph, lowering.api))
            return Placement::Extension;
        if (plan.isStatic)
            return lowering.options.asImplementation ? Placement::Statics : Placement::Extension;
        return facts->isDisposable ? Placement::Holder : Placement::Interface;
    }
    // A static class cannot be extended, so what it cannot say is checked at run time.
    if (facts->shape == Shape::Namespace)
        return Placement::Type;
    if (facts->shape == Shape::Plain && plan.mutates && decl.kind == DeclKind::Function)
        return Placement::Extension;

    const auto outer = plan.outerGenerics();
    const auto isOuterParameter = [&](const Type& type) {
        return type.kind == TypeKind::Parameter &&
               std::ranges::find(outer, type.name, &GenericParameter::name) != outer.end();
    };
    const auto own = plan.ownRequirements();
    const bool fixesTypeParameter = std::ranges::any_of(own, [&](const Requirement& one) {
        return one.kind == Requirement::Kind::SameType && isOuterParameter(one.subject) &&
               (!isTerm(one.constraint) || isOuterParameter(one.constraint));
    });
    // C# has no constructors or indexers in extensions, so these stay in the type where they can.
    const bool mayStay = plan.operation == Operation::Construct || decl.kind == DeclKind::Subscript || decl.isOperator;
    const bool isConstrained =
        graph[decl.parent].kind == DeclKind::Extension && !own.empty() && !graph[decl.parent].requirements.empty();
    return fixesTypeParameter || (isConstrained && !mayStay) ? Placement::Extension : Placement::Type;
}

} // namespace

void place(Lowering& lowering) {
    Member& member = lowering.member();
    Lowerer& lowerer = lowering.lowerer;
    member.placement = placementOf(lowering);
    if (member.plan.receiver) {
        const bool isInside = member.placement == Placement::Type || member.placement == Placement::Interface;
        member.receiving = isInside ? Receiving::This : Receiving::Block;
        const bool isReplaced = member.plan.mutates && isInside && lowering.ownerFacts()->shape == Shape::PayloadEnum;
        member.plan.receiver->name = member.plan.receiver->value = isInside && !isReplaced ? "this" : "self";
    }
    if (member.placement == Placement::Interface || member.placement == Placement::Statics)
        member.dispatch = lowerer.counterpart(lowering.api) ? Dispatch::Defaulted : Dispatch::Abstract;
    else if (member.placement == Placement::Holder)
        member.dispatch = Dispatch::Abstract;
    else if (member.placement == Placement::Type && lowerer.isOverridable(lowering.api))
        member.dispatch = lowering.options.heir ? Dispatch::SealedOverride : Dispatch::Virtual;
}

} // namespace martlet
