#include "window/project_keeper.h"

#include "model/text.h"
#include "state/paths.h"
#include "state/preferences.h"
#include "support/qt_text.h"
#include "support/words.h"
#include "widgets/dialogs.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileSystemWatcher>

namespace martlet::explorer {
namespace {

/// Tells whether a file has changed. Empty if there is none.
QByteArray digestOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QFile::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

bool differsFrom(const QString& path, const QByteArray& digest) {
    return QFileInfo(path).isFile() && digestOf(path) != digest;
}

/// What the user is asked to trust.
Words codeOf(const Project& project) {
    Words lines = project.inputs;
    for (const InteropModule& module : project.interopModules)
        lines.push_back("martlet-" + module.name);
    for (const HeaderGroup& group : project.headerGroups)
        for (const Words& words : {group.command, group.flags})
            if (!words.empty())
                lines.push_back(cat(group.tag, ": ", join(words, " ")));
    return lines;
}

} // namespace

ProjectKeeper::ProjectKeeper(Session& session, QWidget* window)
    : m_session(session), m_window(window), m_watcher(new QFileSystemWatcher(this)) {
    useSlot(std::make_shared<DraftSlot>());
    session.setGate([this](const Project& project, const Answer& answer) { admit(project, answer); });
    connect(&session, &Session::changed, this, &ProjectKeeper::keepDraft);
    connect(&session, &Session::replaced, this, &ProjectKeeper::compareWithDisk);
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, &ProjectKeeper::compareWithDisk);
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &ProjectKeeper::compareWithDisk);
}

QString ProjectKeeper::file() const {
    return m_session.snapshot() ? toQt(m_session.snapshot()->project.file) : QString();
}

void ProjectKeeper::read(const QStringList& paths,
                         const std::function<void(const Project&, const QByteArray&)>& onRead) {
    const auto work = [paths](const Job&) {
        // Taken first, so that a change between the two reads counts as a change.
        const QByteArray digest =
            paths.front().endsWith(".json", Qt::CaseInsensitive) ? digestOf(paths.front()) : QByteArray();
        return Stored{projectFor(toUtf8(paths)), digest};
    };
    m_reader.run(work, [this, onRead](const Stored& stored) {
        if (stored.project.value)
            onRead(*stored.project.value, stored.digest);
        else
            showErrors(m_window, tr("The project could not be opened"), stored.project.errors);
    });
}

void ProjectKeeper::open(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    read(paths, [this](const Project& project, const QByteArray& digest) {
        confirmLeaving([=, this] { m_session.open(project, project, [=, this] { setOnDisk(project, digest); }); });
    });
}

void ProjectKeeper::admit(const Project& project, const Answer& answer) {
    if (!runsProjectCode(project) || isTrusted(project)) {
        answer(true);
        return;
    }
    const auto accept = [project, answer] {
        trust(project);
        answer(true);
    };
    ask(m_window, {"trust",
                   tr("Do you trust this project?"),
                   tr("Opening it runs code that it brings, such as a package's manifest and plug-ins, with all your "
                      "rights. Go on only if you trust its authors."),
                   textDetail(toQt(join(codeOf(project), "\n"))),
                   {{"trust", tr("Trust and Open"), accept}, {"cancel", tr("Cancel"), [answer] { answer(false); }}},
                   true});
}

void ProjectKeeper::confirmLeaving(const Callback& leave) {
    m_session.afterEdits([this, leave] {
        if (!m_session.isModified()) {
            leave();
            return;
        }
        const auto saveFirst = [this, leave] { save([this, leave] { confirmLeaving(leave); }); };
        ask(m_window, {"unsaved",
                       tr("Save the changes to %1?").arg(m_session.name()),
                       tr("They are lost unless you save them."),
                       nullptr,
                       {{"save", tr("Save"), saveFirst}, {"discard", tr("Discard"), leave}, {"cancel", tr("Cancel")}}});
    });
}

void ProjectKeeper::save(const Callback& onSaved) {
    saveInTurn(false, onSaved);
}

void ProjectKeeper::saveAs() {
    saveInTurn(true, [] {});
}

void ProjectKeeper::saveInTurn(bool asksForName, const Callback& onSaved) {
    m_session.takeTurn([=, this](const Callback& done) {
        const Answer finish = [done, onSaved](bool isSaved) {
            done();
            if (isSaved)
                onSaved();
        };
        if (!m_session.snapshot())
            finish(false);
        else if (asksForName || file().isEmpty())
            askWhereToSave(finish);
        else
            writeUnlessChanged(file(), m_onDisk, finish);
    });
}

void ProjectKeeper::askWhereToSave(const Answer& answer) {
    const std::vector<std::string>& inputs = m_session.snapshot()->project.inputs;
    const QDir besideInput = QFileInfo(inputs.empty() ? file() : toQt(inputs.front())).dir();
    const QString start = file().isEmpty() ? besideInput.filePath(m_session.name() + ".martlet.json") : file();
    pickPaths(m_window, tr("Save Project"), Pick::FileToSave, start, [this, answer](const QStringList& paths) {
        if (paths.isEmpty())
            answer(false);
        else if (paths.front().endsWith(".json", Qt::CaseInsensitive))
            write(paths.front(), answer);
        else // the dialog has not asked about replacing this one
            writeUnlessChanged(paths.front() + ".martlet.json", {}, answer);
    });
}

