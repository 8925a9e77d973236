// Adds the other calls that one declaration has: a setter, or the readers of a case's payload.

#include "convert/identifiers.h"
#include "lower/passes.h"
#include "lower/terms.h"
#include "model/text.h"

namespace martlet {
namespace {

/// For a member inside its type, whose first locals are that type's parameters.
void takeTypeArgumentsFromReceiver(const Lowering& lowering, Plan& plan) {
    for (std::size_t index = 0; index < plan.outerParameters; ++index) {
        TypeLocal& local = plan.typeLocals[index];
        local.converter =
            argumentOf(lowering.lowerer.catalog, lowering.owner, index, local.csharp, plan.receiver->value);
    }
}

Plan setterOf(const Lowering& lowering, Plan plan) {
    Slot value = std::move(*plan.result);
    value.name = value.value = "value";
    value.isScoped = false;
    plan.result.reset();
    plan.parameters.push_back(std::move(value));
    plan.operation = Operation::Set;
    plan.selector += plan.selector != 0 ? 1 : 0;
    const DeclId owner = lowering.owner;
    const bool isReference =
        owner && (lowering.graph()[owner].kind == DeclKind::Class || lowering.graph()[owner].kind == DeclKind::Actor);
    plan.mutates = plan.receiver && !isReference && !lowering.decl.isSetterNonmutating;
    return plan;
}

void addSetter(Lowering& lowering) {
    Member& getter = lowering.member();
    Member setter = getter;
    setter.plan = setterOf(lowering, std::move(setter.plan));
    if (setter.plan.mutates && !getter.plan.mutates)
        receiveForMutation(lowering, setter);
    if (getter.form != Form::Method && setter.receiving == getter.receiving) {
        getter.setter = std::move(setter.plan);
        return;
    }
    if (setter.receiving == Receiving::Parameter && setter.placement == Placement::Type) {
        setter.plan.receiver->name = setter.plan.receiver->value = "self";
        takeTypeArgumentsFromReceiver(lowering, setter.plan);
    }
    for (Slot& parameter : setter.plan.parameters)
        parameter.isParams = false;
    const std::string& stem =
        lowering.lowerer.context ? lowering.lowerer.context->names[lowering.api.index].name : getter.name;
    setter.form = Form::Method;
    setter.name = cat("Set", stem.empty() ? "Item" : stem);
    setter.returns = "void";
    lowering.result.members.push_back(std::move(setter));
}

void addPayloadReaders(Lowering& lowering) {
    const Member made = lowering.member();
    const std::vector<Slot>& payload = made.plan.parameters;
    for (std::size_t index = 0; index < payload.size(); ++index) {
        Member reader = made;
        Plan& plan = reader.plan;
        reader.form = Form::Property;
        reader.receiving = Receiving::This;
        plan.operation = Operation::Payload;
        plan.payloadIndex = index;
        plan.payloadCount = payload.size();
        plan.isStatic = false;
        plan.yieldsSnapshot = true;
        plan.receiver = made.plan.result;
        plan.receiver->name = plan.receiver->value = "this";
        plan.parameters.clear();
        plan.result = slotFor(payload[index].type);
        plan.result->conversion = payload[index].conversion;
        const Conversion& conversion = plan.result->conversion;
        reader.returns = plan.result->csharp = conversion.property.empty() ? conversion.csharp : conversion.property;
        takeTypeArgumentsFromReceiver(lowering, plan);
        reader.name = pascalCase(payload[index].name.substr(payload[index].name.starts_with('@') ? 1 : 0));
        if (reader.name == made.name || isReservedMemberName(reader.name))
            reader.name += "Value";
        lowering.result.members.push_back(std::move(reader));
    }
}

/// A plain struct has its stored properties in C# too.
void useField(Lowering& lowering) {
    Member& member = lowering.member();
    const Facts* facts = lowering.ownerFacts();
    if (!facts || !facts->layout || member.form != Form::Property ||
        !facts->layout->firstFields.contains(lowering.api.index))
        return;
    member.field = facts->layout->firstFields.at(lowering.api.index);
    member.fieldType = facts->layout->fields[*member.field].csharp;
    // A stored property that shows its accessors has observers.
    member.writesField = lowering.decl.hasSetter && !lowering.decl.attribute("_hasStorage");
}

} // namespace

void lowerAccessors(Lowering& lowering) {
    useField(lowering);
    if (lowering.decl.kind == DeclKind::Case && lowering.member().form == Form::Constructor)
        addPayloadReaders(lowering);
    // Only code on an actor can assign to its properties.
    else if (lowering.decl.hasSetter && !lowering.plan().isAsync && !lowering.member().writesField)
        addSetter(lowering);
}

} // namespace martlet
