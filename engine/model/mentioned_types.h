#pragma once

#include "model/queries.h"

namespace martlet {

/// Calls `visit` on every type that the declaration itself mentions, and on everything inside those.
inline void forEachTypeIn(const Decl& decl, const std::function<void(const Type&)>& visit) {
    forEachType(decl.type, visit);
    for (const Parameter& parameter : decl.parameters)
        forEachType(parameter.type, visit);
    for (const Requirement& requirement : decl.requirements)
        forEachType(requirement.constraint, visit);
    for (const auto* types : {&decl.inherited, &decl.thrown}) {
        for (const Type& type : *types)
            forEachType(type, visit);
    }
}

} // namespace martlet
