#include "panes/declarations_pane.h"

#include "items/declaration_model.h"
#include "items/engine_text.h"
#include "items/listings.h"
#include "items/tree_view.h"
#include "panes/actions.h"
#include "panes/curation.h"
#include "support/qt_text.h"
#include "widgets/parts.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace martlet::explorer {
namespace {

struct Found {
    std::vector<int> matches;
    std::shared_ptr<const Forest> shape;
};

} // namespace

DeclarationsPane::DeclarationsPane(const Context& context)
    : Pane(context, Follows::Project), m_model(new DeclarationModel(this)),
      m_tree(new TreeView(m_model, "declarations", tr("Declarations"), {0, 19, 13})),
      m_text(searchField("search", tr("Search by name"))), m_kind(named(new QComboBox, "kind", tr("Kind"))),
      m_status(named(new QComboBox, "status", tr("Status"))), m_matchCount(new Label({}, Tone::Muted)) {
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_kind->setMaxVisibleItems(20);
    m_status->addItem(tr("Any status"));
    for (const Status status : {Status::Bound, Status::Excluded, Status::Skipped})
        m_status->addItem(ApiText::badge(status).text, static_cast<int>(status));
    QPushButton* clear = button("clearSearch", tr("Clear"));
    connect(clear, &QPushButton::clicked, this, [this] { setQuery({}); });
    m_matchCount->setObjectName("matchCount");
    m_matchStrip = strip(
        {m_matchCount, buttonFor(actions().includeMatches), buttonFor(actions().excludeMatches), clear}, m_matchCount);
    stack(this, {strip({m_text, m_kind, m_status}, m_text), m_tree, m_matchStrip}, m_tree);
    m_matchStrip->hide();
    setFocusProxy(m_tree);

    connect(m_tree, &TreeView::picked, this, [this](int node) { navigator().select(m_model->detailOf(node)); });
    connect(m_tree, &TreeView::chosen, this, [this](int node) { navigator().jump(m_model->detailOf(node)); });
    connect(&navigator(), &Navigator::moved, this, &DeclarationsPane::followSelection);
    connect(&navigator(), &Navigator::jumped, this, [this] {
        if (m_outline && !m_model->forest().shows(m_model->survey().nodeOf(navigator().current())))
            setQuery({});
    });
    connectSearch();
    connectActions();
}

void DeclarationsPane::connectSearch() {
    connect(m_text, &QLineEdit::textChanged, this, &Pane::invalidate);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &Pane::invalidate);
    connect(m_status, &QComboBox::currentIndexChanged, this, &Pane::invalidate);
    connect(m_text, &QLineEdit::returnPressed, this, &DeclarationsPane::focusFirstMatch);
    new QShortcut(Qt::Key_Down, m_text, this, [this] { focusFirstMatch(); }, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Escape, m_text, this, [this] { setQuery({}); }, Qt::WidgetShortcut);
}

void DeclarationsPane::connectActions() {
    const Actions& all = actions();
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions({all.include, all.exclude, all.rename, all.moveToNamespace, all.findUsages, all.copy});

    const auto tick = [this](int node, bool isIncluded) {
        const std::vector<int> selected = m_tree->selectedNodes();
        include(std::ranges::binary_search(selected, node) ? selected : std::vector{node}, isIncluded);
    };
    const auto toggle = [this, tick] {
        if (const int node = m_tree->currentNode(); node != Forest::root)
            tick(node, m_model->checkStateOf(node) != Qt::Checked);
    };
    connect(m_model, &DeclarationModel::ticked, this, tick);
    new QShortcut(Qt::Key_Space, m_tree, this, toggle, Qt::WidgetShortcut);
    connect(all.include, &QAction::triggered, this, [this] { include(m_tree->selectedNodes(), true); });
    connect(all.exclude, &QAction::triggered, this, [this] { include(m_tree->selectedNodes(), false); });
    connect(all.includeMatches, &QAction::triggered, this, [this] { include(m_matches, true); });
    connect(all.excludeMatches, &QAction::triggered, this, [this] { include(m_matches, false); });

    connect(m_model, &DeclarationModel::renamed, this,
            [this](int node, const QString& name) { rename(session(), m_model->detailOf(node), name); });
    connect(all.rename, &QAction::triggered, this, [this] {
        navigator().jump(navigator().current());
        m_tree->edit(m_model->indexOf(m_tree->currentNode(), DeclarationModel::CSharpColumn));
    });
    connect(all.moveToNamespace, &QAction::triggered, this,
            [this] { askForNamespace(session(), window(), navigator().current()); });
    connect(&session(), &Session::changed, this, &DeclarationsPane::enableActions);
}

