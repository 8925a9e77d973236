#include "emit/swift/swift.h"
#include "lower/rewriter.h"
#include "model/module_alias.h"

namespace martlet::swift {
namespace {

void aliasModules(const Spelling& spelling, Type& type) {
    if (type.kind == TypeKind::Named)
        type.name = spelling.path(type.name);
    for (auto* list : {&type.children, &type.thrown})
        for (Type& child : *list)
            aliasModules(spelling, child);
}

bool isVariadic(const Slot& slot) {
    return slot.declared.isVariadic;
}

std::string labelled(const Slot& slot, const std::string& value) {
    return slot.label.empty() ? value : cat(escapeSwiftName(slot.label), ": ", value);
}

std::string argumentList(const Plan& plan, const std::vector<std::string>& arguments, bool hasLabels = true) {
    std::vector<std::string> list;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Slot& slot = plan.parameters[index];
        const std::string value = cat(slot.declared.ownership == Ownership::Inout ? "&" : "", arguments[index]);
        if (!arguments[index].empty())
            list.push_back(hasLabels ? labelled(slot, value) : value);
    }
    return join(list);
}

/// A variadic function is its array form to the machine.
std::string callWithArrays(const Spelling& spelling, const Plan& plan, std::string function,
                           const std::vector<std::string>& arguments) {
    std::string labels;
    std::vector<std::string> declared;
    std::vector<std::string> arrays;
    for (const Slot& slot : plan.parameters) {
        labels += cat(slot.label.empty() ? "_" : escapeSwiftName(slot.label), ":");
        declared.push_back(spelling.parameter(slot.declared));
        arrays.push_back(slot.declared.isVariadic ? spelling.type(slot.type) : declared.back());
    }
    const std::string rest = cat(spelling.effects(plan), " -> ", spelling.resultType(plan));
    // A function type cannot have two variadic parameters, so such a function has to be known by its labels alone.
    const bool isSpellable = std::ranges::count_if(plan.parameters, isVariadic) == 1;
    if (plan.operation != Operation::Invoke)
        function += cat("(", labels, ")", isSpellable ? cat(" as (", join(declared), ")", rest) : "");
    return cat("unsafeBitCast(", function, ", to: ((", join(arrays), ")", rest, ").self)(",
               argumentList(plan, arguments, false), ")");
}

std::string operatorCall(const Plan& plan, const std::vector<std::string>& arguments) {
    if (arguments.size() == 2)
        return cat("(", arguments[0], " ", plan.swiftName, " ", arguments[1], ")");
    return plan.isPostfix ? cat("(", arguments[0], plan.swiftName, ")") : cat("(", plan.swiftName, arguments[0], ")");
}

} // namespace

std::string Spelling::module(const std::string& name) const {
    return hiddenModules.contains(name) ? moduleAlias(name) : name;
}

std::string Spelling::path(const std::string& qualified) const {
    const std::size_t dot = qualified.find('.');
    return dot == std::string::npos ? qualified : module(qualified.substr(0, dot)) + qualified.substr(dot);
}

Type Spelling::prepared(const Type& type) const {
    Type result = translate ? translate(type) : withSelf(graph, type, parameterType("MartletSelf"));
    if (!hiddenModules.empty())
        aliasModules(*this, result);
    return result;
}

std::string Spelling::type(const Type& type) const {
    return hiddenModules.empty() && !containsTerm(type) ? spell(type) : spell(prepared(type));
}

std::string Spelling::parameter(const Type& type) const {
    Type result = prepared(type);
    takePosition(result, type);
    // These would forbid the copies that passing it to C# makes, and Swift adapts without them.
    result.ownership = type.ownership == Ownership::Inout ? Ownership::Inout : Ownership::Default;
    result.isSending = false;
    return spellInPosition(result);
}

