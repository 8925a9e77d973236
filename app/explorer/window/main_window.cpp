#include "window/main_window.h"

#include "items/listings.h"
#include "state/preferences.h"
#include "support/qt_text.h"
#include "widgets/dialogs.h"
#include "widgets/icons.h"
#include "widgets/parts.h"
#include "window/project_view.h"
#include "window/settings_form.h"
#include "window/welcome_page.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace martlet::explorer {
namespace {

constexpr int messageMs = 8000;

QWidget* banner(const char* name, QWidget* message, QWidget* action) {
    QWidget* line = strip({message, action}, message);
    line->setObjectName(name);
    line->setBackgroundRole(QPalette::Highlight);
    line->setAutoFillBackground(true);
    line->hide();
    return line;
}

QStringList localPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

void offerStep(QAction* action, const QString& label, const QString& bareText, const QString& labelledText) {
    action->setEnabled(!label.isEmpty());
    action->setText(label.isEmpty() ? bareText : labelledText.arg(label));
}

} // namespace

MainWindow::MainWindow()
    : m_keeper(m_session, this), m_actions(*this), m_pages(new QStackedWidget),
      m_slices(named(new QComboBox, "slices", tr("Slice"))), m_summary(new Label({}, Tone::Muted)) {
    setWindowIcon(iconNamed("martlet"));
    setAcceptDrops(true);
    auto* welcome = new WelcomePage(m_actions);
    m_pages->addWidget(welcome);
    setCentralWidget(new QWidget);
    stack(centralWidget(), {makeReadingBanner(), makeDiskBanner(), m_pages}, m_pages);
    m_summary->setObjectName("summary");
    m_summary->setContentsMargins(10, 0, 10, 0);
    statusBar()->addPermanentWidget(m_summary);
    statusBar()->setSizeGripEnabled(false);
    completeToolBar();
    connectFileActions();

    connect(welcome, &WelcomePage::recentChosen, &m_keeper, &ProjectKeeper::open);
    connect(&m_keeper, &ProjectKeeper::draftFailed, this,
            [this](const QString& message) { statusBar()->showMessage(message); });
    connect(&m_session, &Session::replaced, this, &MainWindow::replaceView);
    connect(&m_session, &Session::changed, this, &MainWindow::showState);
    connect(&m_session, &Session::failed, this, [this](const QString& heading, const std::vector<Diagnostic>& errors) {
        showErrors(this, heading, errors);
    });
    if (!restoreGeometry(preference("geometry").toByteArray()))
        resize(1280, 800);
    replaceView();
    showState();
}

MainWindow::~MainWindow() = default;

void MainWindow::start(const QStringList& paths) {
    m_keeper.offerRecovery([this, paths] { m_keeper.open(paths); });
}

QWidget* MainWindow::makeReadingBanner() {
    auto* progress = new ProgressLine;
    QPushButton* cancel = button("cancelReading", tr("Cancel"));
    QWidget* line = banner("reading", progress, cancel);
    const auto setReading = [=, this](bool isReading) {
        progress->report(tr("Opening…"));
        line->setVisible(isReading);
        m_pages->setEnabled(!isReading);
        m_slices->setEnabled(!isReading);
        m_actions.forProject->setEnabled(!isReading && m_view);
        m_pages->currentWidget()->setFocus();
    };
    connect(cancel, &QPushButton::clicked, &m_session, &Session::cancel);
    connect(&m_session, &Session::readingStarted, this, [setReading] { setReading(true); });
    connect(&m_session, &Session::readingEnded, this, [setReading] { setReading(false); });
    connect(&m_session, &Session::readingProgressed, progress,
            [progress](const Progress& state) { progress->report(ApiText::progress(state), state.done, state.total); });
    return line;
}

QWidget* MainWindow::makeDiskBanner() {
    QPushButton* load = button("loadFromDisk", tr("Load That Version"));
    QWidget* line = banner("changedOnDisk", new Label(tr("Another program has changed the project file.")), load);
    connect(load, &QPushButton::clicked, &m_keeper, &ProjectKeeper::loadFromDisk);
    connect(&m_keeper, &ProjectKeeper::diskCompared, line, &QWidget::setVisible);
    return line;
}

void MainWindow::completeToolBar() {
    m_slices->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_slicesAction = m_actions.toolBar->addWidget(m_slices);
    QPushButton* build = buttonFor(m_actions.build);
    build->setIcon(m_actions.build->icon());
    QWidget* end = strip({nullptr, build});
    end->layout()->setContentsMargins(0, 0, 6, 2);
    end->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_actions.toolBar->addWidget(end);

    connect(m_slices, &QComboBox::activated, this, [this] {
        m_session.edit(tr("Choose Slice"), [target = m_slices->currentData().toString()](const Snapshot& snapshot) {
            Project project = snapshot.project;
            project.target = target.toStdString();
            return project;
        });
        m_session.afterEdits([this] { showSlices(); });
    });
}