void DeclarationsPane::refresh() {
    const SnapshotPtr& shown = snapshot();
    const bool isNewLibrary = std::exchange(m_outline, shown->survey.outline) != shown->survey.outline;
    if (isNewLibrary)
        offerKinds();
    const browse::Query wanted = query();
    const bool isFiltered = wanted != browse::Query();
    m_matchStrip->setVisible(isFiltered);
    m_tree->setEmptyText(isFiltered ? tr("Nothing matches.")
                                    : tr("There is no Swift interface to read. The symbols are in the inventory."));
    // Until the search is done, what is on view is not what was asked for.
    showMatches({});
    if (!isFiltered || isNewLibrary) {
        lane().drop();
        m_tree->setFiltered(false);
        m_model->setSnapshot(shown);
        followSelection();
    }
    if (!isFiltered)
        return;
    const auto work = [shown, wanted](const Job&) {
        const std::vector<int> matches = browse::search(shown->survey, wanted);
        return Found{matches, std::make_shared<const Forest>(shown->survey.forest().showing(matches))};
    };
    lane().run(work, [this, shown](const Found& found) {
        m_tree->setFiltered(true);
        m_model->setSnapshot(shown, found.shape);
        showMatches(found.matches);
        const QString count = tr("Matches: %L1").arg(found.matches.size());
        m_matchCount->setText(m_reason.empty() ? count : count + " · " + EngineText::reason(m_reason));
    });
}

void DeclarationsPane::showMatches(const std::vector<int>& matches) {
    m_matches = matches;
    actions().includeMatches->setEnabled(!matches.empty());
    actions().excludeMatches->setEnabled(!matches.empty());
}

browse::Query DeclarationsPane::query() const {
    browse::Query query{.text = m_text->text().trimmed().toStdString(),
                        .kind = m_kind->currentData().toString().toStdString(),
                        .reason = m_reason};
    if (m_status->currentIndex() > 0)
        query.status = static_cast<Status>(m_status->currentData().toInt());
    return query;
}

void DeclarationsPane::setQuery(const browse::Query& query) {
    m_reason = query.reason;
    m_text->setText(toQt(query.text));
    m_kind->setCurrentIndex(std::max(0, m_kind->findData(toQt(query.kind))));
    m_status->setCurrentIndex(query.status ? m_status->findData(static_cast<int>(*query.status)) : 0);
    invalidate();
}

void DeclarationsPane::showReason(const browse::Reason& reason) {
    setQuery({.status = reason.status, .reason = reason.text});
}

void DeclarationsPane::offerKinds() {
    const QSignalBlocker quiet(m_kind);
    const QVariant chosen = m_kind->currentData();
    m_kind->clear();
    m_kind->addItem(tr("Any kind"));
    for (const std::string& kind : m_outline->kinds)
        m_kind->addItem(ApiText::kind(kind), toQt(kind));
    m_kind->setCurrentIndex(std::max(0, m_kind->findData(chosen)));
}

void DeclarationsPane::followSelection() {
    if (m_outline)
        m_tree->revealApi({navigator().current()});
    enableActions();
}

void DeclarationsPane::enableActions() {
    const browse::Survey& survey = snapshot()->survey;
    const int node = selectedNode();
    const bool isApi = node != Forest::root;
    actions().include->setEnabled(isApi);
    actions().exclude->setEnabled(isApi);
    actions().rename->setEnabled(isApi && !browse::csharpNameOf(survey, node).empty());
    actions().moveToNamespace->setEnabled(isApi && !browse::csharpNamespaceOf(survey, node).empty());
}

void DeclarationsPane::include(const std::vector<int>& nodes, bool isIncluded) {
    std::vector<std::string> ids;
    ids.reserve(nodes.size());
    for (const int node : nodes)
        ids.emplace_back(m_model->apiOf(node));
    setIncluded(session(), window(), ids, isIncluded);
}

void DeclarationsPane::focusFirstMatch() {
    if (!m_matches.empty())
        navigator().select(m_model->detailOf(m_matches.front()));
    m_tree->setFocus();
}

} // namespace martlet::explorer
