#pragma once

#include "facade/browse.h"
#include "state/lane.h"

#include <deque>

namespace martlet::explorer {

/// A project and what the engine makes of it. Immutable, so workers share it.
struct Snapshot {
    Project project;
    browse::Survey survey;
};
using SnapshotPtr = std::shared_ptr<const Snapshot>;

using Callback = std::function<void()>;
using Answer = std::function<void(bool isYes)>;

/// The open project and its history. Requests take turns, so each edit starts from the result of the one before.
class Session : public QObject {
    Q_OBJECT

public:
    /// Decides whether a project's inputs may be read.
    using Gate = std::function<void(const Project&, const Answer&)>;
    /// Runs off the UI thread.
    using Edit = std::function<Project(const Snapshot&)>;
    /// Decides whether an edit is kept, having seen its effect.
    using Review = std::function<void(const Snapshot& before, const Snapshot& after, const Answer&)>;

    void setGate(Gate gate) { m_gate = std::move(gate); }
    void admit(const Project& project, const Answer& answer) const { m_gate(project, answer); }

    /// Null while nothing is open.
    const SnapshotPtr& snapshot() const { return m_snapshot; }
    /// The project file's name without its endings, or else the modules'.
    QString name() const;
    bool isModified() const;
    bool isIdle() const { return !m_isTurnTaken; }
    /// The warnings from reading the inputs.
    const std::vector<Diagnostic>& notes() const { return m_notes; }
    /// Empty if there is no such step.
    QString undoLabel() const;
    QString redoLabel() const;

    /// `saved` is what its file holds. If it cannot be opened, the present project stays.
    void open(const Project& project, const Project& saved, const Callback& onOpened);
    void close();
    void edit(const QString& label, const Edit& change, const Review& review = {});
    void undo() { travel(-1); }
    void redo() { travel(1); }
    /// Reads the inputs again and keeps the edits.
    void reload();
    /// Stops reading the inputs.
    void cancel() { m_lane.cancel(); }
    /// Shows what a build found out, unless the project has changed since `builtFrom`.
    void adopt(const SnapshotPtr& builtFrom, const browse::Survey& survey);

    /// Runs a step once the earlier requests are done. The later ones wait until it calls its argument.
    void takeTurn(std::function<void(const Callback& done)> step);
    /// Runs an action once the earlier requests are done.
    void afterEdits(const Callback& action);
    /// Within a turn: the present project has been written, and reads back as this.
    void markSaved(const Project& saved, const Callback& done);
    /// The project's file now holds this.
    void setSaved(const Project& saved);

Q_SIGNALS:
    /// Another project, or none, has taken the place of the last one.
    void replaced();
    void changed();
    void readingStarted();
    void readingProgressed(const martlet::Progress& progress);
    void readingEnded();
    void failed(const QString& heading, const std::vector<martlet::Diagnostic>& errors);

private:
    struct Revision {
        Project project;
        QString label;
    };
    /// Gets null after a failure, a refusal or a cancellation.
    using Arrival = std::function<void(const SnapshotPtr&)>;

    void advance();
    void travel(int steps);
    void commit(const QString& label, const SnapshotPtr& snapshot);
    void show(const SnapshotPtr& snapshot);
    void evaluate(Project project, const Arrival& arrival);
    void read(const Project& project, const Arrival& arrival);

    Gate m_gate;
    SnapshotPtr m_snapshot;
    Project m_saved;
    std::vector<Revision> m_revisions;
    int m_position = 0;
    std::vector<Diagnostic> m_notes;
    std::deque<std::function<void(const Callback&)>> m_turns;
    bool m_isTurnTaken = false;
    Lane m_lane;
};

} // namespace martlet::explorer
