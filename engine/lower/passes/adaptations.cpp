// A span lives only as long as one call, so the wrapper makes it from a copy, or a copy from it. A closure gets a
// value that cannot be copied in the same way, as a loan, and a block is made from a closure.

#include "convert/loans.h"
#include "convert/spans.h"
#include "lower/passes.h"

#include <algorithm>

namespace martlet {
namespace {

/// The copy that stands for a parameter: one that is read by value, or one that is written to as `inout`.
std::optional<Type> copyOfParameter(const Type& parameter) {
    std::optional<SpanCopy> copy = spanCopyOf(parameter);
    if (!copy || copy->isWritable != (parameter.ownership == Ownership::Inout) || parameter.isVariadic)
        return std::nullopt;
    copy->type.ownership = copy->isWritable ? Ownership::Inout : Ownership::Default;
    return std::move(copy->type);
}

void adaptParameter(Catalog& catalog, Slot& slot) {
    if (std::optional<Type> copy = copyOfParameter(slot.declared)) {
        slot.type = bare(std::move(*copy));
        slot.adaptation = Adaptation::Span;
        slot.defaultValue.clear();
    } else if (slot.type.kind == TypeKind::Function && !slot.isRef && !slot.declared.isAutoclosure) {
        if (std::erase(slot.type.attributes, "@convention(block)") != 0)
            slot.adaptation = Adaptation::Callback;
        for (Type& parameter : std::span(slot.type.children).first(slot.type.children.size() - 1)) {
            std::optional<Type> part = copyOfParameter(parameter);
            if (!part && !slot.type.isAsync)
                part = loanOf(catalog, parameter);
            if (part) {
                parameter = std::move(*part);
                slot.adaptation = Adaptation::Callback;
                slot.defaultValue.clear();
            }
        }
    }
}

/// A write to a copy would be lost, so such a result is lent to a callback, and written back after it.
void lendResult(Plan& plan, Type copy) {
    copy.ownership = Ownership::Inout;
    Type callback = wrappedType(TypeKind::Function, std::move(copy));
    callback.children.emplace_back();
    callback.throws = true;
    Slot slot = slotFor(callback);
    slot.declared = plan.result->declared;
    slot.adaptation = Adaptation::LentResult;
    for (slot.name = "edit"; std::ranges::count(plan.parameters, slot.name, &Slot::name) != 0;)
        slot.name += '_';
    slot.value = slot.name;
    plan.parameters.push_back(std::move(slot));
    plan.result.reset();
}

} // namespace

void chooseAdaptations(Lowering& lowering) {
    Plan& plan = lowering.plan();
    Catalog& catalog = lowering.lowerer.catalog;
    // What is left as a span here is refused when it is converted.
    const bool hasVariadic =
        std::ranges::any_of(plan.parameters, [](const Slot& one) { return one.declared.isVariadic; });
    if (plan.isAsync || hasVariadic || lowering.decl.hasSetter)
        return;
    if (plan.receiver && !plan.mutates)
        adaptParameter(catalog, *plan.receiver);
    for (Slot& slot : plan.parameters)
        adaptParameter(catalog, slot);
    std::optional<SpanCopy> copy = plan.result ? spanCopyOf(plan.result->type) : std::nullopt;
    if (!copy || plan.operation == Operation::Construct || plan.isOperator)
        return;
    if (copy->isWritable)
        return lendResult(plan, std::move(copy->type));
    plan.result->type = std::move(copy->type);
    plan.result->adaptation = Adaptation::Span;
}

} // namespace martlet
