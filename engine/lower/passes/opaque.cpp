// `some P` is a generic parameter where it is taken, and `any P` where it is given.

#include "lower/passes.h"

namespace martlet {
namespace {

void openParameter(const Graph& graph, Type& type, GenericSignature& signature) {
    for (Type& child : type.children)
        openParameter(graph, child, signature);
    if (type.kind != TypeKind::Opaque)
        return;
    const std::string name = "Some" + (signature.parameters.empty() ? "" : std::to_string(signature.parameters.size()));
    signature.parameters.push_back({name});
    for (Type& constraint : type.children)
        addRequirement(graph, {Requirement::Kind::Conforms, parameterType(name), std::move(constraint)},
                       signature.requirements);
    Type parameter = parameterType(name);
    takePosition(parameter, type);
    type = std::move(parameter);
}

void eraseResult(Type& type) {
    if (type.kind == TypeKind::Opaque)
        type.kind = TypeKind::Existential;
    // Swift converts only these to their existential forms by itself.
    else if (type.name == "Swift.Optional" || type.name == "Swift.Array" || type.kind == TypeKind::Tuple)
        for (Type& child : type.children)
            eraseResult(child);
}

} // namespace

void lowerOpaqueTypes(Lowering& lowering) {
    Plan& plan = lowering.plan();
    for (Slot& slot : plan.parameters) {
        const std::size_t before = plan.signature.parameters.size();
        openParameter(lowering.graph(), slot.declared, plan.signature);
        if (plan.signature.parameters.size() != before)
            slot.type = slotFor(slot.declared).type;
    }
    if (plan.result) {
        eraseResult(plan.result->type);
        plan.result->declared = plan.result->type;
    }
}

} // namespace martlet
