#pragma once

#include <span>
#include <vector>

namespace martlet::browse {

/// The shape of a list of trees. A node is an index into a vector that someone else holds, and filtering keeps it.
class Forest {
public:
    static constexpr int root = -1;

    Forest() = default;
    /// Each parent comes before its children.
    explicit Forest(const std::vector<int>& parents);

    /// The same nodes, with only these and their ancestors shown.
    Forest showing(const std::vector<int>& nodes) const;

    /// Counts hidden nodes too.
    int size() const { return static_cast<int>(m_parents.size()); }
    int parentOf(int node) const { return m_parents[node]; }
    std::span<const int> childrenOf(int node) const;
    bool shows(int node) const { return node != root && m_rows[node] >= 0; }
    /// A shown node's place among its siblings.
    int rowOf(int node) const { return m_rows[node]; }

    bool operator==(const Forest&) const = default;

private:
    Forest(std::vector<int> parents, const std::vector<bool>& isShown);

    std::vector<int> m_parents;
    std::vector<int> m_rows;
    std::vector<int> m_children;
    std::vector<int> m_starts{0, 0}; ///< into m_children, by node + 1
};

} // namespace martlet::browse
