// A type that Swift makes from a literal converts implicitly in C#.

#include "lower/passes.h"
#include "model/text.h"

#include <algorithm>
#include <array>

namespace martlet {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> literals{{
    {"stringLiteral", "Swift.ExpressibleByStringLiteral"},
    {"integerLiteral", "Swift.ExpressibleByIntegerLiteral"},
    {"floatLiteral", "Swift.ExpressibleByFloatLiteral"},
    {"booleanLiteral", "Swift.ExpressibleByBooleanLiteral"},
}};

/// Where a type has `init?(_: String)`, its literal initializer is that with a `!`, and would trap on a bad text.
bool parsesText(const Decl& decl) {
    if (decl.kind != DeclKind::Initializer || !decl.isFailable || decl.isAsync || decl.parameters.empty() ||
        !decl.parameters[0].label.empty())
        return false;
    const Type& type = decl.parameters[0].type;
    const auto isText = [&](const Requirement& one) {
        return one.subject == type && one.constraint.name == "Swift.StringProtocol";
    };
    return (type.name == "Swift.String" || (decl.requirements.size() == 1 && isText(decl.requirements[0]))) &&
           std::all_of(decl.parameters.begin() + 1, decl.parameters.end(),
                       [](const Parameter& other) { return !other.defaultValue.empty(); });
}

bool isConversion(Lowering& lowering) {
    const Facts& facts = *lowering.ownerFacts();
    if (parsesText(lowering.decl))
        return facts.conformance(literals[0].second);
    const Slot& value = lowering.plan().parameters[0];
    const auto* const literal = std::ranges::find(literals, value.label, [](const auto& one) { return one.first; });
    if (lowering.plan().parameters.size() != 1 || literal == literals.end() || !facts.conformance(literal->second) ||
        (value.key != "string" && value.conversion.crossing != Crossing::Scalar))
        return false;
    return literal != literals.begin() ||
           std::ranges::none_of(membersOf(lowering.graph(), lowering.owner), [&](DeclId other) {
               return parsesText(lowering.graph()[other]) && lowering.lowerer.isBound(other);
           });
}

} // namespace

void addLiterals(Lowering& lowering) {
    const Member& member = lowering.member();
    const Plan& plan = member.plan;
    if (plan.kind != DeclKind::Initializer || member.placement != Placement::Type || plan.parameters.empty() ||
        plan.parameters[0].omission || plan.isAsync || !member.typeParameters.empty() || !isConversion(lowering))
        return;
    Member conversion = member;
    conversion.form = Form::Conversion;
    conversion.name = "implicit";
    conversion.isVariant = true;
    for (Slot& slot : std::span(conversion.plan.parameters).subspan(1))
        slot.source = slot.source == Source::Caller ? Source::Constant : slot.source;
    conversion.plan.subclass.clear();
    conversion.plan.refusesSubclasses = false;
    if (plan.isFailable) {
        conversion.returns.pop_back();
        conversion.onNull = cat("new global::System.FormatException(\"The text is not a valid \" + typeof(",
                                conversion.returns, ").Name + \".\")");
    }
    lowering.result.members.push_back(std::move(conversion));
}

} // namespace martlet
