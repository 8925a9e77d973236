// Reaches a declaration that a call by its types would miss, through a function that can mean only it.

#include "convert/identifiers.h"
#include "emit/swift/swift.h"
#include "lower/terms.h"

namespace martlet::swift {
namespace {

/// The call of that function, which takes a setter's value as its last argument and a variadic as an array.
Plan forwarding(Plan plan) {
    plan.swiftName = "exact_" + plan.entry;
    plan.kind = DeclKind::Function;
    plan.operation = Operation::Call;
    plan.isOperator = plan.isPrefix = plan.isPostfix = plan.rethrows = false;
    for (Slot& slot : plan.parameters) {
        slot.label.clear();
        if (slot.declared.isVariadic)
            slot.declared = slot.type;
    }
    return plan;
}

std::string modifiersOf(const Plan& plan) {
    return cat(plan.isOnMainActor ? "@MainActor " : "", plan.isStatic && plan.selfType ? "static " : "",
               plan.mutates ? "mutating " : "");
}

void writeBySymbol(Writer& out, const Spelling& outer, const Plan& plan, const Plan& call) {
    const Spelling spelling{outer.graph, outer.hiddenModules, [](const Type& type) { return type; }};
    std::vector<std::string> parameters;
    for (const Slot& slot : call.parameters) {
        // An initializer owns its arguments unless it says otherwise.
        const Ownership ownership = slot.declared.ownership;
        const bool isBorrowedClosure = slot.declared.kind == TypeKind::Function && !slot.declared.isEscaping;
        const bool isOwned =
            ownership == Ownership::Consuming ||
            (plan.kind == DeclKind::Initializer && ownership == Ownership::Default && !isBorrowedClosure);
        parameters.push_back(cat("_: ", isOwned ? "__owned " : "", spelling.parameter(slot.declared)));
    }
    if (plan.selfType)
        out.open("extension ", spelling.type(namedType(plan.extended)));
    out.line("@_silgen_name(", swiftLiteral(plan.symbol), ")");
    out.line(modifiersOf(call), "func ", call.swiftName, angled(spelling.names(call.ownGenerics())), "(",
             join(parameters), ")", spelling.effects(call), " -> ", spelling.resultType(call),
             spelling.whereClause(call.ownRequirements()));
    if (plan.selfType)
        out.close();
}

/// In a protocol, an initializer gives `Self`, and an operator has to take it.
Plan inTermsOfSelf(Plan plan) {
    const auto replace = [&](Slot& slot) {
        Type& type =
            slot.declared.name == "Swift.Optional" && plan.isFailable ? slot.declared.children[0] : slot.declared;
        if (type.name != plan.selfType->name)
            return;
        Type self = parameterType("Self");
        takePosition(self, type);
        type = std::move(self);
        slot.type = bare(slot.declared);
    };
    if (plan.kind == DeclKind::Initializer)
        replace(*plan.result);
    else if (plan.isOperator)
        std::ranges::for_each(plan.parameters, replace);
    return plan;
}

/// A protocol that restates one member of a type, whose generic parameters are its associated types.
class Restatement {
public:
    Restatement(const Spelling& spelling, const Plan& plan)
        : m_outer(spelling), m_plan(inTermsOfSelf(plan)), m_name("Exact_" + plan.entry),
          m_inner{spelling.graph, spelling.hiddenModules, [this](const Type& type) { return translate(type); }} {
        // A requirement cannot constrain only `Self`, so those constraints become the conformance's.
        for (const Requirement& one : plan.ownRequirements()) {
            const bool isOwn = std::ranges::any_of(plan.ownGenerics(), [&](const GenericParameter& generic) {
                return mentions(one.subject, generic.name) || mentions(one.constraint, generic.name);
            });
            (isOwn ? m_ofMember : m_ofConformance).push_back(one);
        }
    }
    Restatement(const Restatement&) = delete;
    Restatement& operator=(const Restatement&) = delete;

