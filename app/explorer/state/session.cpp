#include "state/session.h"

#include "model/text.h"
#include "support/qt_text.h"

#include <QFileInfo>

namespace martlet::explorer {
namespace {

SnapshotPtr share(Snapshot snapshot) {
    return freedInBackground(std::make_shared<const Snapshot>(std::move(snapshot)));
}

Result<SnapshotPtr> snapshotOf(const browse::OutlinePtr& outline, const Project& project) {
    const Result<BindingPtr> binding = curate(outline->library, project);
    if (!binding.value)
        return {std::nullopt, binding.errors};
    return {share({project, browse::surveyOf(outline, *binding.value)})};
}

} // namespace

QString Session::name() const {
    if (!m_snapshot->project.file.empty())
        return QFileInfo(toQt(m_snapshot->project.file)).baseName();
    std::vector<std::string> modules;
    for (const LocatedModule& module : inputsOf(*m_snapshot->survey.outline->library).modules) {
        if (module.isInput)
            modules.push_back(module.name);
    }
    return toQt(join(modules, "+"));
}

bool Session::isModified() const {
    return m_snapshot && !browse::haveSameContent(m_snapshot->project, m_saved);
}

QString Session::undoLabel() const {
    return m_position > 0 ? m_revisions[m_position].label : QString();
}

QString Session::redoLabel() const {
    return m_position + 1 < std::ssize(m_revisions) ? m_revisions[m_position + 1].label : QString();
}

void Session::open(const Project& project, const Project& saved, const Callback& onOpened) {
    takeTurn([=, this](const Callback& done) {
        read(project, [=, this](const SnapshotPtr& snapshot) {
            if (snapshot) {
                m_snapshot = snapshot;
                m_saved = saved;
                m_revisions = {{project, {}}};
                m_position = 0;
                onOpened();
                Q_EMIT replaced();
                Q_EMIT changed();
            }
            done();
        });
    });
}

void Session::close() {
    afterEdits([this] {
        m_snapshot.reset();
        m_revisions.clear();
        m_position = 0;
        Q_EMIT replaced();
        Q_EMIT changed();
    });
}

void Session::edit(const QString& label, const Edit& change, const Review& review) {
    takeTurn([=, this](const Callback& done) {
        if (!m_snapshot) {
            done();
            return;
        }
        const auto arrive = [=, this](const SnapshotPtr& after) {
            const auto decide = [=, this](bool isKept) {
                if (isKept)
                    commit(label, after);
                done();
            };
            const bool differs = after && !browse::haveSameContent(after->project, m_snapshot->project);
            if (differs && review)
                review(*m_snapshot, *after, decide);
            else
                decide(differs);
        };
        m_lane.run([change, before = m_snapshot](const Job&) { return change(*before); },
                   [this, arrive](const Project& project) { evaluate(project, arrive); });
    });
}

void Session::travel(int steps) {
    takeTurn([this, steps](const Callback& done) {
        const int position = m_position + steps;
        if (position < 0 || position >= std::ssize(m_revisions)) {
            done();
            return;
        }
        evaluate(m_revisions[position].project, [=, this](const SnapshotPtr& snapshot) {
            if (snapshot)
                m_position = position;
            show(snapshot);
            done();
        });
    });
}

void Session::reload() {
    takeTurn([this](const Callback& done) {
        if (!m_snapshot) {
            done();
            return;
        }
        read(m_snapshot->project, [this, done](const SnapshotPtr& snapshot) {
            show(snapshot);
            done();
        });
    });
}

void Session::adopt(const SnapshotPtr& builtFrom, const browse::Survey& survey) {
    if (builtFrom == m_snapshot)
        show(share({builtFrom->project, survey}));
}

void Session::markSaved(const Project& saved, const Callback& done) {
    m_saved = saved;
    m_revisions[m_position].project = saved;
    // Diagnostics give each rule's file and line, which saving changes.
    m_lane.run([saved, outline = m_snapshot->survey.outline](const Job&) { return snapshotOf(outline, saved); },
               [this, done](const Result<SnapshotPtr>& result) {
                   show(result.value.value_or(m_snapshot));
                   done();
               });
}

void Session::setSaved(const Project& saved) {
    m_saved = saved;
    Q_EMIT changed();
}

void Session::takeTurn(std::function<void(const Callback&)> step) {
    m_turns.push_back(std::move(step));
    advance();
}

void Session::afterEdits(const Callback& action) {
    takeTurn([action](const Callback& done) {
        action();
        done();
    });
}

void Session::advance() {
    if (m_isTurnTaken || m_turns.empty())
        return;
    m_isTurnTaken = true;
    const auto step = std::move(m_turns.front());
    m_turns.pop_front();
    step([this] {
        m_isTurnTaken = false;
        advance();
    });
}

void Session::commit(const QString& label, const SnapshotPtr& snapshot) {
    m_revisions.resize(++m_position);
    m_revisions.push_back({snapshot->project, label});
    show(snapshot);
}

void Session::show(const SnapshotPtr& snapshot) {
    if (!snapshot)
        return;
    m_snapshot = snapshot;
    Q_EMIT changed();
}

void Session::evaluate(Project project, const Arrival& arrival) {
    project.file = m_snapshot->project.file;
    if (!browse::haveSameInputs(project, m_snapshot->project)) {
        read(project, arrival);
        return;
    }
    m_lane.run([project, outline = m_snapshot->survey.outline](const Job&) { return snapshotOf(outline, project); },
               [this, arrival](const Result<SnapshotPtr>& result) {
                   if (!result.errors.empty())
                       Q_EMIT failed(tr("The change was not made"), result.errors);
                   arrival(result.value.value_or(nullptr));
               });
}

void Session::read(const Project& project, const Arrival& arrival) {
    const auto work = [project](const Job& job) -> Result<SnapshotPtr> {
        const Result<LibraryPtr> library = openLibrary(project, job);
        if (!library.value)
            return {std::nullopt, library.errors};
        loadComments(**library.value, job);
        return snapshotOf(freedInBackground(browse::outlineOf(*library.value)), project);
    };
    admit(project, [=, this](bool isAdmitted) {
        if (!isAdmitted) {
            arrival(nullptr);
            return;
        }
        const auto notes = std::make_shared<std::vector<Diagnostic>>();
        connect(&m_lane, &Lane::diagnosed, this, [notes](const Diagnostic& note) { notes->push_back(note); });
        connect(&m_lane, &Lane::progressed, this, &Session::readingProgressed);
        Q_EMIT readingStarted();
        m_lane.run(work, [=, this](const Result<SnapshotPtr>& result) {
            m_lane.disconnect(this);
            Q_EMIT readingEnded();
            if (result.value)
                m_notes = *notes;
            if (!result.errors.empty())
                Q_EMIT failed(tr("The library could not be opened"), result.errors);
            arrival(result.value.value_or(nullptr));
        });
    });
}

} // namespace martlet::explorer
