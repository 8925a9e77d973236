#pragma once

#include "convert/conversion.h"

namespace martlet {

/// Applies a generic signature's same-type requirements, so that equal types are spelled alike.
class Rewriter {
public:
    /// `outerCount` of the parameters belong to the type. Rewriting prefers those to a member's own.
    Rewriter(Catalog& catalog, const GenericSignature& signature, std::size_t outerCount);

    Type normalize(const Type& type) const;
    /// From now on the term is this type.
    void fix(const Type& term, Type type);
    bool isOuter(const Type& term) const;

private:
    void equate(const Type& left, const Type& right);
    std::size_t indexOf(const Type& term) const;

    const Graph& m_graph;
    std::vector<GenericParameter> m_parameters;
    std::size_t m_outerCount;
    std::unordered_map<std::string, Type> m_rules;
};

/// `type` with `Self` replaced.
Type withSelf(const Graph& graph, const Type& type, const Type& self);

} // namespace martlet
