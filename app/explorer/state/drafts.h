#pragma once

#include "facade/martlet.h"
#include "state/lane.h"

class QLockFile;

namespace martlet::explorer {

/// Unsaved edits, kept on disk in case the explorer is killed.
struct UnsavedEdits {
    Project project;   ///< its `file` is the one that the edits belong to
    QByteArray onDisk; ///< that file's digest when the edits began
};

/// The place of one window's draft: a folder that is locked for as long as its process lives.
class DraftSlot : public QObject {
    Q_OBJECT

public:
    DraftSlot();
    ~DraftSlot() override;

    /// Takes over the newest slot whose process is gone. Null if there is none.
    static std::unique_ptr<DraftSlot> claimAbandoned();

    Result<UnsavedEdits> read() const;
    /// Returns at once; the writing is done off the UI thread.
    void write(const UnsavedEdits& draft);
    /// Waits until the draft is on disk.
    void flush() { m_lane.wait(); }
    void clear();

Q_SIGNALS:
    void failed(const std::vector<martlet::Diagnostic>& errors);

private:
    explicit DraftSlot(QString folder);

    QString m_folder;
    std::unique_ptr<QLockFile> m_lock;
    Lane m_lane;
};

} // namespace martlet::explorer
