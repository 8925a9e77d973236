// Swift resolves a call by its types, which does not reach every declaration: a favoured overload wins even where
// each type is spelled out, and a member that two modules add to one type is ambiguous.

#include "lower/passes.h"

#include <algorithm>

namespace martlet {
namespace {

bool isDisfavoured(const Decl& decl) {
    return decl.attribute("_disfavoredOverload") != nullptr;
}

/// All that a call on the declaration's type, or at its top level, can find.
std::vector<DeclId> neighboursOf(const Graph& graph, const Decl& decl) {
    if (!decl.owner)
        return graph[decl.parent].children;
    std::vector<DeclId> members;
    for (DeclId level = decl.owner; level; level = superclassOf(graph, level).value_or(Type()).decl)
        std::ranges::copy(membersOf(graph, level), std::back_inserter(members));
    for (const Conformance& conformance : conformancesOf(graph, decl.owner))
        if (conformance.protocol.decl)
            std::ranges::copy(membersOf(graph, conformance.protocol.decl), std::back_inserter(members));
    return members;
}

bool mayFit(const Parameter& own, const Parameter& other) {
    const Type& type = other.type;
    if (type.kind == TypeKind::Function && !type.isAutoclosure)
        return own.label == other.label && own.type.kind == type.kind &&
               own.type.children.size() == type.children.size();
    const bool isOpen = containsTerm(type) || type.kind == TypeKind::Existential || type.kind == TypeKind::Opaque ||
                        type.isAutoclosure || type.name == "Swift.Optional" || type.name == "Swift.AnyHashable";
    return own.label == other.label && (isOpen || type.name == own.type.name);
}

bool isOutranked(const Graph& graph, const Decl& decl) {
    return isDisfavoured(decl) && std::ranges::any_of(neighboursOf(graph, decl), [&](DeclId id) {
               const Decl& other = graph[id];
               // A call of a requirement reaches its witness.
               return other.name == decl.name && other.isVisible && other.isStatic == decl.isStatic &&
                      other.isAsync == decl.isAsync && !isDisfavoured(other) && !isRequirement(graph, id) &&
                      std::ranges::equal(decl.parameters, other.parameters, mayFit) &&
                      (other.type.name == decl.type.name || containsTerm(other.type) ||
                       decl.type.name == "Swift.Optional" || decl.type.kind == TypeKind::Existential);
           });
}

bool hasTwin(const Graph& graph, const Decl& decl) {
    if (!decl.owner || graph[decl.owner].module == decl.module)
        return false;
    const auto isSame = [](const Parameter& own, const Parameter& other) {
        return own.label == other.label && own.type == other.type;
    };
    const auto isTwin = [&](DeclId id) {
        const Decl& other = graph[id];
        return other.name == decl.name && other.isVisible && other.isStatic == decl.isStatic &&
               other.type == decl.type && std::ranges::equal(decl.parameters, other.parameters, isSame);
    };
    return std::ranges::any_of(graph.extensions[decl.owner.index], [&](DeclId extension) {
        return graph[extension].module != decl.module && std::ranges::any_of(graph[extension].children, isTwin);
    });
}

/// Whether another declaration could have the same signature.
bool canRestate(const Decl& decl, const Plan& plan) {
    bool isOpaque = false;
    forEachType(decl.type, [&](const Type& part) { isOpaque |= part.kind == TypeKind::Opaque; });
    const auto isOrdinary = [](const Slot& slot) {
        return slot.source != Source::Swift && slot.conversion.isCopyable && !slot.declared.isIsolated;
    };
    return !isOpaque && std::ranges::none_of(plan.signature.parameters, &GenericParameter::isValue) &&
           !plan.isAdapted() && plan.spreadParameter == Plan::none &&
           std::ranges::all_of(plan.parameters, isOrdinary) && (!plan.receiver || isOrdinary(*plan.receiver));
}

bool canBeWitness(Lowering& lowering) {
    const Decl& decl = lowering.decl;
    if (!lowering.owner || decl.kind == DeclKind::Case || !lowering.lowerer.catalog.facts(lowering.owner).isCopyable)
        return false;
    const Decl& type = lowering.graph()[lowering.owner];
    const bool needsExactSelf = decl.kind == DeclKind::Initializer || decl.isOperator;
    return type.kind != DeclKind::Protocol && !(type.kind == DeclKind::Class && !type.isFinal && needsExactSelf);
}

} // namespace

bool mayNeedSymbol(const Graph& graph, DeclId api) {
    const Decl& decl = graph[api];
    // A class has initializers that allocate, and members that are dispatched.
    const bool isOfClass = decl.owner && graph[decl.owner].kind == DeclKind::Class;
    const bool isFixed = graph[decl.parent].kind == DeclKind::Module || graph[decl.parent].kind == DeclKind::Extension;
    const bool isFunction = decl.kind == DeclKind::Function || (decl.kind == DeclKind::Initializer && !isOfClass);
    return isFixed && isFunction && (isDisfavoured(decl) || hasTwin(graph, decl));
}

void chooseSelection(Lowering& lowering) {
    const Graph& graph = lowering.graph();
    const Decl& decl = lowering.decl;
    Lowerer& lowerer = lowering.lowerer;
    Plan& plan = lowering.plan();
    const bool isAmbiguous = hasTwin(graph, decl);
    if ((!isDisfavoured(decl) && !isAmbiguous) || lowerer.counterpart(lowering.api))
        return;
    plan.isContested = isAmbiguous || isOutranked(graph, decl);
    // An override's call of `super` would go astray.
    if (plan.isContested && lowering.member().dispatch == Dispatch::Virtual)
        plan.selector = 0;
    if (!canRestate(decl, plan))
        return;
    if (!isAmbiguous && canBeWitness(lowering))
        plan.selection = Selection::AsWitness;
    else if (mayNeedSymbol(graph, lowering.api) && !plan.consumes && plan.isAsync == decl.isAsync &&
             (!lowerer.context || lowerer.context->symbols.contains(lowering.api.index)))
        plan.selection = Selection::BySymbol;
    if (plan.selection == Selection::BySymbol && lowerer.context)
        plan.symbol = lowerer.context->symbols.at(lowering.api.index);
}

} // namespace martlet
