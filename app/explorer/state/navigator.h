#pragma once

#include <QObject>

#include <string>
#include <vector>

namespace martlet::explorer {

/// The API that all panes show, and the way there. It holds ids, which outlast a reload.
class Navigator : public QObject {
    Q_OBJECT

public:
    const std::string& current() const { return m_trail[m_position]; }
    bool canGoBack() const { return m_position > 0; }
    bool canGoForward() const { return m_position + 1 < m_trail.size(); }

    /// Follows a selection.
    void select(const std::string& id) {
        if (id.empty() || id == current())
            return;
        m_trail.resize(current().empty() ? m_position : ++m_position);
        m_trail.push_back(id);
        Q_EMIT moved();
    }

    /// Selects an API and brings it into view, whatever is searched for or in front.
    void jump(const std::string& id) {
        if (id.empty())
            return;
        select(id);
        Q_EMIT jumped();
    }

    void goBack() { goTo(canGoBack() ? m_position - 1 : m_position); }
    void goForward() { goTo(canGoForward() ? m_position + 1 : m_position); }

Q_SIGNALS:
    void moved();
    void jumped();

private:
    void goTo(std::size_t position) {
        m_position = position;
        Q_EMIT moved();
    }

    std::vector<std::string> m_trail{std::string()};
    std::size_t m_position = 0;
};

} // namespace martlet::explorer
