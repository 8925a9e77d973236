// Makes what Swift declares from what crosses in its place.

#include "convert/loans.h"
#include "convert/spans.h"
#include "emit/swift/swift.h"

namespace martlet::swift {
namespace {

/// Names a copy of a span. One that can change is written back when the scope ends.
std::string writeCopy(Writer& out, const std::string& span, bool isWritable) {
    const std::string copy = span + "Copy";
    out.line(isWritable ? "var " : "let ", copy, " = martletCopy(", span, ")");
    if (isWritable)
        out.line("defer { martletWrite(", copy, ", to: &", span, ") }");
    return isWritable ? '&' + copy : copy;
}

void writeCopyingClosure(Writer& out, const Spelling& spelling, const Slot& slot, const std::string& name,
                         const std::string& closure) {
    const Type& function = slot.declared;
    const Plan effects = closurePlan(function);
    const auto parameters = std::span(function.children).first(function.children.size() - 1);
    std::vector<std::string> declarations;
    for (const Type& parameter : parameters)
        declarations.push_back(cat("a", std::to_string(declarations.size()), ": ",
                                   parameter.ownership == Ownership::Borrowing ? "borrowing " : "",
                                   spelling.parameter(parameter)));
    const std::string result = cat(spelling.effects(effects), " -> ", spelling.resultType(effects));
    out.line("let ", name, ": ", spelling.type(function), " = { (", join(declarations), ")", result, " in");
    out.indent();
    std::vector<std::string> arguments;
    std::size_t blocks = 1;
    for (const Type& parameter : parameters) {
        const std::string argument = "a" + std::to_string(arguments.size());
        const Type& crossing = slot.type.children[arguments.size()];
        const bool isInout = parameter.ownership == Ownership::Inout;
        if (isLoan(crossing)) {
            out.line("return ", effectMarks(effects), isInout ? "withUnsafeMutablePointer(to: &" : "martletBorrow(",
                     argument, ") { (place)", result, " in");
            out.indent();
            ++blocks;
            arguments.push_back(argument + "Loan");
            out.line("let ", arguments.back(), " = ", spelling.type(crossing), "(place)");
            out.line("defer { ", arguments.back(), ".end() }");
        } else {
            arguments.push_back(spanCopyOf(parameter) ? writeCopy(out, argument, isInout)
                                                      : cat(isInout ? "&" : "", argument));
        }
    }
    out.line("return ", effectMarks(effects), closure, "(", join(arguments), ")");
    while (blocks-- > 0)
        out.close();
}

} // namespace

bool writeAdaptation(Writer& out, const Spelling& spelling, const Plan& plan, const Slot& slot, std::string& value,
                     const std::string& name) {
    if (slot.adaptation == Adaptation::Callback)
        writeCopyingClosure(out, spelling, slot, name, std::exchange(value, name));
    if (slot.adaptation != Adaptation::Span && slot.adaptation != Adaptation::Cell)
        return false;
    const bool throws = plan.isAsync || plan.reportsErrors();
    const bool returns = plan.isAsync || (plan.result && plan.result->passing == Passing::Scalar);
    out.line("return ", throws ? "try " : "", plan.isAsync ? "await " : "", "martletLend(", slot.isRef ? "&" : "",
             std::exchange(value, name), ") { (", name, ": ", spelling.parameter(slot.declared), ")",
             plan.isAsync ? " async" : "", throws ? " throws" : "", " -> ",
             returns ? spelling.resultType(plan) : "Swift.Void", " in");
    out.indent();
    return true;
}

void writeLentResult(Writer& out, const Spelling& spelling, Plan plan, const std::string& receiver,
                     std::vector<std::string> arguments) {
    const std::string callback = arguments.back();
    plan.result = plan.parameters.back();
    plan.parameters.pop_back();
    arguments.pop_back();
    out.line("var lent = ", effectMarks(plan), callExpression(spelling, plan, receiver, arguments));
    const std::string copy = writeCopy(out, "lent", true);
    out.line("try ", callback, "(", copy, ")");
}

} // namespace martlet::swift
