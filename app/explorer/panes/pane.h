#pragma once

#include "state/navigator.h"
#include "state/session.h"

#include <QWidget>

namespace martlet::explorer {

struct Actions;

/// What all the panes of an open project share.
struct Context {
    Session& session;
    Navigator& navigator;
    const Actions& actions;
};

/// A view of the session that does its work only while it can be seen.
class Pane : public QWidget {
public:
    enum class Follows : std::uint8_t { Project, ProjectAndSelection };

    Pane(const Context& context, Follows follows) : m_context(context) {
        connect(&context.session, &Session::changed, this, &Pane::invalidate);
        if (follows == Follows::ProjectAndSelection)
            connect(&context.navigator, &Navigator::moved, this, &Pane::invalidate);
    }

    void invalidate() {
        m_isStale = !isVisible();
        if (!m_isStale)
            refresh();
    }

protected:
    virtual void refresh() = 0;

    void showEvent(QShowEvent* /*event*/) override {
        if (std::exchange(m_isStale, false))
            refresh();
    }

    const Context& context() const { return m_context; }
    Session& session() const { return m_context.session; }
    Navigator& navigator() const { return m_context.navigator; }
    const Actions& actions() const { return m_context.actions; }
    const SnapshotPtr& snapshot() const { return session().snapshot(); }
    /// The selected API in the present snapshot, or Forest::root.
    int selectedNode() const { return snapshot()->survey.nodeOf(navigator().current()); }
    Lane& lane() { return m_lane; }

private:
    Context m_context;
    bool m_isStale = true;
    Lane m_lane;
};

} // namespace martlet::explorer
