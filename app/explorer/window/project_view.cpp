#include "window/project_view.h"

#include "items/tree_view.h"
#include "panes/actions.h"
#include "panes/build_pane.h"
#include "panes/changes_pane.h"
#include "panes/code_pane.h"
#include "panes/coverage_pane.h"
#include "panes/declarations_pane.h"
#include "panes/rules_pane.h"
#include "state/preferences.h"
#include "widgets/code_view.h"
#include "widgets/dialogs.h"
#include "widgets/parts.h"

#include <QActionGroup>
#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QTabWidget>
#include <QTimer>

namespace martlet::explorer {

ProjectView::ProjectView(Session& session, const Actions& actions)
    : m_context{session, m_navigator, actions}, m_trees(named(new QTabWidget, "trees", tr("Trees"))),
      m_details(named(new QTabWidget, "details", tr("Details"))) {
    addPanes();
    auto* right = new QWidget;
    stack(right, {new ApiHeading(m_context), m_details, makeFindBar()}, m_details);
    QSplitter* whole = splitter("mainSplitter", Qt::Horizontal, {{m_trees, 46}, {right, 54}});
    stack(this, {whole}, whole);
    setFocusProxy(m_trees->widget(0));
    connectNavigation();
    restoreLayout();
    // The tree must have its size first, or it scrolls its top out of view.
    QTimer::singleShot(0, this, &ProjectView::selectFirstApi);
    connect(&session, &Session::changed, this, &ProjectView::countProblems);
}

ProjectView::~ProjectView() {
    saveLayout();
    hide(); // or each tab would refresh as the one before it goes
}

QString ProjectView::replayCommand() const {
    return m_build->replayCommand();
}

void ProjectView::addPanes() {
    const Actions& actions = m_context.actions;
    auto* declarations = new DeclarationsPane(m_context);
    auto* inventory = new InventoryPane(m_context);
    auto* usages = new UsagesPane(m_context);
    auto* coverage = new CoveragePane(m_context);
    auto* changes = new ChangesPane(m_context);
    auto* output = new OutputPane;
    m_build = new BuildPane(m_context);
    addTab(m_trees, declarations, "declarationsPane", tr("Declarations"));
    addTab(m_trees, inventory, "inventoryPane", tr("Inventory"));
    addTab(m_trees, new TypeMappingsPane(m_context), "typeMappingsPane", tr("Type mappings"));
    addTab(m_details, new CodePane(m_context), "codePane", tr("Code"));
    addTab(m_details, new PipelinePane(m_context), "pipelinePane", tr("Pipeline"));
    addTab(m_details, usages, "usagesPane", tr("Usages"));
    addTab(m_details, coverage, "coveragePane", tr("Coverage"));
    addTab(m_details, new RulesPane(m_context), "rulesPane", tr("Rules"));
    addTab(m_details, m_build, "buildPane", tr("Build"));
    addTab(m_details, output, "outputPane", tr("Output"));
    addTab(m_details, changes, "changesPane", tr("Changes"));

    connect(coverage, &CoveragePane::reasonPicked, this, [=, this](const browse::Reason& reason) {
        m_trees->setCurrentWidget(declarations);
        declarations->showReason(reason);
    });
    connect(actions.findUsages, &QAction::triggered, this, [this, usages] {
        usages->listForSelection();
        m_details->setCurrentWidget(usages);
    });
    connect(m_build, &BuildPane::started, this, [this] { m_details->setCurrentWidget(m_build); });
    connect(m_build, &BuildPane::failed, this, &ProjectView::countProblems);
    connect(m_build, &BuildPane::succeeded, this, [=, this](const QString& folder, const Built& built) {
        inventory->setWrapperLibraries(built.wrapperLibraries);
        output->setFolder(folder);
        countProblems();
    });
    for (const auto& way :
         {std::pair(actions.compareWithFile, Pick::Files), std::pair(actions.compareWithFolder, Pick::Folder)}) {
        connect(way.first, &QAction::triggered, this, [this, changes, pick = way.second] {
            pickPaths(this, tr("Choose the Other Version"), pick, {}, [this, changes](const QStringList& paths) {
                if (paths.isEmpty())
                    return;
                m_details->setCurrentWidget(changes);
                changes->compareWith(paths);
            });
        });
    }
}

void ProjectView::addTab(QTabWidget* tabs, QWidget* pane, const char* name, const QString& title) {
    const int number = tabs->addTab(named(pane, name, title), title) + 1;
    auto* show = new QAction(title, this);
    show->setShortcut((tabs == m_trees ? Qt::ALT : Qt::CTRL) | static_cast<Qt::Key>(Qt::Key_0 + number));
    m_context.actions.panes->addAction(show);
    connect(show, &QAction::triggered, this, [tabs, pane] {
        tabs->setCurrentWidget(pane);
        pane->setFocus();
    });
}

void ProjectView::connectNavigation() {
    const Actions& actions = m_context.actions;
    const auto enable = [this, &actions] {
        actions.back->setEnabled(m_navigator.canGoBack());
        actions.forward->setEnabled(m_navigator.canGoForward());
    };
    enable();
    connect(&m_navigator, &Navigator::moved, this, enable);
    connect(&m_navigator, &Navigator::jumped, this, [this] {
        m_trees->setCurrentIndex(0);
        m_details->setCurrentIndex(0);
    });
    connect(actions.back, &QAction::triggered, &m_navigator, &Navigator::goBack);
    connect(actions.forward, &QAction::triggered, &m_navigator, &Navigator::goForward);
    connect(actions.goToDefinition, &QAction::triggered, this, [this] { goToDefinition(activeCode()); });
    connect(actions.search, &QAction::triggered, this, [this] {
        auto* field = m_trees->currentWidget()->findChild<QLineEdit*>("search");
        field->setFocus();
        field->selectAll();
    });
    connect(actions.copy, &QAction::triggered, this, [] {
        if (const auto* tree = qobject_cast<TreeView*>(QApplication::focusWidget()))
            tree->copy();
        else if (auto* code = qobject_cast<CodeView*>(QApplication::focusWidget()))
            code->copy();
    });
    for (CodeView* code : findChildren<CodeView*>()) {
        code->setContextMenuPolicy(Qt::ActionsContextMenu);
        code->addActions({actions.copy, actions.goToDefinition, actions.findInText});
        connect(code, &CodeView::nameClicked, this, [this, code] { goToDefinition(code); });
    }
}

void ProjectView::selectFirstApi() {
    const browse::Survey& survey = m_context.session.snapshot()->survey;
    if (survey.summary.total == 0)
        m_trees->setCurrentIndex(1);
    const std::vector<int> bound = browse::search(survey, {.status = Status::Bound});
    if (survey.forest().size() == 0)
        return;
    // A method says more about a binding than its type does.
    const int first = bound.empty() ? 0 : bound.front();
    const auto method = std::ranges::find_if(bound, [&](int node) {
        return survey.forest().parentOf(node) == first && survey.decl(node).kind == DeclKind::Function;
    });
    m_navigator.select(survey.decl(method == bound.end() ? first : *method).id);
}

void ProjectView::countProblems() {
    const auto count = std::ranges::count_if(
        m_build->problems(), [](const Diagnostic& problem) { return problem.severity != Severity::Note; });
    m_details->setTabText(m_details->indexOf(m_build),
                          m_build->accessibleName() + (count == 0 ? QString() : QString(" (%L1)").arg(count)));
}

CodeView* ProjectView::activeCode() const {
    if (auto* focused = qobject_cast<CodeView*>(QApplication::focusWidget()))
        return focused;
    if (m_searched && m_searched->isVisible())
        return m_searched;
    const QList<CodeView*> all = m_details->currentWidget()->findChildren<CodeView*>();
    const auto largest =
        std::ranges::max_element(all, {}, [](const CodeView* code) { return code->isVisible() ? code->height() : 0; });
    return largest == all.end() ? nullptr : *largest;
}

void ProjectView::goToDefinition(const CodeView* code) {
    if (!code)
        return;
    const browse::Survey& survey = m_context.session.snapshot()->survey;
    const int node =
        browse::definitionOf(survey, survey.nodeOf(m_navigator.current()), code->nameAtCursor().toStdString());
    if (node != Forest::root)
        m_navigator.jump(survey.decl(node).id);
}

QWidget* ProjectView::makeFindBar() {
    m_findText = searchField("findText", tr("Find in text"));
    m_notFound = new Label({}, Tone::Danger);
    QPushButton* previous = button("findPrevious", tr("Previous"));
    QPushButton* next = button("findNext", tr("Next"));
    QPushButton* done = button("findDone", tr("Done"));
    QWidget* bar = strip({m_findText, m_notFound, previous, next, done}, m_findText);
    bar->hide();

    connect(m_context.actions.findInText, &QAction::triggered, this, [this, bar] {
        m_searched = activeCode();
        bar->setVisible(m_searched != nullptr);
        (m_searched ? m_findText : m_trees->currentWidget()->findChild<QLineEdit*>("search"))->setFocus();
        m_findText->selectAll();
    });
    connect(m_findText, &QLineEdit::textEdited, this, [this] { findText(false, true); });
    connect(m_findText, &QLineEdit::returnPressed, next, &QPushButton::click);
    new QShortcut(Qt::SHIFT | Qt::Key_Return, bar, previous, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::Key_Escape, bar, done, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
    connect(previous, &QPushButton::clicked, this, [this] { findText(true, false); });
    connect(next, &QPushButton::clicked, this, [this] { findText(false, false); });
    connect(done, &QPushButton::clicked, this, [this, bar] {
        bar->hide();
        m_searched->setFocus();
    });
    return bar;
}

void ProjectView::findText(bool isBackward, bool isFromSelectionStart) {
    CodeView* code = activeCode();
    if (code && isFromSelectionStart) {
        QTextCursor cursor = code->textCursor();
        cursor.setPosition(cursor.selectionStart());
        code->setTextCursor(cursor);
    }
    const auto flags = isBackward ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    const bool isFound = m_findText->text().isEmpty() || (code && code->findAround(m_findText->text(), flags));
    m_notFound->setText(isFound ? QString() : tr("Not found"));
}

void ProjectView::restoreLayout() {
    const QVariantMap layout = preference("layout").toMap();
    for (QSplitter* part : findChildren<QSplitter*>())
        part->restoreState(layout.value(part->objectName()).toByteArray());
    for (QHeaderView* header : findChildren<QHeaderView*>())
        header->restoreState(layout.value(header->objectName()).toByteArray());
}

void ProjectView::saveLayout() const {
    QVariantMap layout;
    for (const QSplitter* part : findChildren<QSplitter*>())
        layout[part->objectName()] = part->saveState();
    for (const QHeaderView* header : findChildren<QHeaderView*>())
        layout[header->objectName()] = header->saveState();
    setPreference("layout", layout);
}

} // namespace martlet::explorer
