// Calls from C# into Swift.

#include "emit/swift/swift.h"
#include "lower/lower.h"
#include "lower/terms.h"

namespace martlet::swift {
namespace {

bool hasResultPointer(const Plan& plan) {
    return plan.isAsync || (plan.result && plan.result->passing != Passing::Scalar);
}

/// One value that a wrapper takes.
struct Input {
    std::string name;
    const Slot* slot = nullptr;
};

std::vector<Input> inputsOf(const Plan& plan) {
    std::vector<Input> inputs;
    if (plan.receiver)
        inputs.push_back({"receiver", &*plan.receiver});
    for (std::size_t index = 0; index < plan.parameters.size(); ++index)
        if (plan.parameters[index].crosses())
            inputs.push_back({"p" + std::to_string(index), &plan.parameters[index]});
    if (hasResultPointer(plan))
        inputs.push_back({"result"});
    if (plan.reportsErrors())
        inputs.push_back({"thrown"});
    return inputs;
}

std::string defaultValue(const Spelling& spelling, const Plan& plan, const Slot& slot) {
    if (slot.omission->helper.empty())
        return cat("((", slot.omission->swiftValue, ") as ", spelling.type(slot.type), ")");
    std::vector<std::string> types;
    for (const std::string& name : spelling.names(plan.ownGenerics()))
        types.push_back(name + ".self");
    return cat(plan.selfType ? spelling.type(*plan.selfType) + '.' : "", slot.omission->helper, "(", join(types), ")");
}

/// The value behind a pointer, as an expression that can also be assigned to.
std::string valueOf(const Spelling& spelling, const Slot& slot, const std::string& pointer) {
    if (slot.passing == Passing::Scalar)
        return pointer;
    if (slot.passing == Passing::Text)
        return cat("martletString(", pointer, ", ", pointer, "Count)");
    if (slot.passing == Passing::Elements)
        return cat("martletArray(", pointer, ", ", pointer, "Count, of: ", spelling.metatype(slot.type.children[0]),
                   ")");
    if (slot.passing == Passing::Consume)
        return cat(pointer, ".take(as: ", spelling.metatype(slot.type), ")");
    if (slot.passing == Passing::Lease && slot.conversion.crossing == Crossing::Object)
        return cat(pointer, ".object(as: ", spelling.metatype(slot.type), ")");
    return cat(pointer, "[as: ", spelling.metatype(slot.type), "]");
}

/// A local function stays on the stack, where a closure in a variable would not.
void writeCallback(Writer& out, const Spelling& spelling, const Slot& slot, const std::string& name,
                   const std::string& pointer) {
    const Plan call = closurePlan(slot.type);
    out.open("func ", name, "(", parameterList(spelling, call, true), ")", spelling.effects(call), " -> ",
             spelling.resultType(call));
    writeUpcallBody(out, spelling, call, {cat("MartletCallback(", pointer, ")")});
    out.close();
}

/// A task or an autoclosure may outlive the pointers, so what can be copied is read first.
std::string bind(Writer& out, const Spelling& spelling, const Plan& plan, const Slot& slot, std::size_t index) {
    if (!slot.crosses())
        return slot.source == Source::Swift ? "" : spelling.metatype(slot.type.children[0]);
    const std::string pointer = "p" + std::to_string(index);
    std::string name = "v" + std::to_string(index);
    if (slot.isRef || !slot.conversion.isCopyable || slot.passing == Passing::Scalar)
        return valueOf(spelling, slot, pointer);
    if (slot.passing == Passing::Callback)
        writeCallback(out, spelling, slot, name, pointer);
    else if (slot.isGiven.empty())
        out.line("let ", name, " = ", valueOf(spelling, slot, pointer));
    else if (plan.isAsync)
        out.line("let given", name, " = ", pointer, ".map { ", valueOf(spelling, slot, "$0"), " }");
    else
        out.line("let ", name, " = if let ", pointer, " { ", valueOf(spelling, slot, pointer), " } else { ",
                 defaultValue(spelling, plan, slot), " }");
    return name;
}

std::string bindReceiver(Writer& out, const Spelling& spelling, const Plan& plan) {
    if (!plan.receiver)
        return {};
    const Slot& slot = *plan.receiver;
    if (plan.isAsync && slot.passing == Passing::MutableLoan) {
        out.line("let place = MartletPlace(receiver, ", spelling.metatype(slot.type), ")");
        return valueOf(spelling, slot, "place.pointer");
    }
    // A span may point into its receiver, which Swift then wants to be a variable.
    const bool givesSpan = plan.lendsResult() || (plan.result && plan.result->adaptation == Adaptation::Span);
    if (givesSpan && plan.mutates && slot.conversion.isCopyable) {
        out.line("var this = receiver.take(as: ", spelling.metatype(slot.type), ")");
        out.line("defer { receiver.put(this) }");
        return "this";
    }
    if (plan.mutates || !slot.conversion.isCopyable ||
        (!plan.isAsync && plan.operation != Operation::Set && !givesSpan))
        return valueOf(spelling, slot, "receiver");
    out.line("let this = ", valueOf(spelling, slot, "receiver"));
    return "this";
}

void writePayload(Writer& out, const Plan& plan, const std::string& receiver) {
    std::vector<std::string> pattern(plan.payloadCount, "_");
    pattern[plan.payloadIndex] = "let payload";
    out.line("if case .", escapeSwiftName(plan.swiftName), "(", join(pattern), ") = ", receiver,
             " { result.put(payload) }");
}

void writeResult(Writer& out, const Spelling& spelling, const Plan& plan, const std::string& receiver,
                 const std::vector<std::string>& arguments) {
    if (plan.lendsResult())
        return writeLentResult(out, spelling, plan, receiver, arguments);
    std::string call = callExpression(spelling, plan, receiver, arguments);
    if (plan.result && plan.result->adaptation == Adaptation::Span)
        call = cat("martletCopy(", call, ")");
    if (!plan.subclass.empty())
        call =
            cat("MartletCallee.isExpected ? (",
                callExpression(spelling, plan, plan.subclass + angled(spelling.names(plan.outerGenerics())), arguments),
                ") : (", call, ")");
    if (plan.isAsync || (plan.result && plan.result->passing == Passing::Scalar))
        out.line("return ", effectMarks(plan), call);
    else if (plan.result)
        out.line("result.put(", effectMarks(plan), call, ")");
    else
        out.line(effectMarks(plan), call);
}

/// A mutating method and a subscript are no function values, so their variadic arguments are spelled out.
void writeSpread(Writer& out, const Spelling& spelling, const Plan& plan, const std::string& receiver,
                 std::vector<std::string> arguments) {
    if (plan.spreadParameter == Plan::none)
        return writeResult(out, spelling, plan, receiver, arguments);
    const std::string array = std::exchange(arguments[plan.spreadParameter], "");
    out.open("switch ", array, ".count");
    for (std::size_t count = 0; count <= Plan::mostSpread; ++count) {
        if (count >= plan.leastSpread) {
            out.line(count == Plan::mostSpread ? "default:" : cat("case ", std::to_string(count), ":"));
            writeResult(out, spelling, plan, receiver, arguments);
        }
        arguments[plan.spreadParameter] += cat(count == 0 ? "" : ", ", array, "[", std::to_string(count), "]");
    }
    out.close();
}

void writeCall(Writer& out, const Spelling& spelling, const Plan& plan, std::string receiver,
               std::vector<std::string> arguments) {
    std::size_t blocks = plan.receiver && writeAdaptation(out, spelling, plan, *plan.receiver, receiver, "lentSelf");
    for (std::size_t index = 0; index < arguments.size(); ++index)
        blocks += writeAdaptation(out, spelling, plan, plan.parameters[index], arguments[index],
                                  "lent" + std::to_string(index));
    writeSpread(out, spelling, plan, receiver, std::move(arguments));
    while (blocks-- > 0)
        out.close();
}

void writeTask(Writer& out, const Spelling& spelling, const Plan& plan, const std::string& receiver,
               const std::vector<std::string>& arguments) {
    out.line("martletStartTask(result) { () async throws -> ", spelling.resultType(plan), " in");
    out.indent();
    // A default value may need the member's actor.
    for (std::size_t index = 0; index < arguments.size(); ++index)
        if (const Slot& slot = plan.parameters[index]; !slot.isGiven.empty())
            out.line("let ", arguments[index], " = if let given = given", arguments[index], " { given } else { await ",
                     defaultValue(spelling, plan, slot), " }");
    writeCall(out, spelling, plan, receiver, arguments);
    out.close();
}

void writeDefaultHelper(Writer& out, const Spelling& outer, const Plan& plan, const Slot& slot) {
    const Spelling spelling{outer.graph, outer.hiddenModules, [](const Type& type) { return type; }};
    const std::vector<std::string> own = spelling.names(plan.ownGenerics());
    std::vector<std::string> parameters;
    for (const std::string& name : own)
        parameters.push_back(cat("_: ", name, ".Type"));
    const Writer::Cause cause(out, plan.api);
    out.gap();
    writeAvailability(out, spelling.graph, plan.api);
    if (plan.selfType)
        out.open("extension ", spelling.type(namedType(plan.extended)));
    out.open(plan.isOnMainActor ? "@MainActor " : "", slot.omission->seesInternals ? "public " : "",
             plan.selfType ? "static " : "", "func ", slot.omission->helper, angled(own), "(", join(parameters),
             ") -> ", spelling.type(slot.type), spelling.whereClause(plan.ownRequirements()));
    out.line("return (", slot.omission->swiftValue, ")");
    out.close();
    if (plan.selfType)
        out.close();
}

} // namespace

void writeWrapperBody(Writer& out, const Spelling& spelling, const Plan& plan) {
    if (plan.isOnMainActor) {
        out.line("martletOnMain { () -> ",
                 plan.result && plan.result->passing == Passing::Scalar ? spelling.resultType(plan) : "Swift.Void",
                 " in");
        out.indent();
    }
    const std::string receiver = bindReceiver(out, spelling, plan);
    std::vector<std::string> arguments;
    for (const Slot& slot : plan.parameters)
        arguments.push_back(bind(out, spelling, plan, slot, arguments.size()));
    if (plan.reportsErrors())
        out.open("do");
    if (plan.checksIndex)
        out.line("try martletCheck(", arguments[0], ", in: ", receiver, ")");
    if (plan.operation == Operation::Payload)
        writePayload(out, plan, receiver);
    else if (plan.isAsync)
        writeTask(out, spelling, plan, receiver, arguments);
    else
        writeCall(out, spelling, plan, receiver, arguments);
    if (plan.reportsErrors())
        out.close(" catch { thrown.put(error as any Swift.Error) }");
    if (plan.isOnMainActor)
        out.close();
}

void writeUnpacking(Writer& out, const Plan& plan) {
    std::size_t index = 0;
    for (const Input& input : inputsOf(plan))
        out.line("let ", input.name, " = arguments[", std::to_string(index++), "]",
                 input.slot && !input.slot->isGiven.empty() ? "" : "!");
}

void writeCarrier(Writer& out, const Spelling& spelling, const std::string& entry, const GenericSignature& signature,
                  const std::function<void()>& writeCall) {
    const std::string name = "Carrier_" + entry;
    // Swift infers Sendable from a constraint's generic arguments, and a conformance cannot depend on that.
    std::vector<std::string> parameters = spelling.declarations(signature.parameters);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const auto isArgument = [&](const Requirement& one) {
            return one.constraint.decl && countUses(one.constraint, signature.parameters[index].name) != 0;
        };
        parameters[index] += std::ranges::any_of(signature.requirements, isArgument) ? ": Swift.Sendable" : "";
    }
    // Nor can it depend on BitwiseCopyable, which Swift's runtime does not check, so the carrier does.
    std::vector<Requirement> conditions;
    std::vector<std::string> checks;
    for (const Requirement& requirement : signature.requirements) {
        const auto subject = std::ranges::find(signature.parameters, requirement.subject.name, &GenericParameter::name);
        if (!isBitwise(requirement)) {
            conditions.push_back(requirement);
        } else if (requirement.subject.kind == TypeKind::Parameter && subject != signature.parameters.end()) {
            std::string& parameter = parameters[static_cast<std::size_t>(subject - signature.parameters.begin())];
            parameter += cat(parameter.find(':') == std::string::npos ? ": " : " & ", "Swift.BitwiseCopyable");
            checks.push_back(cat("_isPOD(", spelling.metatype(requirement.subject), ")"));
        }
    }
    out.line("enum ", name, angled(parameters),
             checks.empty() ? " {}"
                            : cat(": MartletChecked { static var holds: Swift.Bool { ", join(checks, " && "), " } }"));
    out.open("extension ", name, ": MartletCarrier", spelling.whereClause(conditions));
    out.open("static func call(_ operation: Swift.Int, _ arguments: MartletArguments)");
    writeCall();
    out.close();
    out.close();
    std::vector<std::string> prototype;
    for (const GenericParameter& parameter : signature.parameters)
        prototype.emplace_back(parameter.isValue ? "0" : "Swift.Void");
    out.line("@_cdecl(\"", entry, "\") public func ", entry, "() -> MartletPointer { martletMetadata(", name,
             angled(prototype), ".self) }");
}