void MainWindow::connectFileActions() {
    const auto on = [this](QAction* action, const Callback& act) { connect(action, &QAction::triggered, this, act); };
    const auto open = [this](const QStringList& paths) { m_keeper.open(paths); };
    on(m_actions.openFile, [=, this] { pickPaths(this, tr("Open File"), Pick::Files, {}, open); });
    on(m_actions.openFolder, [=, this] { pickPaths(this, tr("Open Folder"), Pick::Folder, {}, open); });
    on(m_actions.openSample, [open] { open({sampleProject()}); });
    on(m_actions.save, [this] { m_keeper.save(); });
    on(m_actions.saveAs, [this] { m_keeper.saveAs(); });
    on(m_actions.close, [this] { m_keeper.confirmLeaving([this] { m_session.close(); }); });
    on(m_actions.reload, [this] { m_session.reload(); });
    on(m_actions.settings, [this] { editSettings(m_session, m_view.get()); });
    on(m_actions.undo, [this] { m_session.undo(); });
    on(m_actions.redo, [this] { m_session.redo(); });
    on(m_actions.copyCommand, [this] { m_session.afterEdits([this] { copyCommand(); }); });
    connect(m_actions.recent, &QMenu::aboutToShow, this, &MainWindow::listRecentProjects);
}

void MainWindow::listRecentProjects() {
    m_actions.recent->clear();
    for (const QStringList& paths : recentProjects())
        m_actions.recent->addAction(withoutMnemonics(paths.join(", ")), this, [this, paths] { m_keeper.open(paths); });
}

void MainWindow::copyCommand() {
    if (!m_view)
        return;
    if (m_session.isModified() || m_session.snapshot()->project.file.empty()) {
        const auto saveFirst = [this] { m_keeper.save([this] { copyCommand(); }); };
        ask(this, {"saveForCommand",
                   tr("Save the project first?"),
                   tr("The command builds what the project file holds."),
                   nullptr,
                   {{"save", tr("Save"), saveFirst}, {"cancel", tr("Cancel")}}});
        return;
    }
    QApplication::clipboard()->setText(m_view->replayCommand());
    statusBar()->showMessage(tr("Copied: %1").arg(m_view->replayCommand()), messageMs);
}

void MainWindow::replaceView() {
    m_view.reset();
    m_actions.forProject->setEnabled(m_session.snapshot() != nullptr);
    if (m_session.snapshot()) {
        m_view = std::make_unique<ProjectView>(m_session, m_actions);
        m_pages->setCurrentIndex(m_pages->addWidget(m_view.get()));
    }
    m_actions.toolBar->setVisible(m_view != nullptr);
    m_pages->currentWidget()->setFocus();
}

void MainWindow::showState() {
    // Qt reads "[*]" in a title as the place for the mark of unsaved work, and a doubled one as text.
    setWindowTitle(m_view ? m_session.name().replace("[*]", "[*][*]") + " [*]– Martlet" : "Martlet");
    setWindowModified(m_session.isModified());
    offerStep(m_actions.undo, m_session.undoLabel(), tr("&Undo"), tr("&Undo %1"));
    offerStep(m_actions.redo, m_session.redoLabel(), tr("&Redo"), tr("&Redo %1"));
    m_summary->setText(m_view ? ApiText::summary(m_session.snapshot()->survey.summary) : QString());
    showSlices();
}

void MainWindow::showSlices() {
    m_slices->clear();
    if (m_session.snapshot()) {
        const Inputs& inputs = inputsOf(*m_session.snapshot()->survey.outline->library);
        const auto shown = std::ranges::find(inputs.modules, true, &LocatedModule::isInput);
        for (const Slice& slice : inputs.slices) {
            const QString target = toQt(slice.target);
            const QString lacking = slice.hasInterface ? tr("%1 (no binary)") : tr("%1 (no interface)");
            m_slices->addItem(slice.hasInterface && slice.hasBinary ? target : lacking.arg(target), target);
            if (shown != inputs.modules.end() && shown->target == slice.target)
                m_slices->setCurrentIndex(m_slices->count() - 1);
        }
    }
    m_slicesAction->setVisible(m_slices->count() > 1);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_session.cancel();
    if (!m_session.snapshot() || (m_session.isIdle() && !m_session.isModified())) {
        setPreference("geometry", saveGeometry());
        return;
    }
    event->ignore();
    m_keeper.confirmLeaving([this] {
        m_session.close();
        m_session.afterEdits([this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); });
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (localPaths(*event->mimeData()).isEmpty())
        return;
    // A move would let the file manager delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_keeper.open(localPaths(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace martlet::explorer
