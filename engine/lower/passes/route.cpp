// Chooses each call's entry point, and the quickest way for each of its values.

#include "convert/identifiers.h"
#include "lower/passes.h"
#include "model/provided.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

Passing passingOf(const Plan& plan, const Slot& slot, bool mutates, bool consumes) {
    const Crossing crossing = slot.conversion.crossing;
    const bool isFlat = plan.route != Route::Carrier;
    // A handle's own members took their type arguments from it, so there is nothing to check.
    const bool isOwnValue = slot.value == "this" && slot.type.kind == TypeKind::Named &&
                            slot.conversion.nullability == Nullability::Reference;
    if (!slot.conversion.isCopyable && (mutates || consumes))
        return mutates ? Passing::MutableLease : Passing::Consume;
    if (slot.isRef)
        return crossing == Crossing::Scalar || crossing == Crossing::Plain ? Passing::Local : Passing::Copy;
    if (mutates)
        return crossing == Crossing::Value || isOwnValue ? Passing::MutableLease : Passing::MutableLoan;
    // It may be the very handle that the call changes.
    const bool mayBeReceiver = plan.mutates && slot.conversion.parameter.empty() && slot.conversion.isCopyable &&
                               (isTerm(slot.type) || slot.conversion.key == plan.receiver->conversion.key);
    if (mayBeReceiver && crossing != Crossing::Scalar && crossing != Crossing::Plain)
        return Passing::Copy;
    if (!slot.isGiven.empty())
        return Passing::Loan;
    switch (crossing) {
    case Crossing::Scalar:
        return isFlat ? Passing::Scalar : Passing::Local;
    case Crossing::Plain:
        return Passing::Local;
    case Crossing::Text:
        return isFlat ? Passing::Text : Passing::Loan;
    case Crossing::Numbers:
        return isFlat ? Passing::Elements : Passing::Loan;
    case Crossing::Object:
        return isFlat ? Passing::Lease : Passing::Loan;
    case Crossing::Value:
        return Passing::Lease;
    case Crossing::Stored:
        break;
    }
    return Passing::Loan;
}

Passing passingOfResult(const Plan& plan) {
    const Crossing crossing = plan.result->conversion.crossing;
    if (plan.isAsync)
        return Passing::Loan;
    if (crossing == Crossing::Scalar && plan.route != Route::Carrier && !plan.reportsErrors() &&
        plan.operation != Operation::Payload)
        return Passing::Scalar;
    return crossing == Crossing::Scalar || crossing == Crossing::Plain ? Passing::Local
           : crossing == Crossing::Text                                ? Passing::Text
                                                                       : Passing::Loan;
}

/// .NET's Swift calling convention is trusted only this far. Swift leaves the upper bits of a Bool undefined.
bool fitsDirectRoute(Catalog& catalog, const Plan& plan) {
    const auto isSimple = [&](const Slot& slot) {
        if (slot.source != Source::Caller || slot.isRef || slot.omission || slot.declared.isAutoclosure)
            return false;
        if (slot.conversion.crossing != Crossing::Plain)
            return slot.conversion.crossing == Crossing::Scalar && slot.key != "bool";
        // .NET goes by the fields that C# has, and a rule may leave some out of a C struct.
        if (asC(catalog.graph[slot.type.decl]) != nullptr)
            return false;
        const Layout& layout = *catalog.facts(slot.type.decl).layout;
        return layout.size != 0 &&
               std::ranges::find(layout.fields, "bool", &Layout::Field::csharp) == layout.fields.end();
    };
    return !plan.selfType && plan.operation == Operation::Call && plan.route == Route::Wrapper && !plan.throws &&
           !plan.isAsync && !plan.isOnMainActor && std::ranges::all_of(plan.parameters, isSimple) &&
           (!plan.result || isSimple(*plan.result));
}

/// A closure that cannot outlive the call needs no Swift object and no GC handle. The declaration itself has to say
/// so: a case's payload escapes, and so does a closure that stands in for a generic parameter.
void passCallbacks(const Decl& decl, Plan& plan) {
    if (plan.isAsync || decl.kind == DeclKind::Case)
        return;
    for (std::size_t index = 0; index < std::min(decl.parameters.size(), plan.parameters.size()); ++index) {
        Slot& slot = plan.parameters[index];
        if (slot.isScoped && slotFor(decl.parameters[index].type).isScoped && slot.passing == Passing::Loan &&
            slot.isGiven.empty() && !slot.type.isAsync && slot.type.attributes.empty())
            slot.passing = Passing::Callback;
    }
}

void chooseRoute(Lowering& lowering, Plan& plan) {
    Lowerer& lowerer = lowering.lowerer;
    // The loader finds the library's own symbols there too, and only the wrappers are sure to have a run path.
    plan.library = lowerer.wrapperLibrary(lowering.scope.module);
    if (lowerer.context && lowerer.context->symbols.contains(plan.api.index) &&
        fitsDirectRoute(lowerer.catalog, plan)) {
        plan.route = Route::Direct;
        plan.entry = lowerer.context->symbols.at(plan.api.index);
        for (Slot& parameter : plan.parameters)
            parameter.passing = Passing::Scalar;
        if (plan.result)
            plan.result->passing = Passing::Scalar;
        return;
    }
    const std::string_view verb = plan.operation == Operation::Set   ? "set_"
                                  : plan.operation == Operation::Get ? "get_"
                                                                     : "";
    const std::string operation =
        std::to_string(static_cast<int>(plan.operation)) + '.' + std::to_string(plan.payloadIndex);
    const std::string_view owner = std::string_view(plan.extended).substr(plan.extended.rfind('.') + 1);
    plan.entry = "martlet_" + hashedName(cat(owner, "_", verb, plan.swiftName),
                                         cat(lowering.decl.id, " ", plan.extended, " ", operation));
    choosePassing(plan);
    passCallbacks(lowerer.graph[plan.api], plan);
}

} // namespace

void choosePassing(Plan& plan) {
    if (plan.receiver)
        plan.receiver->passing = passingOf(plan, *plan.receiver, plan.mutates, plan.consumes);
    for (Slot& slot : plan.parameters)
        slot.passing = passingOf(plan, slot, slot.isRef, slot.declared.ownership == Ownership::Consuming);
    if (plan.result)
        plan.result->passing = passingOfResult(plan);
}

void chooseRoutes(Lowering& lowering) {
    for (Member& member : lowering.result.members) {
        if (!member.field)
            chooseRoute(lowering, member.plan);
        if (member.setter)
            chooseRoute(lowering, *member.setter);
    }
}

} // namespace martlet
