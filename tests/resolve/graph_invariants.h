#pragma once

#include "model/dump.h"
#include "model/queries.h"

namespace martlet {

inline bool isWellFormed(const Graph& graph, const Type& type) {
    switch (type.kind) {
    case TypeKind::Named:
        return !type.name.empty() &&
               (!type.decl || (isNominal(graph[type.decl].kind) && graph[type.decl].path == type.name));
    case TypeKind::Function:
        return !type.children.empty();
    case TypeKind::Member:
    case TypeKind::Metatype:
    case TypeKind::Pack:
        return type.children.size() == 1;
    case TypeKind::Tuple:
        return type.children.size() != 1 || type.children[0].kind == TypeKind::Pack;
    default:
        return true;
    }
}

/// Asks of each bound declaration all that later stages may, and returns the first that breaks the model's rules.
inline std::string firstMalformed(const Graph& graph) {
    for (DeclId id{0}; id.index < graph.decls.size() && graph.moduleOf(id).role == ModuleRole::Bound; ++id.index) {
        const Decl& decl = graph[id];
        bool isSound = decl.kind == DeclKind::Extension || graph.find(decl.id) == id;
        const auto check = [&](const Type& type) { isSound &= isWellFormed(graph, type); };
        forEachType(decl.type, check);
        for (const Parameter& parameter : decl.parameters)
            forEachType(parameter.type, check);
        for (const Requirement& requirement : genericSignature(graph, id).requirements) {
            forEachType(requirement.subject, check);
            forEachType(requirement.constraint, check);
        }
        if (isNominal(decl.kind)) {
            for (const Conformance& conformance : conformancesOf(graph, id))
                forEachType(conformance.protocol, check);
            const Type declared = declaredType(graph, id);
            forEachType(memberType(graph, declared, "Element").value_or(declared), check);
        }
        if (std::string line = dumpLine(decl); !isSound)
            return line;
    }
    return {};
}

} // namespace martlet
