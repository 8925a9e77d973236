// Gives the receiver, the parameters and the result their C# types and conversions.

#include "convert/identifiers.h"
#include "convert/loans.h"
#include "lower/passes.h"
#include "lower/terms.h"
#include "model/text.h"

#include <algorithm>
#include <utility>

namespace martlet {
namespace {

/// Whether only one value has this type, so that C# need not pass it.
bool isImpliedMetatype(const Graph& graph, const Type& type) {
    if (type.kind != TypeKind::Metatype)
        return false;
    const Type& instance = type.children[0];
    return isTerm(instance) ||
           (instance.kind == TypeKind::Named && instance.decl && graph[instance.decl].kind != DeclKind::Class);
}

/// `#isolation` and the like have no meaning in C#, and Swift supplies them when they are left out.
bool isSuppliedBySwift(const std::string& value) {
    return value.starts_with("#isolation") || value == "#column" || value == "#dsohandle";
}

void useForm(Slot& slot, const std::string& form, const std::string& key) {
    slot.csharp = form.empty() ? slot.conversion.csharp : form;
    slot.key = form.empty() ? slot.conversion.key : key;
}

/// "OfString" for an extension of `Pile<String>`, and nothing for one of every `Pile`.
std::string specialisationOf(const Type& general, const Type& special) {
    std::string words;
    for (const Type& argument : general.kind == TypeKind::Parameter ? std::vector{special} : special.children)
        if (!isTerm(argument))
            words += wordsOf(argument);
    return words.empty() ? "" : "Of" + words;
}

void convertReceiver(Lowering& lowering, Terms& terms) {
    Member& member = lowering.member();
    Plan& plan = member.plan;
    const Facts* facts = lowering.ownerFacts();
    const bool isStaticClass = facts && facts->shape == Shape::Namespace;
    if (isStaticClass && plan.receiver)
        throw Obstacle{"its enum has no cases, so there is no value to call it on"};
    if (!plan.receiver && member.placement != Placement::Extension)
        return;
    std::optional<Slot> ofStaticMember;
    Slot& self = plan.receiver ? *plan.receiver : ofStaticMember.emplace();
    self.conversion = terms.convertReceiver(plan.receiver ? self.type : *plan.selfType);
    // Another module may extend a static class, which no conversion names.
    if (isStaticClass && facts->signature.parameters.empty())
        self.conversion.csharp = self.conversion.key = lowering.lowerer.catalog.csharpType(lowering.owner, {});
    // An opaque receiver does not name its type arguments, so the caller has to.
    if (self.conversion.key == "global::Martlet.SwiftAny")
        member.typeParameters = std::exchange(member.blockParameters, {});
    const bool isAnySequence = terms.isSequence(*plan.selfType);
    useForm(self, isAnySequence ? self.conversion.parameter : self.conversion.property, self.conversion.parameterKey);
    if (member.placement == Placement::Extension) {
        member.extendedType = self.csharp;
        member.extendedKey = self.csharp == self.conversion.csharp ? self.key : self.csharp;
        member.specialisation = specialisationOf(*plan.selfType, terms.normalize(*plan.selfType));
        // An interface is specialised by its associated types.
        for (const std::string& name :
             facts&& member.specialisation.empty() && plan.receiver ? facts->associated : std::vector<std::string>())
            if (const Type fixed = terms.normalize(wrappedType(TypeKind::Member, *plan.selfType, name)); !isTerm(fixed))
                member.specialisation += "Of" + wordsOf(fixed);
    }
}

/// A task cannot change a C# variable.
void receiveByCell(Member& member, const Facts* facts) {
    Slot& self = *member.plan.receiver;
    if (facts && !facts->signature.parameters.empty())
        throw Obstacle{"a task cannot change a generic enum in place"};
    member.plan.mutates = false;
    self.declared.ownership = Ownership::Inout;
    self.type = cellOf(self.type);
    self.conversion = cellOf(self.conversion);
    self.adaptation = Adaptation::Cell;
    useForm(self, "", "");
    if (member.placement == Placement::Extension)
        member.extendedType = self.csharp;
    else
        member.receiving = Receiving::Parameter;
}

} // namespace

void convertTypes(Lowering& lowering) {
    Member& member = lowering.member();
    Plan& plan = member.plan;
    Terms terms(lowering.lowerer, lowering.scope, member, lowering.voidParameter);
    convertReceiver(lowering, terms);
    for (const GenericParameter& parameter : plan.signature.parameters)
        plan.typeArguments.push_back(terms.convert(parameterType(parameter.name)).converter);

    // What C# can override or implement has the same types in both directions.
    const bool takesWiderForms = member.dispatch == Dispatch::Final;
    for (Slot& slot : plan.parameters) {
        if (isSuppliedBySwift(slot.defaultValue)) {
            slot.source = Source::Swift;
        } else if (isImpliedMetatype(lowering.graph(), slot.type) && !slot.isRef) {
            slot.source = Source::TypeArgument;
        } else {
            slot.conversion = terms.convert(slot.type);
            slot.isSequence = terms.isSequence(slot.type);
            const bool isWide = takesWiderForms && !slot.isRef && !slot.declared.isVariadic;
            useForm(slot, isWide ? slot.conversion.parameter : "", slot.conversion.parameterKey);
            if (!slot.conversion.isCopyable &&
                (plan.isAsync || slot.declared.isAutoclosure || slot.type.name == "Swift.Optional"))
                throw Obstacle{
                    "a non-copyable argument cannot be passed in an optional, to a task or as an autoclosure"};
        }
    }
    if (plan.result) {
        plan.result->conversion = terms.convert(plan.result->type);
        plan.discardsResult = plan.operation == Operation::Call && isVoid(terms.normalize(plan.result->type));
        useForm(*plan.result, plan.operation == Operation::Get && !plan.isAsync ? plan.result->conversion.property : "",
                plan.result->conversion.parameterKey);
        if (!plan.result->conversion.isCopyable && plan.isAsync)
            throw Obstacle{"a task cannot give a non-copyable result"};
    }
    if (member.dispatch == Dispatch::Final)
        addBitwiseParameters(plan, terms);
    if (!plan.signature.parameters.empty())
        plan.route = Route::Carrier;

    const auto isCopyable = [](const Slot& slot) { return slot.conversion.isCopyable; };
    const bool canCallUp = !terms.hasIndirectStandIn() && !plan.isAdapted() &&
                           std::ranges::none_of(plan.signature.parameters, &GenericParameter::isValue) &&
                           std::ranges::all_of(plan.parameters, isCopyable) &&
                           (!plan.result || isCopyable(*plan.result)) && plan.isAsync == lowering.decl.isAsync;
    if (member.dispatch != Dispatch::Final && member.dispatch != Dispatch::SealedOverride && canCallUp)
        plan.selector = static_cast<std::int64_t>((stableHash(lowering.decl.id) >> 2 | 0x100) << 1);
    if (plan.mutates)
        receiveForMutation(lowering, member);
}

void receiveForMutation(Lowering& lowering, Member& member) {
    Slot& self = *member.plan.receiver;
    const Facts* facts = lowering.ownerFacts();
    const bool isOfProtocol = facts && facts->shape == Shape::Interface;
    member.plan.refusesBoxes = isOfProtocol && (member.placement == Placement::Extension || member.plan.isAsync);
    if (isOfProtocol || (facts && facts->shape == Shape::Value) || self.conversion.changesInPlace)
        return;
    if (member.plan.isAsync)
        return receiveByCell(member, facts);
    // Anything else is replaced, so C# needs the variable.
    self.isRef = true;
    useForm(self, "", "");
    if (member.placement == Placement::Extension)
        member.extendedType = self.csharp;
    if (self.conversion.nullability != Nullability::Value) {
        member.receiving = Receiving::Parameter;
        member.typeParameters.insert(member.typeParameters.begin(), member.blockParameters.begin(),
                                     member.blockParameters.end());
        member.blockParameters.clear();
    } else if (member.receiving == Receiving::Block) {
        member.receiving = Receiving::BlockByRef;
    }
}

} // namespace martlet