std::string Spelling::metatype(const Type& of) const {
    if (isVoid(of))
        return "Swift.Void.self";
    // In an expression, `Box<T>...` would be read as an operator.
    bool hasVariadic = false;
    forEachType(of, [&](const Type& part) { hasVariadic |= part.isVariadic && &part != &of; });
    if (hasVariadic)
        return cat("(Swift.Optional.none as Swift.Optional<", type(of), ">).martletWrapped");
    return of.kind == TypeKind::Named || isTerm(of) ? type(of) + ".self" : cat("(", type(of), ").self");
}

std::string Spelling::whereClause(std::span<const Requirement> requirements) const {
    std::vector<std::string> clauses;
    for (const Requirement& one : requirements)
        clauses.push_back(
            cat(type(one.subject), one.kind == Requirement::Kind::SameType ? " == " : ": ", type(one.constraint)));
    return clauses.empty() ? "" : " where " + join(clauses);
}

std::vector<std::string> Spelling::names(std::span<const GenericParameter> parameters) const {
    std::vector<std::string> list;
    for (const GenericParameter& parameter : parameters)
        list.push_back(type(parameterType(parameter.name)));
    return list;
}

std::vector<std::string> Spelling::declarations(std::span<const GenericParameter> parameters) const {
    std::vector<std::string> list = names(parameters);
    for (std::size_t index = 0; index < list.size(); ++index)
        if (parameters[index].isValue)
            list[index] = cat("let ", list[index], ": Swift.Int");
    return list;
}

std::string Spelling::effects(const Plan& plan) const {
    return cat(plan.isAsync ? " async" : "", plan.throws ? " throws" : "",
               plan.thrown.empty() ? "" : cat("(", type(plan.thrown[0]), ")"));
}

std::string Spelling::resultType(const Plan& plan) const {
    return plan.result ? type(plan.result->type) : "Swift.Void";
}

std::string_view effectMarks(const Plan& plan) {
    return plan.throws ? (plan.isAsync ? "try await " : "try ") : plan.isAsync ? "await " : "";
}

std::string callExpression(const Spelling& spelling, const Plan& plan, const std::string& receiver,
                           const std::vector<std::string>& arguments) {
    const std::string base =
        !receiver.empty() ? receiver
        : plan.selfType   ? spelling.type(*plan.selfType)
        : plan.selection == Selection::BySymbol
            ? ""
            : escapeSwiftName(spelling.module(spelling.graph[spelling.graph[plan.api].module].name));
    // `Keyword.Protocol` would be a metatype, in backticks too, so a case leaves its type to the cast.
    const std::string member = plan.operation == Operation::Invoke
                                   ? base
                                   : cat(plan.kind == DeclKind::Case ? "" : base, base.empty() ? "" : ".",
                                         plan.kind == DeclKind::Initializer ? "init" : escapeSwiftName(plan.swiftName));
    // The exact result type picks the overload.
    const std::string cast = " as " + spelling.type(plan.result ? plan.result->declared : Type());
    if (plan.operation == Operation::Get || plan.operation == Operation::Set) {
        const bool sets = plan.operation == Operation::Set;
        const std::vector<std::string> indices(arguments.begin(), arguments.end() - (sets ? 1 : 0));
        const std::string place =
            plan.kind == DeclKind::Subscript ? cat(base, "[", argumentList(plan, indices), "]") : member;
        return sets ? cat(place, " = ", arguments.back()) : place + cast;
    }
    if (plan.api && spelling.graph[plan.api].isOptionalRequirement)
        return cat("(", member, "?(", argumentList(plan, arguments), ") ?? ())", cast);
    if (plan.isOperator)
        return operatorCall(plan, arguments) + cast;
    if (plan.kind == DeclKind::Case && arguments.empty())
        return member + cast;
    if (plan.spreadParameter == Plan::none && std::ranges::any_of(plan.parameters, isVariadic))
        return callWithArrays(spelling, plan, member, arguments);
    return cat(member, "(", argumentList(plan, arguments), ")", cast);
}

void writeAvailability(Writer& out, const Graph& graph, DeclId api) {
    for (const Availability& availability : platformAvailability(graph, api))
        out.line("@available(", availability.platform, " ", availability.introduced, ", *)");
}

} // namespace martlet::swift
