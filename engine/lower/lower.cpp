#include "lower/lower.h"

#include "convert/identifiers.h"
#include "lower/passes.h"
#include "lower/terms.h"
#include "model/text.h"

#include <algorithm>
#include <array>

namespace martlet {
namespace {

struct Pass {
    std::string_view name;
    void (*run)(Lowering&);
};

constexpr std::array passes{
    Pass{"declare", declare},
    Pass{"equivalents", findEquivalents},
    Pass{"opaque", lowerOpaqueTypes},
    Pass{"isolation", lowerIsolation},
    Pass{"adaptations", chooseAdaptations},
    Pass{"place", place},
    Pass{"convert", convertTypes},
    Pass{"variadics", lowerVariadics},
    Pass{"defaults", lowerDefaults},
    Pass{"selection", chooseSelection},
    Pass{"form", chooseForm},
    Pass{"overrides", lowerOverrides},
    Pass{"bounds", checkBounds},
    Pass{"accessors", lowerAccessors},
    Pass{"route", chooseRoutes},
    Pass{"overloads", addOverloads},
    Pass{"literals", addLiterals},
};

Lowered runPasses(Lowerer& lowerer, DeclId api, const Decl& decl, const LowerOptions& options,
                  std::string voidParameter) {
    const DeclId owner = options.heir ? options.heir : decl.owner;
    const DeclId module = options.heir ? lowerer.graph[options.heir].module : decl.module;
    Lowering lowering{lowerer, options, api, decl, owner, std::move(voidParameter), {lowerer.catalog, module}};
    for (const Pass& pass : passes) {
        pass.run(lowering);
        if (lowering.result.members.empty() || pass.name == (options.isSignatureOnly ? "form" : options.lastPass))
            break;
    }
    lowering.result.helpers = std::move(lowering.scope.helpers);
    lowering.result.needs = std::move(lowering.scope.needs);
    return std::move(lowering.result);
}

Decl inherited(const Lowerer& lowerer, Decl decl, DeclId heir) {
    const auto translate = [&](Type& type) { type = lowerer.inherit(type, decl.owner, heir); };
    translate(decl.type);
    for (Parameter& parameter : decl.parameters)
        translate(parameter.type);
    for (Requirement& requirement : decl.requirements) {
        translate(requirement.subject);
        translate(requirement.constraint);
    }
    return decl;
}

template <typename Item>
void append(std::vector<Item>& to, std::vector<Item>& from) {
    std::ranges::move(from, std::back_inserter(to));
}

} // namespace

Lowered lower(Lowerer& lowerer, DeclId api, const LowerOptions& options) {
    const Decl translated = options.heir ? inherited(lowerer, lowerer.graph[api], options.heir) : Decl();
    const Decl& decl = options.heir ? translated : lowerer.graph[api];
    Lowered lowered = runPasses(lowerer, api, decl, options, "");
    if (lowered.members.empty() || options.isSignatureOnly || !options.lastPass.empty())
        return lowered;
    // A lambda with no result is an Action, so such a member gets an overload in which that result is Void.
    if (std::string parameter = genericClosureResult(lowered.members[0]); !parameter.empty()) {
        Lowered overload = runPasses(lowerer, api, decl, options, std::move(parameter));
        for (Member& member : overload.members)
            member.isVariant = true;
        append(lowered.members, overload.members);
        append(lowered.helpers, overload.helpers);
    }
    return lowered;
}

Plan closurePlan(const Type& function) {
    Plan plan;
    plan.operation = Operation::Invoke;
    plan.route = Route::Carrier;
    plan.swiftName = "a closure";
    plan.selector = 1;
    plan.isAsync = function.isAsync;
    plan.throws = function.throws;
    plan.thrown = function.thrown;
    plan.isOnMainActor = !plan.isAsync && std::ranges::any_of(function.attributes, [](const std::string& one) {
        return one.ends_with("MainActor");
    });
    plan.receiver = slotFor(function);
    for (const Type& parameter : std::span(function.children).first(function.children.size() - 1))
        plan.parameters.push_back(slotFor(parameter));
    if (!isVoid(function.children.back()))
        plan.result = slotFor(function.children.back());
    passByCells(plan);
    return plan;
}

LoweredClosure lowerClosure(Lowerer& lowerer, DeclId module, const ClosureShape& shape) {
    Scope scope{lowerer.catalog, module,
                [](const Type& term) { return typeParameter("T" + term.name, "__" + term.name); }};
    const Type& function = shape.pattern;
    Member member{.plan = closurePlan(function)};
    Plan& plan = member.plan;
    for (const std::string& name : shape.parameters)
        plan.signature.parameters.push_back({name});
    if (!function.thrown.empty() && isTerm(function.thrown[0]))
        plan.signature.requirements.push_back(
            {Requirement::Kind::Conforms, function.thrown[0], namedType("Swift.Error")});

    const auto convertSlot = [&](Slot& slot, std::string name) {
        slot.name = slot.value = std::move(name);
        slot.conversion = convert(scope, slot.type);
        slot.csharp = slot.conversion.csharp;
    };
    plan.receiver->value = "this";
    plan.receiver->conversion.crossing = Crossing::Value;
    for (std::size_t index = 0; index < plan.parameters.size(); ++index)
        convertSlot(plan.parameters[index], "argument" + std::to_string(index));
    if (plan.result)
        convertSlot(*plan.result, "");
    choosePassing(plan);
    member.returns = returnType(plan);
    std::string delegate = convert(scope, function).csharp;
    return {std::move(member), std::move(delegate), std::move(scope.helpers)};
}

std::vector<std::string> loweringPasses() {
    std::vector<std::string> names;
    names.reserve(passes.size());
    for (const Pass& pass : passes)
        names.emplace_back(pass.name);
    return names;
}

std::string subclassName(const Graph& graph, DeclId type) {
    return "Managed_" + flatName(graph[type].id);
}

} // namespace martlet
