#include "state/drafts.h"

#include "state/preferences.h"
#include "support/qt_text.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QUuid>

namespace martlet::explorer {
namespace {

QString draftsFolder() {
    return homeFolder() + "/drafts";
}

QString draftFileIn(const QString& folder) {
    return folder + "/draft.martlet.json";
}

QString originFileIn(const QString& folder) {
    return folder + "/origin.ini";
}

} // namespace

DraftSlot::DraftSlot() : DraftSlot(draftsFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128)) {}

DraftSlot::DraftSlot(QString folder)
    : m_folder(std::move(folder)), m_lock(std::make_unique<QLockFile>(m_folder + ".lock")) {
    m_lock->setStaleLockTime(0);
}

DraftSlot::~DraftSlot() {
    flush();
}

std::unique_ptr<DraftSlot> DraftSlot::claimAbandoned() {
    const QDir drafts(draftsFolder());
    for (const QString& name : drafts.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::unique_ptr<DraftSlot> slot(new DraftSlot(drafts.filePath(name)));
        if (QFile::exists(draftFileIn(slot->m_folder)) && slot->m_lock->tryLock())
            return slot;
    }
    return nullptr;
}

Result<UnsavedEdits> DraftSlot::read() const {
    Result<Project> project = projectFor({draftFileIn(m_folder).toStdString()});
    if (!project.value)
        return {std::nullopt, project.errors};
    const QSettings origin(originFileIn(m_folder), QSettings::IniFormat);
    project.value->file = origin.value("file").toString().toStdString();
    return {UnsavedEdits{*project.value, origin.value("onDisk").toByteArray()}};
}

void DraftSlot::write(const UnsavedEdits& draft) {
    if (!m_lock->isLocked() && QDir().mkpath(draftsFolder()))
        m_lock->tryLock();
    const auto work = [draft, folder = m_folder](const Job&) {
        QSettings origin(originFileIn(folder), QSettings::IniFormat);
        origin.setValue("file", toQt(draft.project.file));
        origin.setValue("onDisk", draft.onDisk);
        origin.sync();
        return saveProject(draft.project, draftFileIn(folder).toStdString()).errors;
    };
    m_lane.run(work, [this](const std::vector<Diagnostic>& errors) {
        if (!errors.empty())
            Q_EMIT failed(errors);
    });
}

void DraftSlot::clear() {
    m_lane.run([folder = m_folder](const Job&) { return QDir(folder).removeRecursively(); }, [](bool) {});
}

} // namespace martlet::explorer
