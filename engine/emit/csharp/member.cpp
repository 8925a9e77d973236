// The declarations of members.

#include "emit/csharp/csharp.h"

namespace martlet::csharp {
namespace {

constexpr std::string_view interop = "global::System.Runtime.InteropServices.";

std::string declaration(const Slot& slot, bool mayHaveValue) {
    const std::string plain = cat(slot.isParams ? "params " : slot.isRef ? "ref " : "", slot.csharp, " ", slot.name);
    if (!slot.omission)
        return plain;
    const Omission& omission = *slot.omission;
    const std::string caller =
        omission.attribute.empty() ? "" : cat("[global::System.Runtime.CompilerServices.", omission.attribute, "] ");
    if (mayHaveValue)
        return cat(caller, plain, " = ", omission.csharpValue);
    // Before a required parameter, only attributes can say it. An `object` with no value would be Type.Missing.
    const std::string value = omission.attribute.empty() && slot.key != "object"
                                  ? ""
                                  : cat(", ", interop, "DefaultParameterValue(", omission.csharpValue, ")");
    return cat(caller, "[", interop, "Optional", value, "] ", plain);
}

std::string modifiers(const Member& member, const std::string& explicitInterface) {
    const bool isStatic = member.receiving == Receiving::None || member.receiving == Receiving::Parameter ||
                          member.placement == Placement::Holder;
    if (!explicitInterface.empty() || member.placement == Placement::Interface)
        return "";
    if (member.placement == Placement::Statics)
        return member.dispatch == Dispatch::Abstract ? "static abstract " : "static virtual ";
    if (isStatic)
        return member.form == Form::Constructor ? "public " : "public static ";
    if (member.isInStruct && !member.plan.mutates && !member.writesField && !(member.setter && member.setter->mutates))
        return "public readonly ";
    return member.dispatch == Dispatch::Virtual          ? "public virtual "
           : member.dispatch == Dispatch::SealedOverride ? "public sealed override "
                                                         : "public ";
}

void writeBody(File& file, const std::string& head, const Member& member, const Plan& plan, bool isAbstract) {
    if (isAbstract)
        return file.out.line(head, file.context.graph[plan.api].isOptionalRequirement ? " { }" : ";");
    file.out.open(head);
    writeCall(file, member, plan);
    file.out.close();
}

void writeAccessors(File& file, const Member& member, bool isAbstract) {
    const bool mutatesInSetter = member.writesField || (member.setter && member.setter->mutates);
    const std::string getter =
        member.isInStruct && member.receiving == Receiving::This && mutatesInSetter && !member.plan.mutates
            ? "readonly get"
            : "get";
    if (member.field) {
        const std::string field = "__field" + std::to_string(*member.field);
        const std::string place =
            member.plan.result->conversion.crossing == Crossing::Scalar
                ? field
                : cat("SwiftHandles.Field<", member.fieldType, ", ", member.returns, ">(in ", field, ")");
        file.out.line(getter, " => ", place, ";");
        if (member.writesField)
            file.out.line("set => ", place, " = value;");
    } else {
        writeBody(file, getter, member, member.plan, isAbstract);
    }
    if (member.setter)
        writeBody(file, "set", member, *member.setter, isAbstract);
}

void writeDeclaration(File& file, const Member& member, const std::string& explicitInterface) {
    const bool isExplicit = !explicitInterface.empty();
    const bool isAbstract =
        !isExplicit && member.dispatch == Dispatch::Abstract && member.placement != Placement::Holder;
    const std::string start = modifiers(member, explicitInterface);
    const std::string typed = cat(start, member.returns, " ", explicitInterface, isExplicit ? "." : "");
    const std::string parameters = parameterList(member, isExplicit);
    switch (member.form) {
    case Form::Method:
        return writeBody(file, cat(typed, member.name, angled(member.typeParameters), "(", parameters, ")"), member,
                         member.plan, isAbstract);
    case Form::Constructor:
        return writeBody(
            file,
            cat(start, member.typeName, "(", parameters, ")", member.isInStruct ? "" : " : this(default(SwiftEmpty))"),
            member, member.plan, false);
    case Form::Operator:
        return writeBody(file, cat(typed, "operator ", member.name, "(", parameters, ")"), member, member.plan, false);
    case Form::Conversion:
        return writeBody(file, cat(start, "implicit operator ", member.returns, "(", parameters, ")"), member,
                         member.plan, false);
    case Form::Property:
    case Form::Indexer:
        file.out.open(typed, member.form == Form::Property ? member.name : cat("this[", parameters, "]"));
        writeAccessors(file, member, isAbstract);
        file.out.close();
    }
}

} // namespace

std::string parameterList(const Member& member, bool isExplicit) {
    const std::vector<const Slot*> slots = csharpParameters(member.plan);
    std::vector<std::string> list;
    if (member.receiving == Receiving::Parameter || member.placement == Placement::Holder)
        list.push_back(declaration(*member.plan.receiver, false));
    const auto isRequired = [](const Slot* slot) { return !slot->omission && !slot->isParams; };
    for (auto slot = slots.begin(); slot != slots.end(); ++slot)
        list.push_back(declaration(**slot, std::none_of(slot, slots.end(), isRequired)));
    if (member.plan.isAsync && member.plan.operation != Operation::Invoke)
        list.push_back(
            cat("global::System.Threading.CancellationToken cancellationToken", isExplicit ? "" : " = default"));
    return join(list);
}

void writeMember(File& file, const Member& member, const std::string& explicitInterface) {
    Writer& out = file.out;
    out.gap();
    const Writer::Cause cause(out, member.plan.api);
    const bool isInBlock = member.placement == Placement::Extension && member.receiving != Receiving::Parameter;
    if (isInBlock) {
        out.open(
            "extension", angled(member.blockParameters), "(", member.receiving == Receiving::BlockByRef ? "ref " : "",
            member.extendedType, member.receiving == Receiving::None ? ")" : " self)",
            member.blockConstraint.empty() ? "" : cat(" where ", member.extendedType, " : ", member.blockConstraint));
    }
    if (explicitInterface.empty()) {
        writeDocs(file, member.plan.api,
                  member.form == Form::Property ? std::vector<const Slot*>() : csharpParameters(member.plan));
        writeAttributes(file, member.plan.api);
    }
    if (member.priority != 0 && explicitInterface.empty())
        out.line("[global::System.Runtime.CompilerServices.OverloadResolutionPriority(",
                 std::to_string(member.priority), ")]");
    writeDeclaration(file, member, explicitInterface);
    if (isInBlock)
        out.close();
}

} // namespace martlet::csharp
