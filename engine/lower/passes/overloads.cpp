// Adds C# overloads for what one signature cannot take. They share the wrapper.

#include "lower/passes.h"
#include "lower/terms.h"

#include <algorithm>

namespace martlet {
namespace {

/// Adds a copy of the member, with `change` made to the parameters that it `suits`, if there are any.
void addChanged(Lowering& lowering, int priority, bool (*suits)(const Slot&), void (*change)(Slot&)) {
    const auto isChosen = [&](const Slot& slot) { return slot.source == Source::Caller && suits(slot); };
    if (std::ranges::none_of(lowering.plan().parameters, isChosen))
        return;
    Member variant = lowering.member();
    for (Slot& slot : variant.plan.parameters)
        if (isChosen(slot))
            change(slot);
    variant.isVariant = true;
    variant.priority = priority;
    lowering.result.members.push_back(std::move(variant));
}

bool hasSpan(const Slot& slot) {
    return !slot.conversion.span.empty() && slot.csharp == slot.conversion.parameter;
}

/// It ranks lower, because a null array would become an empty span.
void takeSpan(Slot& slot) {
    slot.csharp = slot.key = slot.conversion.span;
}

/// A lambda, an interface value or a collection expression does not convert to SwiftDefault.
bool needsUnwrapping(const Slot& slot) {
    return slot.conversion.isTargetTyped && slot.key.starts_with("default ");
}

void takeUnwrapped(Slot& slot) {
    const std::size_t start = slot.csharp.find('<') + 1;
    slot.csharp = slot.csharp.substr(start, slot.csharp.size() - start - 1);
    slot.key.erase(0, slot.key.find(' ') + 1);
    slot.value = slot.name;
    slot.isGiven.clear();
    slot.omission.reset();
}

/// `new Size()` would zero a struct, not call a constructor whose arguments can all be left out.
void addParameterless(Lowering& lowering) {
    const std::vector<const Slot*> parameters = csharpParameters(lowering.plan());
    if (parameters.empty() ||
        !std::ranges::all_of(parameters, [](const Slot* slot) { return slot->omission || slot->isParams; }))
        return;
    addChanged(lowering, 0, [](const Slot&) { return true; }, [](Slot& slot) { slot.source = Source::Constant; });
}

/// A protocol's mutating member changes a handle in place, but needs the variable of a C# struct.
void addForStructs(Lowering& lowering) {
    Member variant = lowering.member();
    lowering.member().blockConstraint.insert(0, "class, ");
    variant.blockConstraint.insert(0, "struct, ");
    variant.isVariant = true;
    variant.receiving = Receiving::BlockByRef;
    variant.plan.refusesBoxes = false;
    variant.plan.receiver->isRef = true;
    variant.plan.receiver->passing = Passing::Copy;
    lowering.result.members.push_back(std::move(variant));
}

} // namespace

void addOverloads(Lowering& lowering) {
    const Form form = lowering.member().form;
    if (lowering.member().dispatch != Dispatch::Final || (form != Form::Method && form != Form::Constructor) ||
        lowering.plan().operation == Operation::Get)
        return;
    if (lowering.plan().mutates && !lowering.plan().isAsync && !lowering.member().blockConstraint.empty())
        addForStructs(lowering);
    if (lowering.plan().parameters.empty())
        return;
    addChanged(lowering, -1, hasSpan, takeSpan);
    addChanged(lowering, -1, needsUnwrapping, takeUnwrapped);
    if (form == Form::Constructor && lowering.ownerFacts()->shape == Shape::Plain)
        addParameterless(lowering);
}

std::string genericClosureResult(const Member& member) {
    const Plan& plan = member.plan;
    if (member.dispatch != Dispatch::Final || plan.operation != Operation::Call || !plan.result ||
        plan.result->type.kind != TypeKind::Parameter)
        return {};
    const std::string& name = plan.result->type.name;
    const auto own = plan.ownGenerics();
    const auto isConstrained = [&](const Requirement& one) {
        return rootOf(one.subject).name == name || countUses(one.constraint, name) != 0;
    };
    if (std::ranges::find(own, name, &GenericParameter::name) == own.end() ||
        std::ranges::any_of(plan.signature.requirements, isConstrained))
        return {};
    std::size_t uses = 0;
    std::size_t results = 0;
    for (const Slot& slot : plan.parameters) {
        uses += countUses(slot.type, name);
        results += slot.type.kind == TypeKind::Function && slot.type.children.back() == plan.result->type ? 1 : 0;
    }
    return uses != 0 && uses == results ? name : "";
}

} // namespace martlet
