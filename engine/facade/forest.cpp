#include "facade/forest.h"

#include <cstddef>
#include <utility>

namespace martlet::browse {

Forest::Forest(const std::vector<int>& parents) : Forest(parents, std::vector<bool>(parents.size(), true)) {}

Forest::Forest(std::vector<int> parents, const std::vector<bool>& isShown)
    : m_parents(std::move(parents)), m_rows(m_parents.size(), -1), m_starts(m_parents.size() + 2, 0) {
    for (int node = 0; node < size(); ++node) {
        if (isShown[node])
            m_rows[node] = m_starts[m_parents[node] + 2]++;
    }
    for (std::size_t i = 1; i < m_starts.size(); ++i)
        m_starts[i] += m_starts[i - 1];
    m_children.resize(m_starts.back());
    for (int node = 0; node < size(); ++node) {
        if (isShown[node])
            m_children[m_starts[m_parents[node] + 1] + m_rows[node]] = node;
    }
}

Forest Forest::showing(const std::vector<int>& nodes) const {
    std::vector<bool> isShown(m_parents.size());
    for (int node : nodes) {
        for (; node != root && !isShown[node]; node = m_parents[node])
            isShown[node] = true;
    }
    return {m_parents, isShown};
}

std::span<const int> Forest::childrenOf(int node) const {
    return {m_children.begin() + m_starts[node + 1], m_children.begin() + m_starts[node + 2]};
}

} // namespace martlet::browse
