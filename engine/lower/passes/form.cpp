// Decides what kind of C# member it is, and gives it its name.

#include "convert/identifiers.h"
#include "lower/passes.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

bool isOperatorInCSharp(const Plan& plan) {
    static const std::unordered_set<std::string_view> binary{"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"};
    static const std::unordered_set<std::string_view> prefix{"+", "-", "!", "~"};
    const auto isOrdinary = [](const Slot& slot) {
        return slot.source == Source::Caller && !slot.isRef && !slot.omission;
    };
    return (plan.isPrefix ? prefix : binary).contains(plan.swiftName) && !plan.isPostfix && plan.result &&
           !plan.isAsync && std::ranges::all_of(plan.parameters, isOrdinary);
}

/// C# wants one operand to be of the type that has the operator. A global one becomes an extension of that type.
bool adoptOperator(Lowering& lowering) {
    Member& member = lowering.member();
    Catalog& catalog = lowering.lowerer.catalog;
    for (const Slot& operand : member.plan.parameters) {
        const DeclId type = operand.type.kind == TypeKind::Named ? operand.type.decl : DeclId();
        if (!catalog.isBound(type) || catalog.facts(type).shape == Shape::Namespace)
            continue;
        if (member.placement == Placement::Globals) {
            member.placement = Placement::Extension;
            member.extendedType = operand.csharp;
            member.extendedKey = operand.key;
            member.container = "Operators";
            return true;
        }
        if (member.placement == Placement::Extension ? operand.key == member.extendedKey
                                                     : operand.type == member.plan.selfType)
            return true;
    }
    return false;
}

/// The form that it has unless its name collides.
Form naturalForm(Lowering& lowering) {
    const Member& member = lowering.member();
    const Plan& plan = member.plan;
    const bool isInside = member.placement == Placement::Type || member.placement == Placement::Interface;
    if (!member.typeParameters.empty() || plan.isAsync || plan.lendsResult() ||
        member.receiving == Receiving::Parameter)
        return Form::Method;
    switch (plan.kind) {
    case DeclKind::Case:
        return isInside ? Form::Constructor : Form::Method;
    case DeclKind::Initializer:
        return isInside && !plan.isFailable && lowering.ownerFacts()->shape != Shape::PayloadEnum &&
                       lowering.ownerFacts()->shape != Shape::Namespace
                   ? Form::Constructor
                   : Form::Method;
    case DeclKind::Variable:
        return Form::Property;
    case DeclKind::Subscript:
        return isInside && !plan.isStatic && !csharpParameters(plan).empty() ? Form::Indexer : Form::Method;
    default:
        return plan.isOperator && member.placement != Placement::Statics && isOperatorInCSharp(plan) &&
                       adoptOperator(lowering)
                   ? Form::Operator
                   : Form::Method;
    }
}

} // namespace

std::string extensionClassName(const std::string& path, const std::string& specialisation) {
    std::string name = path.substr(path.find('.') + 1);
    std::erase(name, '.');
    return cat(pascalCase(name), specialisation, "Extensions");
}

std::string operatorName(const Decl& decl) {
    // clang-format off
    static const std::unordered_map<std::string_view, std::string_view> whole{
        {"+", "Add"}, {"-", "Subtract"}, {"*", "Multiply"}, {"/", "Divide"}, {"%", "Remainder"}, {"&", "BitwiseAnd"},
        {"|", "BitwiseOr"}, {"^", "Xor"}, {"<<", "ShiftLeft"}, {">>", "ShiftRight"}, {"==", "AreEqual"},
        {"!=", "AreNotEqual"}, {"===", "AreIdentical"}, {"!==", "AreNotIdentical"}, {"<", "IsLess"}, {"<=", "IsAtMost"},
        {">", "IsGreater"}, {">=", "IsAtLeast"}, {"&&", "And"}, {"||", "Or"}, {"~=", "Matches"}, {"??", "Coalesce"},
        {"...", "Through"}, {"..<", "UpTo"}, {"&+", "WrappingAdd"}, {"&-", "WrappingSubtract"},
        {"&*", "WrappingMultiply"}, {"&<<", "MaskingShiftLeft"}, {"&>>", "MaskingShiftRight"}, {"**", "Power"}};
    static const std::unordered_map<std::string_view, std::string_view> prefix{
        {"-", "Negate"}, {"+", "Plus"}, {"!", "Not"}, {"~", "Complement"}};
    static const std::unordered_map<char, std::string_view> characters{
        {'+', "Plus"}, {'-', "Minus"}, {'*', "Star"}, {'/', "Slash"}, {'%', "Percent"}, {'&', "Ampersand"}, {'|', "Bar"},
        {'^', "Caret"}, {'<', "Less"}, {'>', "Greater"}, {'=', "Equal"}, {'!', "Bang"}, {'~', "Tilde"},
        {'?', "Question"}, {'.', "Dot"}};
    // clang-format on
    const std::string_view symbol = decl.name;
    if (const auto& table = decl.isPrefix ? prefix : whole; !decl.isPostfix && table.contains(symbol))
        return std::string(table.at(symbol));
    if (const std::string_view stem = symbol.substr(0, symbol.size() - 1);
        symbol.ends_with('=') && whole.contains(stem))
        return cat(whole.at(stem), "Assign");
    std::string name = decl.isPrefix ? "Prefix" : decl.isPostfix ? "Postfix" : "Operator";
    for (const char c : symbol)
        name += characters.contains(c) ? std::string(characters.at(c)) : std::string(1, c);
    return csharpLetters(name);
}

std::string returnType(const Plan& plan) {
    const bool hasResult = plan.result && !plan.discardsResult;
    if (plan.isAsync)
        return hasResult ? cat("global::System.Threading.Tasks.Task<", plan.result->csharp, ">")
                         : "global::System.Threading.Tasks.Task";
    return hasResult ? plan.result->csharp : "void";
}

void chooseForm(Lowering& lowering) {
    Member& member = lowering.member();
    const Plan& plan = member.plan;
    const Context* context = lowering.lowerer.context;
    const std::string name = context ? context->names[lowering.api.index].name : "";
    const bool needsNoName = plan.kind == DeclKind::Initializer || plan.kind == DeclKind::Subscript || plan.isOperator;
    member.form = needsNoName && !name.empty() ? Form::Method : naturalForm(lowering);
    member.name = member.form == Form::Operator ? plan.swiftName : escapeCSharpName(name);
    if (member.form == Form::Method && plan.operation == Operation::Get)
        member.name = cat("Get", name, plan.isAsync ? "Async" : "");
    member.returns = returnType(plan);
    member.isInStruct = member.placement == Placement::Type && lowering.ownerFacts()->layout;
    if (member.form == Form::Constructor && context)
        member.typeName =
            escapeCSharpName(context->names[(plan.kind == DeclKind::Case ? lowering.api : lowering.owner).index].name);
    if (member.placement == Placement::Extension && member.container.empty())
        member.container = extensionClassName(plan.extended, member.specialisation);
    else if (member.placement == Placement::Globals)
        member.container = "Globals";
}

} // namespace martlet