void ProjectKeeper::writeUnlessChanged(const QString& file, const QByteArray& digest, const Answer& answer) {
    if (!differsFrom(file, digest)) {
        write(file, answer);
        return;
    }
    ask(m_window, {"overwrite",
                   tr("%1 has changed on disk").arg(QFileInfo(file).fileName()),
                   tr("If you overwrite it, what another program wrote there is lost."),
                   nullptr,
                   {{"overwrite", tr("Overwrite"), [=, this] { write(file, answer); }},
                    {"saveAs", tr("Save As…"), [this, answer] { askWhereToSave(answer); }},
                    {"cancel", tr("Cancel"), [answer] { answer(false); }}},
                   true});
}

void ProjectKeeper::write(const QString& file, const Answer& answer) {
    const Project project = m_session.snapshot()->project;
    const auto work = [project, file](const Job&) {
        return Stored{saveProject(project, file.toStdString()), digestOf(file)};
    };
    m_writer.run(work, [this, project, answer](const Stored& stored) {
        if (!stored.project.value) {
            showErrors(m_window, tr("The project was not saved"), stored.project.errors);
            answer(false);
            return;
        }
        if (isTrusted(project))
            trust(*stored.project.value);
        setOnDisk(*stored.project.value, stored.digest);
        m_session.markSaved(*stored.project.value, [answer] { answer(true); });
        compareWithDisk();
    });
}

void ProjectKeeper::loadFromDisk() {
    read({file()}, [this](const Project& project, const QByteArray& digest) {
        m_session.edit(tr("Load from Disk"), [project](const Snapshot&) { return project; });
        m_session.afterEdits([=, this] {
            if (!m_session.snapshot() || !browse::haveSameContent(m_session.snapshot()->project, project))
                return;
            setOnDisk(project, digest);
            m_session.setSaved(project);
            compareWithDisk();
        });
    });
}

void ProjectKeeper::setOnDisk(const Project& project, const QByteArray& digest) {
    m_onDisk = digest;
    addRecentProject(project);
}

void ProjectKeeper::compareWithDisk() {
    m_session.afterEdits([this] {
        // Editors save by replacing the file, which ends a watch on it.
        if (const QStringList watched = m_watcher->files() + m_watcher->directories(); !watched.isEmpty())
            m_watcher->removePaths(watched);
        if (!file().isEmpty())
            m_watcher->addPaths({file(), QFileInfo(file()).path()});
        Q_EMIT diskCompared(differsFrom(file(), m_onDisk));
    });
}

void ProjectKeeper::useSlot(std::shared_ptr<DraftSlot> slot) {
    if (m_slot)
        m_slot->clear();
    m_slot = std::move(slot);
    connect(m_slot.get(), &DraftSlot::failed, this, [this](const std::vector<Diagnostic>& errors) {
        Q_EMIT draftFailed(tr("Unsaved edits cannot be kept for recovery: %1").arg(toQt(format(errors.front()))));
    });
}

void ProjectKeeper::keepDraft() {
    if (m_session.isModified())
        m_slot->write({m_session.snapshot()->project, m_onDisk});
    else
        m_slot->clear();
}

void ProjectKeeper::offerRecovery(const Callback& otherwise) {
    const std::shared_ptr<DraftSlot> slot = DraftSlot::claimAbandoned();
    if (!slot) {
        otherwise();
        return;
    }
    const Result<UnsavedEdits> edits = slot->read();
    const auto discard = [slot, otherwise] {
        slot->clear();
        otherwise();
    };
    Question question{.name = "recover",
                      .heading = tr("Martlet ended with unsaved edits"),
                      .choices = {{"discard", tr("Discard"), discard}, {"later", tr("Not Now"), otherwise}},
                      .isRisky = !edits.value};
    if (edits.value) {
        const Project& project = edits.value->project;
        question.text = tr("They belong to:");
        question.detail = textDetail(toQt(project.file.empty() ? join(project.inputs, "\n") : project.file));
        question.choices.insert(question.choices.begin(),
                                {"restore", tr("Restore"), [=, this] { restore(slot, *edits.value); }});
    } else {
        question.text = tr("They cannot be read:");
        question.detail = textDetail(toQt(format(edits.errors.front())));
    }
    ask(m_window, question);
}

void ProjectKeeper::restore(const std::shared_ptr<DraftSlot>& slot, const UnsavedEdits& edits) {
    const Project& project = edits.project;
    const Project saved = project.file.empty() ? Project() : projectFor({project.file}).value.value_or(Project());
    m_session.open(project, saved, [=, this] {
        useSlot(slot);
        setOnDisk(edits.project, edits.onDisk);
    });
}

} // namespace martlet::explorer