void writeWrapper(Writer& out, Writer& internals, const Spelling& spelling, const Plan& declared) {
    if (declared.route == Route::Direct || declared.entry.empty())
        return;
    for (const Slot& slot : declared.parameters)
        if (slot.omission && !slot.omission->helper.empty() && declared.operation != Operation::Set)
            writeDefaultHelper(slot.omission->seesInternals ? internals : out, spelling, declared, slot);
    std::optional<Plan> exact;
    const Plan& plan =
        declared.selection == Selection::ByTypes ? declared : exact.emplace(writeExactCallee(out, spelling, declared));
    out.gap();
    out.line("// ", spelling.graph[plan.api].id);
    if (plan.route == Route::Carrier) {
        return writeCarrier(out, spelling, plan.entry, plan.signature, [&] {
            const std::vector<Availability> needed = platformAvailability(spelling.graph, plan.api);
            for (const Availability& one : needed)
                out.line("guard #available(", one.platform, " ", one.introduced, ", *) else { fatalError(\"This needs ",
                         one.platform, " ", one.introduced, ".\") }");
            writeUnpacking(out, plan);
            writeWrapperBody(out, spelling, plan);
        });
    }
    std::vector<std::string> parameters;
    for (const auto& [name, slot] : inputsOf(plan)) {
        const bool isScalar = slot && slot->passing == Passing::Scalar;
        const bool mayBeNull = slot && (!slot->isGiven.empty() || slot->passing == Passing::Elements);
        parameters.push_back(cat("_ ", name, ": ",
                                 isScalar    ? spelling.type(slot->type)
                                 : mayBeNull ? "MartletPointer?"
                                             : "MartletPointer"));
        if (slot && (slot->passing == Passing::Text || slot->passing == Passing::Elements))
            parameters.push_back(cat("_ ", name, "Count: Swift.Int"));
    }
    writeAvailability(out, spelling.graph, plan.api);
    out.line("@_cdecl(\"", plan.entry, "\")");
    out.open("public func ", plan.entry, "(", join(parameters), ")",
             plan.result && !hasResultPointer(plan) ? " -> " + spelling.resultType(plan) : "");
    writeWrapperBody(out, spelling, plan);
    out.close();
}

} // namespace martlet::swift