    void write(Writer& out) const {
        const Plan call = forwarding(m_plan);
        std::vector<Requirement> ofProtocol = m_ofConformance;
        std::ranges::copy(std::span(m_plan.signature.requirements).first(m_plan.outerRequirements),
                          std::back_inserter(ofProtocol));
        out.open("protocol ", m_name, m_inner.whereClause(ofProtocol));
        for (const std::string& name : m_inner.names(m_plan.outerGenerics()))
            out.line("associatedtype ", name);
        writeRequirement(out);
        out.close();

        writeAvailability(out, m_outer.graph, m_plan.api);
        out.open("extension ", m_outer.type(namedType(m_plan.extended)), ": ", m_name,
                 m_outer.whereClause(m_ofConformance));
        for (const GenericParameter& generic : m_plan.outerGenerics())
            out.line("typealias ", associated(generic.name), " = ", escapeSwiftName(generic.name));
        out.close();

        writeAvailability(out, m_outer.graph, m_plan.api);
        out.open("extension ", m_name);
        out.open(modifiersOf(call), memberHead(m_inner, call, call.swiftName, m_ofMember));
        std::vector<std::string> arguments;
        for (const Slot& slot : call.parameters)
            arguments.push_back(cat("v", std::to_string(arguments.size()), slot.declared.isAutoclosure ? "()" : ""));
        out.line(call.result ? "return " : "", effectMarks(call),
                 callExpression(m_inner, m_plan, m_plan.isStatic ? "Self" : "self", arguments));
        out.close();
        out.close();
    }

private:
    static bool mentions(const Type& type, const std::string& parameter) {
        bool found = false;
        forEachType(type,
                    [&](const Type& part) { found |= part.kind == TypeKind::Parameter && part.name == parameter; });
        return found;
    }

    std::string associated(const std::string& parameter) const { return cat(m_name, "_", flatName(parameter)); }

    Type translate(Type type) const {
        const auto outer = m_plan.outerGenerics();
        if (type.kind == TypeKind::Parameter && std::ranges::count(outer, type.name, &GenericParameter::name) != 0)
            type.name = associated(type.name);
        for (auto* list : {&type.children, &type.thrown})
            for (Type& child : *list)
                child = translate(std::move(child));
        return type;
    }

    void writeRequirement(Writer& out) const {
        Plan declared = m_plan;
        declared.rethrows = false;
        const bool sets = declared.operation == Operation::Set;
        if (sets) {
            declared.result = declared.parameters.back();
            declared.parameters.pop_back();
        }
        const bool hasAccessors = sets || declared.operation == Operation::Get;
        const bool mutates = declared.mutates;
        declared.mutates &= !hasAccessors;
        declared.isStatic &= declared.kind != DeclKind::Initializer;
        const std::string accessors =
            sets ? cat(" { get ", mutates || declared.isStatic ? "" : "nonmutating ", "set }")
                 : cat(" { ", mutates ? "mutating " : "", "get", m_inner.effects(declared), " }");
        const std::string name = declared.isOperator ? declared.swiftName : escapeSwiftName(declared.swiftName);
        out.line(modifiersOf(declared), memberHead(m_inner, declared, name, m_ofMember), hasAccessors ? accessors : "");
    }

    const Spelling& m_outer;
    Plan m_plan;
    std::string m_name;
    Spelling m_inner;
    std::vector<Requirement> m_ofMember;
    std::vector<Requirement> m_ofConformance;
};

} // namespace

Plan writeExactCallee(Writer& out, const Spelling& spelling, const Plan& plan) {
    Plan call = forwarding(plan);
    out.gap();
    writeAvailability(out, spelling.graph, plan.api);
    if (plan.selection == Selection::BySymbol)
        writeBySymbol(out, spelling, plan, call);
    else
        Restatement(spelling, plan).write(out);
    return call;
}

} // namespace martlet::swift
