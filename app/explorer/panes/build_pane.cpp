#include "panes/build_pane.h"

#include "items/engine_text.h"
#include "items/listings.h"
#include "items/tree_view.h"
#include "panes/actions.h"
#include "state/preferences.h"
#include "support/process.h"
#include "support/qt_text.h"
#include "widgets/code_view.h"
#include "widgets/dialogs.h"
#include "widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QSplitter>
#include <QStandardPaths>

#include <map>
#include <set>

namespace martlet::explorer {
namespace {

constexpr qint64 longestShownFile = 1 << 20;
constexpr int longestSpelledOut = 400;

struct BuildOutcome {
    Result<Built> result;
    browse::Survey survey;
};

} // namespace

BuildPane::BuildPane(const Context& context)
    : Pane(context, Follows::Project), m_folder(named(new QLineEdit, "outputFolder", tr("Output folder"))),
      m_progress(new ProgressLine), m_outcome(new Label(tr("Not built yet."))),
      m_problems(new ListingModel({tr("Problem"), tr("Where")}, this)), m_log(new CodeView("log", tr("Log"))),
      m_plan(new CodeView("plan", tr("Plan for C"))) {
    m_folder->setText(chosenOutputFolder(snapshot()->project));
    m_outcome->setObjectName("buildOutcome");
    QPushButton* choose = button("chooseFolder", tr("Choose…"));
    m_plan->setLineWrapMode(CodeView::WidgetWidth);
    m_planPart = titled(m_plan->accessibleName(), m_plan);
    QSplitter* lists = splitter("buildSplitter", Qt::Vertical,
                                {{makeProblemList(), 38}, {m_planPart, 62}, {titled(tr("Log"), m_log), 62}});
    QWidget* place = strip({new Label(m_folder->accessibleName()), m_folder, choose}, m_folder);
    QWidget* commands = strip({buttonFor(actions().build), buttonFor(actions().generate),
                               buttonFor(actions().cancelBuild), nullptr, buttonFor(actions().copyCommand)});
    stack(this, {place, commands, strip({m_progress, m_outcome}), lists}, lists);
    m_planPart->hide();
    setFocusProxy(m_folder);
    setRunning(false);

    connect(choose, &QPushButton::clicked, this, [this] {
        pickPaths(this, m_folder->accessibleName(), Pick::Folder, outputFolder(),
                  [this](const QStringList& paths) { m_folder->setText(paths.value(0, m_folder->text())); });
    });
    for (QAction* action : {actions().build, actions().generate}) {
        connect(action, &QAction::triggered, this, [this, compiles = action == actions().build] {
            session().afterEdits([pane = QPointer(this), compiles] {
                if (pane)
                    pane->start(compiles);
            });
        });
    }
    connect(actions().cancelBuild, &QAction::triggered, &lane(), &Lane::cancel);
    connect(&lane(), &Lane::logged, m_log, &CodeView::appendPlainText);
    connect(&lane(), &Lane::diagnosed, this, [this](const Diagnostic& diagnostic) {
        m_diagnostics.push_back(diagnostic);
        m_log->appendPlainText(toQt(format(diagnostic)));
    });
    connect(&lane(), &Lane::progressed, this, [this](const Progress& progress) {
        m_progress->report(ApiText::progress(progress), progress.done, progress.total);
        if (std::exchange(m_stage, progress.stage) != progress.stage)
            m_log->appendPlainText("── " + EngineText::stage(progress.stage));
    });
}

QWidget* BuildPane::makeProblemList() {
    auto* list = new TreeView(m_problems, "problems", tr("Problems"), {0, 28});
    list->flat()->setEmptyText(tr("No warnings or errors."));
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addAction(actions().copy);
    Label* message = (new Label)->wrapped();
    QWidget* inFull = strip({message});
    inFull->hide();
    const auto spellOut = [this, list, message, inFull] {
        const bool hasAny = m_problems->forest().size() > 0;
        inFull->setVisible(hasAny);
        if (hasAny)
            message->setText(m_problems->cellOf(std::max(0, list->currentNode()), 0).text.left(longestSpelledOut));
    };
    connect(m_problems, &ListingModel::modelReset, this, spellOut);
    connect(list, &TreeView::picked, this, spellOut);
    connect(list, &TreeView::picked, this, [this](int node) { navigator().select(m_problems->row(node).api); });
    connect(list, &TreeView::chosen, this, [this](int node) { navigator().jump(m_problems->row(node).api); });
    auto* whole = new QWidget;
    stack(whole, {list, inFull}, list);
    return whole;
}

QString BuildPane::defaultFolder() const {
    const QString file = toQt(snapshot()->project.file);
    if (!file.isEmpty())
        return QFileInfo(file).dir().filePath("out");
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Martlet/" + session().name();
}

QString BuildPane::outputFolder() const {
    const QString typed = m_folder->text().trimmed();
    if (typed.startsWith("~/"))
        return QDir::cleanPath(QDir::home().filePath(typed.mid(2)));
    return typed.isEmpty() ? defaultFolder()
                           : QDir::cleanPath(QFileInfo(defaultFolder()).dir().absoluteFilePath(typed));
}

QString BuildPane::replayCommand() const {
    return toQt(
        shellLine({"martlet",
                   {m_compiles ? "build" : "generate", snapshot()->project.file, "-o", outputFolder().toStdString()}}));
}

std::vector<Diagnostic> BuildPane::problems() const {
    std::map<Severity, std::vector<Diagnostic>, std::greater<>> bySeverity;
    std::set<std::string> seen; // a build repeats the rules' warnings
    for (const auto* source : {&m_diagnostics, &warningsOf(*snapshot()->survey.binding), &session().notes()}) {
        for (const Diagnostic& diagnostic : *source) {
            if (seen.insert(format(diagnostic)).second)
                bySeverity[diagnostic.severity].push_back(diagnostic);
        }
    }
    std::vector<Diagnostic> all;
    for (const auto& [severity, some] : bySeverity)
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

void BuildPane::refresh() {
    m_planLane.run([binding = snapshot()->survey.binding](const Job&) { return buildPlanOf(*binding); },
                   [this](const std::vector<PlanStep>& plan) {
                       QStringList steps;
                       for (const PlanStep& step : plan)
                           steps.append(QString("%1. %2: %3\n%4")
                                            .arg(QString::number(steps.size() + 1), toQt(step.module),
                                                 EngineText::stage(step.action), toQt(step.command)));
                       m_plan->setCode(steps.join("\n\n"));
                       m_planPart->setVisible(!plan.empty());
                   });
    m_folder->setPlaceholderText(defaultFolder());
    m_problems->setListing(listingOf(diagnosticRows(problems())));
}

void BuildPane::start(bool compiles) {
    if (lane().isBusy())
        return;
    const SnapshotPtr& source = snapshot();
    setChosenOutputFolder(source->project, m_folder->text());
    m_compiles = compiles;
    m_diagnostics.clear();
    m_stage.clear();
    m_log->clear();
    m_progress->report(tr("Building…"));
    setRunning(true);
    invalidate();
    Q_EMIT started();

    const auto work = [source, options = BuildOptions{outputFolder().toStdString(), compiles}](const Job& job) {
        BuildOutcome outcome{build(source->survey.binding, options, job)};
        if (outcome.result.value)
            outcome.survey = browse::surveyOf(source->survey.outline, outcome.result.value->binding);
        return outcome;
    };
    lane().run(work, [this, source, folder = outputFolder()](const BuildOutcome& outcome) {
        const std::optional<Built>& built = outcome.result.value;
        for (const Diagnostic& error : outcome.result.errors)
            Q_EMIT lane().diagnosed(error);
        if (built) {
            session().adopt(source, outcome.survey);
            finish((m_compiles ? tr("Built: %1.") : tr("Generated: %1.")).arg(ApiText::summary(built->summary)));
            Q_EMIT succeeded(folder, *built);
        } else {
            finish(outcome.result.errors.empty() ? tr("Cancelled.") : tr("The build failed."));
            Q_EMIT failed();
        }
    });
}

void BuildPane::finish(const QString& outcome) {
    m_outcome->setText(outcome);
    m_log->appendPlainText(outcome);
    setRunning(false);
    invalidate();
}

void BuildPane::setRunning(bool isRunning) {
    m_progress->setVisible(isRunning);
    m_outcome->setVisible(!isRunning);
    actions().build->setEnabled(!isRunning);
    actions().generate->setEnabled(!isRunning);
    actions().cancelBuild->setEnabled(isRunning);
}

OutputPane::OutputPane()
    : m_files(new ListingModel({tr("File")}, this)), m_code(new CodeView("outputFile", tr("File"))) {
    auto* tree = new TreeView(m_files, "outputFiles", tr("Output"), {0});
    tree->setEmptyText(tr("Build the project to see its files."));
    QSplitter* whole = splitter("outputSplitter", Qt::Horizontal, {{tree, 30}, {m_code, 70}});
    stack(this, {whole}, whole)->setContentsMargins(0, 2, 0, 0);
    setFocusProxy(tree);
    connect(tree, &TreeView::picked, this, [this](int node) { showFile(m_files->row(node).detail); });
}

void OutputPane::setFolder(const QString& folder) {
    m_listLane.run([folder](const Job&) { return listingOf(fileRows(folder)); },
                   [this](const ListingPtr& files) { m_files->setListing(files); });
    showFile(m_file);
}

void OutputPane::showFile(const std::string& path) {
    m_file = path;
    const auto read = [path](const Job&) {
        QFile file(toQt(path));
        if (!QFileInfo(file).isFile())
            return QString();
        if (!file.open(QFile::ReadOnly))
            return file.errorString();
        const QByteArray bytes = file.read(longestShownFile);
        if (bytes.contains('\0'))
            return tr("A binary file of %1.").arg(QLocale().formattedDataSize(file.size()));
        return QString::fromUtf8(bytes) + (file.atEnd() ? QString() : "\n\n" + tr("The rest is too long to show."));
    };
    m_readLane.run(read, [this, path](const QString& text) { m_code->setCode(text, toQt(path)); });
}

} // namespace martlet::explorer
