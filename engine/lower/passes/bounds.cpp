// A collection's subscript would trap on an index outside it. C# throws instead.

#include "lower/passes.h"

namespace martlet {

void checkBounds(Lowering& lowering) {
    Plan& plan = lowering.plan();
    const Facts* facts = lowering.ownerFacts();
    const Conformance* collection = facts ? facts->conformance("Swift.Collection") : nullptr;
    if (!collection || collection->isConditional || plan.kind != DeclKind::Subscript || !plan.receiver ||
        plan.isAsync || plan.parameters.size() != 1 || !plan.parameters[0].label.empty())
        return;
    const std::optional<Type> index = facts->shape == Shape::Interface
                                          ? wrappedType(TypeKind::Member, *plan.selfType, "Index")
                                          : memberType(lowering.graph(), *plan.selfType, "Index");
    const Type& given = plan.parameters[0].type;
    plan.checksIndex = index && spell(given.name == "Swift.Range" ? given.children[0] : given) == spell(*index);
}

} // namespace martlet
