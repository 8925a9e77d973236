// Calls from Swift into C#.

#include "convert/identifiers.h"
#include "emit/swift/swift.h"

namespace martlet::swift {
namespace {

std::string nameAt(const Plan& plan, std::size_t index) {
    return plan.operation == Operation::Set && index + 1 == plan.parameters.size() ? "newValue"
                                                                                   : "v" + std::to_string(index);
}

bool passesAClosure(const Plan& plan) {
    bool found = false;
    for (const Slot& slot : plan.parameters)
        forEachType(slot.type, [&](const Type& type) { found = found || type.kind == TypeKind::Function; });
    return found;
}

void writeExchange(Writer& out, const Spelling& spelling, const Plan& plan, const Upcall& upcall) {
    std::vector<std::string> elements;
    for (const TypeLocal& local : plan.typeLocals)
        elements.push_back(cat("martletMetadata(", spelling.metatype(local.term), ")"));
    // One value needs no tuple, whose metadata generic code would look up on each call.
    const bool isAlone = elements.size() + static_cast<std::size_t>(
                                               std::ranges::count(plan.parameters, Source::Caller, &Slot::source)) <=
                         1;
    const bool isWrapped = passesAClosure(plan);
    const std::string all = isWrapped ? "arguments.value" : "arguments";
    std::vector<std::string> originals;
    std::vector<std::string> writeBacks;
    for (const Slot& slot : plan.parameters) {
        const std::string name = nameAt(plan, originals.size());
        const std::string element = isAlone ? all : cat(all, ".", std::to_string(elements.size()));
        const bool crosses = slot.source == Source::Caller;
        if (slot.adaptation == Adaptation::Cell) {
            const std::string cell = name + "Cell";
            out.line("let ", cell, " = MartletCell<", spelling.type(slot.declared), ">(", name, ")");
            out.line("defer { ", cell, ".end(); ", name, " = ", cell, ".value }");
            originals.push_back(cell + ".value");
            elements.push_back(cell);
            continue;
        }
        originals.push_back(crosses && (slot.isRef || slot.declared.isAutoclosure) ? element : name);
        if (!crosses)
            continue;
        if (slot.declared.isAutoclosure)
            elements.push_back(cat(!slot.declared.throws ? ""
                                   : plan.throws         ? "try "
                                                         : "try! ",
                                   slot.declared.isAsync ? "await " : "", name, "()"));
        else
            elements.push_back(slot.isSequence ? cat("Swift.Array(", name, ")") : name);
        if (slot.isRef)
            writeBacks.push_back(cat("defer { ", name, " = ", element, " }"));
    }
    // `()` in its place would crash Swift 6.0.
    const std::string tuple = cat("(", elements.empty() ? "0" : join(elements), ")");
    out.line("var arguments = ", isWrapped ? cat("MartletConverted(", tuple, ")") : tuple);
    for (const std::string& writeBack : writeBacks)
        out.line(writeBack);
    const bool isUnshared = plan.mutates && !upcall.calleeToChange.empty();
    const bool mayDecline = !upcall.fallback.empty();
    const bool isInlined = !plan.isAsync && plan.operation == Operation::Invoke && !containsTerm(plan.receiver->type);
    const std::string_view method = plan.isAsync ? ".callAsync(" : isInlined ? ".call(" : ".offer(";
    const std::string call =
        cat(plan.throws ? "try " : "try! ", plan.isAsync ? "await " : "",
            isUnshared ? upcall.calleeToChange : upcall.callee, method, std::to_string(plan.selector), ", &arguments, ",
            spelling.metatype(plan.result ? plan.result->type : Type()), ", throwing: ", plan.throws ? "true" : "false",
            upcall.passesSender ? ", from: self)" : ")");
    if (!mayDecline)
        return out.line("return ", call, isInlined ? "" : "!");
    out.line("if let result = ", call, " { return result }");
    const bool needsVariable = plan.mutates && upcall.fallback == "self";
    if (needsVariable)
        out.line("var this = self");
    out.line("return ", effectMarks(plan),
             callExpression(spelling, plan, needsVariable ? "this" : upcall.fallback, originals));
}

void writeAccessors(Writer& out, const Spelling& spelling, const Member& member, const Upcall& upcall) {
    out.open("get", spelling.effects(member.plan));
    writeUpcallBody(out, spelling, member.plan, upcall);
    out.close();
    if (member.setter) {
        out.open("set");
        writeUpcallBody(out, spelling, *member.setter, upcall);
        out.close();
    }
}

} // namespace

std::string parameterList(const Spelling& spelling, const Plan& plan, bool hasLabels) {
    std::vector<std::string> parameters;
    for (const Slot& slot : plan.parameters) {
        const std::string label = !hasLabels ? "" : slot.label.empty() ? "_ " : escapeSwiftName(slot.label) + ' ';
        parameters.push_back(
            cat(label, "v", std::to_string(parameters.size()), ": ", spelling.parameter(slot.declared)));
    }
    return join(parameters);
}

std::string memberHead(const Spelling& spelling, const Plan& plan, const std::string& name,
                       std::span<const Requirement> requirements) {
    const std::string parameters =
        cat(angled(spelling.names(plan.ownGenerics())), "(", parameterList(spelling, plan, !plan.isOperator), ")");
    const std::string effects = plan.rethrows ? cat(plan.isAsync ? " async" : "", " rethrows") : spelling.effects(plan);
    const std::string result = spelling.resultType(plan);
    const std::string clause = spelling.whereClause(requirements);
    if (plan.kind == DeclKind::Variable)
        return cat("var ", name, ": ", result);
    if (plan.kind == DeclKind::Subscript)
        return cat("subscript", parameters, " -> ", result, clause);
    if (plan.kind == DeclKind::Initializer)
        return cat("init", plan.isFailable ? "?" : "", parameters, effects, clause);
    const std::string_view fixity = plan.isPrefix ? "prefix " : plan.isPostfix ? "postfix " : "";
    return cat(fixity, "func ", name, plan.isOperator ? " " : "", parameters, effects, " -> ", result, clause);
}

void writeUpcallBody(Writer& out, const Spelling& spelling, const Plan& plan, const Upcall& upcall) {
    const bool translatesErrors = plan.rethrows || !plan.thrown.empty();
    if (translatesErrors)
        out.open("do");
    std::size_t scopes = 0;
    for (std::size_t index = 0; index < plan.parameters.size(); ++index) {
        if (plan.parameters[index].isScoped) {
            const std::string name = nameAt(plan, index);
            out.line("return ", effectMarks(plan), "withoutActuallyEscaping(", name, ") { ", name,
                     plan.isAsync ? " async" : "", plan.throws ? " throws" : "", " -> ", spelling.resultType(plan),
                     " in");
            out.indent();
            ++scopes;
        }
    }
    writeExchange(out, spelling, plan, upcall);
    while (scopes-- > 0)
        out.close();
    if (plan.rethrows)
        out.close(" catch { try martletRethrow(error) { throw $0 } }");
    else if (translatesErrors)
        out.close(cat(" catch { throw martletTyped(error, ", spelling.metatype(plan.thrown[0]), ", ",
                      swiftLiteral(plan.swiftName), ") }"));
}

void writeUpcallMember(Writer& out, const Spelling& spelling, const Member& member, std::string_view modifiers,
                       const std::string& name, const Upcall& upcall) {
    const Plan& plan = member.plan;
    out.open(modifiers, memberHead(spelling, plan, name, plan.ownRequirements()));
    if (plan.operation == Operation::Get)
        writeAccessors(out, spelling, member, upcall);
    else
        writeUpcallBody(out, spelling, plan, upcall);
    out.close();
}

} // namespace martlet::swift
