// A carrier can demand `BitwiseCopyable` only of its own parameters, so an associated type gets one to stand for it.

#include "lower/passes.h"
#include "lower/terms.h"

#include <utility>

namespace martlet {

void addBitwiseParameters(Plan& plan, Terms& terms) {
    std::vector<Requirement> equalities;
    for (Requirement& requirement : plan.signature.requirements) {
        if (!isBitwise(requirement) || requirement.subject.kind != TypeKind::Member)
            continue;
        const Type parameter = parameterType("MartletBitwise" + std::to_string(equalities.size()));
        plan.typeArguments.push_back(terms.convert(requirement.subject).converter);
        plan.signature.parameters.push_back({parameter.name});
        equalities.push_back({Requirement::Kind::SameType, std::exchange(requirement.subject, parameter), parameter});
    }
    std::ranges::move(equalities, std::back_inserter(plan.signature.requirements));
}

} // namespace martlet
