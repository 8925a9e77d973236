#pragma once

#include "state/drafts.h"
#include "state/session.h"

class QFileSystemWatcher;
class QWidget;

namespace martlet::explorer {

/// Opens and saves the session's project so that no edit is lost, and nothing runs or is overwritten unasked.
class ProjectKeeper : public QObject {
    Q_OBJECT

public:
    ProjectKeeper(Session& session, QWidget* window);

    /// A project file, or inputs.
    void open(const QStringList& paths);
    void save(const Callback& onSaved = [] {});
    void saveAs();
    /// Goes on once there are no unsaved edits, or the user has given them up.
    void confirmLeaving(const Callback& leave);
    /// Offers the edits of an explorer that was killed. `otherwise` runs unless they are taken.
    void offerRecovery(const Callback& otherwise);
    /// Replaces the project with what its file now holds, as an edit that can be undone.
    void loadFromDisk();

Q_SIGNALS:
    void diskCompared(bool differs);
    void draftFailed(const QString& message);

private:
    /// A project, with the digest of the file that it was read from or written to.
    struct Stored {
        Result<Project> project;
        QByteArray digest;
    };
    /// Off the UI thread. If the project cannot be read, it says so instead of calling `onRead`.
    void read(const QStringList& paths, const std::function<void(const Project&, const QByteArray& digest)>& onRead);

    void admit(const Project& project, const Answer& answer);
    void restore(const std::shared_ptr<DraftSlot>& slot, const UnsavedEdits& edits);
    void saveInTurn(bool asksForName, const Callback& onSaved);
    void askWhereToSave(const Answer& answer);
    void writeUnlessChanged(const QString& file, const QByteArray& digest, const Answer& answer);
    void write(const QString& file, const Answer& answer);
    void setOnDisk(const Project& project, const QByteArray& digest);
    void compareWithDisk();
    void useSlot(std::shared_ptr<DraftSlot> slot);
    void keepDraft();
    QString file() const;

    Session& m_session;
    QWidget* m_window;
    QFileSystemWatcher* m_watcher;
    QByteArray m_onDisk;
    std::shared_ptr<DraftSlot> m_slot;
    Lane m_reader;
    Lane m_writer;
};

} // namespace martlet::explorer
