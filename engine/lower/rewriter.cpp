#include "lower/rewriter.h"

#include <algorithm>

namespace martlet {
namespace {

/// Real signatures need two or three rounds; `T == [T]` would never end.
constexpr int mostRounds = 6;

} // namespace

Type withSelf(const Graph& graph, const Type& type, const Type& self) {
    if (!containsTerm(type))
        return type;
    return substitute(graph, type, [&](const Type& term) {
        return term.kind == TypeKind::Parameter && term.name == "Self" ? std::optional(self) : std::nullopt;
    });
}

Rewriter::Rewriter(Catalog& catalog, const GenericSignature& signature, std::size_t outerCount)
    : m_graph(catalog.graph), m_parameters(signature.parameters), m_outerCount(outerCount) {
    for (const Requirement& requirement : signature.requirements) {
        const DeclId protocol = requirement.constraint.decl;
        if (requirement.kind == Requirement::Kind::SameType)
            equate(requirement.subject, requirement.constraint);
        else if (protocol && m_graph[protocol].kind == DeclKind::Protocol)
            for (const Requirement& implied : catalog.facts(protocol).requirements)
                if (implied.kind == Requirement::Kind::SameType)
                    equate(withSelf(m_graph, implied.subject, requirement.subject),
                           withSelf(m_graph, implied.constraint, requirement.subject));
    }
}

std::size_t Rewriter::indexOf(const Type& term) const {
    return static_cast<std::size_t>(std::ranges::find(m_parameters, rootOf(term).name, &GenericParameter::name) -
                                    m_parameters.begin());
}

bool Rewriter::isOuter(const Type& term) const {
    return indexOf(term) < m_outerCount;
}

void Rewriter::fix(const Type& term, Type type) {
    m_rules.insert_or_assign(spell(term), std::move(type));
}

void Rewriter::equate(const Type& left, const Type& right) {
    Type from = normalize(left);
    Type to = normalize(right);
    const auto rank = [&](const Type& term) {
        return std::tuple(!isOuter(term), depthOf(term), indexOf(term), spell(term));
    };
    if (!isTerm(from) || (isTerm(to) && rank(from) < rank(to)))
        std::swap(from, to);
    if (isTerm(from) && from != to) {
        // `T.Wrapper == Box<T>` is sound, but rewriting `T` to something that holds `T` is not.
        bool isCircular = false;
        forEachType(to, [&](const Type& part) { isCircular |= bare(part) == from; });
        if (!isCircular)
            fix(from, std::move(to));
    } else if (from.name == to.name && from.children.size() == to.children.size() && from != to) {
        for (std::size_t index = 0; index < from.children.size(); ++index)
            equate(bare(from.children[index]), bare(to.children[index]));
    }
}

Type Rewriter::normalize(const Type& type) const {
    if (!containsTerm(type))
        return type;
    const auto rewrite = [&](const Type& term) -> std::optional<Type> {
        if (const auto rule = m_rules.find(spell(term)); rule != m_rules.end())
            return rule->second;
        const bool isIndirectElement =
            term.name == "Element" && term.kind == TypeKind::Member && term.children[0].kind == TypeKind::Member;
        if (const std::string& via = isIndirectElement ? term.children[0].name : term.name;
            isIndirectElement && (via == "Iterator" || via == "AsyncIterator" || via == "SubSequence"))
            return wrappedType(TypeKind::Member, term.children[0].children[0], "Element");
        return std::nullopt;
    };
    Type current = type;
    for (int round = 0; round < mostRounds; ++round) {
        Type next = substitute(m_graph, current, rewrite);
        if (next == current)
            break;
        current = std::move(next);
    }
    return current;
}

} // namespace martlet
