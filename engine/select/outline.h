#pragma once

#include "model/graph.h"

namespace martlet {

/// An id or a pattern, cut into the parts that rules match one by one.
struct IdParts {
    std::vector<std::string_view> segments;
    std::optional<std::string_view> signature; ///< what follows `#`
};
IdParts splitId(std::string_view id);
std::string_view withoutSignature(std::string_view id);

/// The bound modules and their APIs as a tree, which follows their ids. Points into the graph.
struct Outline {
    /// An id without its signature, or the start of one.
    struct Node {
        std::string_view path;
        std::string_view segment;
        std::vector<std::uint32_t> children;
        std::vector<DeclId> decls; ///< several for overloads; none for a type of another module that is extended
    };
    std::vector<Node> nodes; ///< the first is the root
    std::unordered_map<std::string_view, std::uint32_t> nodeByPath;

    std::vector<DeclId> order;                 ///< depth first, siblings in source order
    std::vector<DeclId> parents;               ///< by declaration
    std::vector<std::vector<DeclId>> children; ///< by declaration
    std::vector<std::uint32_t> nodeOf;         ///< by declaration; 0 for what is not in the outline
};
Outline outlineOf(const Graph& graph);

/// What a pattern names.
struct Match {
    std::vector<DeclId> decls;
    bool hasWildcard = false;
};
/// A pattern that is itself an id, as that of the operator `*` is, has no wildcard.
Match matchPattern(const Graph& graph, const Outline& outline, std::string_view pattern);

/// The id that a pattern which matches nothing most likely meant. Empty if there are none.
std::string nearestId(const Graph& graph, const Outline& outline, std::string_view pattern);

} // namespace martlet
