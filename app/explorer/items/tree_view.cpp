#include "items/tree_view.h"

#include "items/cell_delegate.h"
#include "items/tree_model.h"
#include "model/text.h"
#include "support/qt_text.h"
#include "widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace martlet::explorer {
namespace {

/// Opening every match of a short word in a large library would stall the typing.
constexpr int rowsOpenedByFilter = 400;

} // namespace

TreeView::TreeView(TreeModel* model, const char* name, const QString& title, std::initializer_list<int> widths)
    : m_model(model) {
    named(this, name, title);
    setModel(model);
    setItemDelegate(new CellDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setIconSize({16, 16});
    setIndentation(16);
    setHeaderHidden(widths.size() == 1);
    header()->setObjectName(objectName() + "Header");
    header()->setStretchLastSection(false);
    for (int column = 0; const int width : widths) {
        if (width == 0)
            header()->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            setColumnWidth(column, width * fontMetrics().horizontalAdvance('n'));
        ++column;
    }

    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        if (!m_isRestoring)
            m_expanded.insert(m_model->keyOf(TreeModel::nodeAt(index)));
    });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_expanded.remove(m_model->keyOf(TreeModel::nodeAt(index))); });
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable))
            Q_EMIT chosen(TreeModel::nodeAt(index));
    });
    connect(model, &QAbstractItemModel::modelReset, this, &TreeView::restoreState);
}

int TreeView::currentNode() const {
    return TreeModel::nodeAt(currentIndex());
}

std::vector<int> TreeView::selectedNodes() const {
    std::vector<int> nodes;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        const std::span<const int> siblings = m_model->forest().childrenOf(TreeModel::nodeAt(range.parent()));
        nodes.insert(nodes.end(), siblings.begin() + range.top(), siblings.begin() + range.bottom() + 1);
    }
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

bool TreeView::reveal(int node) {
    if (!m_model->forest().shows(node))
        return false;
    if (node != currentNode() || !selectionModel()->hasSelection()) {
        const QScopedValueRollback guard(m_isRevealing, true);
        selectionModel()->setCurrentIndex(m_model->indexOf(node),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(currentIndex());
    }
    return true;
}

void TreeView::revealApi(const std::vector<std::string>& ids) {
    for (const std::string& id : ids) {
        if (currentIndex().isValid() && m_model->apiOf(currentNode()) == id && selectionModel()->hasSelection())
            return;
        for (int node = 0; node < m_model->forest().size(); ++node) {
            if (m_model->apiOf(node) == id && reveal(node))
                return;
        }
    }
    const QScopedValueRollback guard(m_isRevealing, true);
    selectionModel()->clear();
}

void TreeView::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

TreeView* TreeView::flat() {
    setRootIsDecorated(false);
    return this;
}

void TreeView::copy() const {
    std::vector<std::string> lines;
    for (const int node : selectedNodes())
        lines.push_back(m_model->detailOf(node));
    if (!lines.empty())
        QGuiApplication::clipboard()->setText(toQt(join(lines, "\n")));
}

void TreeView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (!current.isValid() || m_isRestoring)
        return;
    m_current = m_model->keyOf(TreeModel::nodeAt(current));
    if (!m_isRevealing)
        Q_EMIT picked(TreeModel::nodeAt(current));
}

void TreeView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (m_isRestoring)
        return;
    m_selected.clear();
    for (const int node : selectedNodes())
        m_selected.insert(m_model->keyOf(node));
}

void TreeView::focusInEvent(QFocusEvent* event) {
    // Taking the focus makes the first row current, which is nobody's choice.
    const QScopedValueRollback guard(m_isRestoring, true);
    QTreeView::focusInEvent(event);
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    const int before = currentNode();
    QTreeView::mousePressEvent(event);
    const int pressed = TreeModel::nodeAt(indexAt(event->pos()));
    if (pressed != Forest::root && pressed == before && selectionModel()->isSelected(currentIndex()))
        Q_EMIT picked(pressed);
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (isEnter && state() != EditingState && currentIndex().isValid())
        Q_EMIT chosen(currentNode());
    else
        QTreeView::keyPressEvent(event);
}

void TreeView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (m_model->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colorOf(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void TreeView::restoreState() {
    const QScopedValueRollback guard(m_isRestoring, true);
    int roomForRows = m_isFiltered ? rowsOpenedByFilter : 0;
    restoreExpansion(Forest::root, roomForRows);
    restoreSelection();
}

void TreeView::restoreExpansion(int parent, int& roomForRows) {
    const Forest& forest = m_model->forest();
    for (const int node : forest.childrenOf(parent)) {
        if (forest.childrenOf(node).empty())
            continue;
        if (parent == Forest::root || roomForRows > 0 || m_expanded.contains(m_model->keyOf(node))) {
            expand(m_model->indexOf(node));
            if (parent != Forest::root)
                roomForRows -= static_cast<int>(forest.childrenOf(node).size());
        }
        restoreExpansion(node, roomForRows);
    }
}

void TreeView::restoreSelection() {
    if (m_selected.isEmpty())
        return;
    const Forest& forest = m_model->forest();
    const int lastColumn = m_model->columnCount({}) - 1;
    QItemSelection selection;
    int current = Forest::root;
    for (int parent = Forest::root; parent < forest.size(); ++parent) {
        bool followsSelected = false;
        for (const int node : forest.childrenOf(parent)) {
            const std::size_t key = m_model->keyOf(node);
            const bool isSelected = m_selected.contains(key);
            if (isSelected) {
                const QModelIndex first =
                    followsSelected ? QModelIndex(selection.takeLast().topLeft()) : m_model->indexOf(node);
                selection.append({first, m_model->indexOf(node, lastColumn)});
            }
            followsSelected = isSelected;
            current = key == m_current ? node : current;
        }
    }
    selectionModel()->setCurrentIndex(m_model->indexOf(current), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex());
}

} // namespace martlet::explorer
