// A variadic parameter is an array, and the last one is `params`.

#include "lower/passes.h"

namespace martlet {

void lowerVariadics(Lowering& lowering) {
    Plan& plan = lowering.plan();
    // The wrapper casts the function to its array form, which needs the function as a value.
    const bool isFunctionValue = !plan.mutates && plan.kind != DeclKind::Subscript;
    for (std::size_t index = 0; index < plan.parameters.size(); ++index) {
        Slot& slot = plan.parameters[index];
        if (!slot.declared.isVariadic)
            continue;
        slot.isParams = index + 1 == plan.parameters.size() && !plan.isAsync;
        if (!isFunctionValue && plan.spreadParameter != Plan::none)
            throw Obstacle{"Swift cannot pass arrays to two variadic parameters of a mutating method or a subscript"};
        if (!isFunctionValue) {
            plan.spreadParameter = index;
            plan.selector = 0;
            plan.leastSpread = decidesTypeArgument(plan, slot) ? 1 : 0;
        }
    }
}

} // namespace martlet
