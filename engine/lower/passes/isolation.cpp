// An actor's members are asynchronous, and the main actor's hop to its thread.

#include "convert/loans.h"
#include "lower/passes.h"

#include <algorithm>

namespace martlet {
namespace {

enum class Actor : std::uint8_t { None, Main, Other };

Actor globalActorOf(const Graph& graph, const Decl& decl) {
    for (const Attribute& attribute : decl.attributes) {
        if (attribute.name == "MainActor" || attribute.name == "_Concurrency.MainActor")
            return Actor::Main;
        if (const DeclId type = graph.findType(attribute.name); type && graph[type].attribute("globalActor"))
            return Actor::Other;
    }
    return Actor::None;
}

Actor actorOf(Lowering& lowering) {
    const Graph& graph = lowering.graph();
    const Decl& decl = lowering.decl;
    if (decl.isNonisolated || decl.kind == DeclKind::Case)
        return Actor::None;
    for (const DeclId level : {lowering.api, decl.parent, lowering.owner})
        if (const Actor actor = level ? globalActorOf(graph, graph[level]) : Actor::None; actor != Actor::None)
            return actor;
    const bool isOfActor =
        lowering.owner && lowering.lowerer.catalog.facts(lowering.owner).conformance("_Concurrency.Actor");
    const auto isIsolated = [](const Slot& slot) { return slot.declared.isIsolated && slot.defaultValue.empty(); };
    return (isOfActor && lowering.plan().receiver) || std::ranges::any_of(lowering.plan().parameters, isIsolated)
               ? Actor::Other
               : Actor::None;
}

} // namespace

void lowerIsolation(Lowering& lowering) {
    Plan& plan = lowering.plan();
    const Actor actor = actorOf(lowering);
    plan.isAsync |= actor == Actor::Other;
    plan.isOnMainActor = actor == Actor::Main && !plan.isAsync;
    passByCells(plan);
}

void passByCells(Plan& plan) {
    for (Slot& slot : plan.parameters) {
        if (plan.isAsync && slot.isRef) {
            slot.isRef = false;
            slot.type = cellOf(slot.type);
            slot.adaptation = Adaptation::Cell;
        }
    }
}

} // namespace martlet
