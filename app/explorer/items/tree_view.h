#pragma once

#include <QSet>
#include <QTreeView>

namespace martlet::explorer {

class TreeModel;

/// Every tree and table of the explorer. What is open and selected outlasts any change of the model.
class TreeView : public QTreeView {
    Q_OBJECT

public:
    /// `widths` are in characters, one for each column; the column with 0 takes the rest.
    TreeView(TreeModel* model, const char* name, const QString& title, std::initializer_list<int> widths);

    /// Forest::root if there is none.
    int currentNode() const;
    std::vector<int> selectedNodes() const;
    /// Selects a node and scrolls to it, without a `picked`. False if it is filtered out.
    bool reveal(int node);
    /// Reveals a node for the first of these APIs that has one. The current node is preferred.
    void revealApi(const std::vector<std::string>& ids);
    /// While it is on, each new shape of the model is opened up to show its first matches.
    void setFiltered(bool isFiltered) { m_isFiltered = isFiltered; }
    /// Shown while there are no rows.
    void setEmptyText(const QString& text);
    /// Leaves out the room for branches.
    TreeView* flat();
    /// Copies the selected rows' full text.
    void copy() const;

Q_SIGNALS:
    /// The user moved to a node, or clicked the current one.
    void picked(int node);
    /// The user pressed Enter on a node, or double-clicked it.
    void chosen(int node);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void restoreState();
    void restoreExpansion(int parent, int& roomForRows);
    void restoreSelection();

    TreeModel* m_model;
    QSet<std::size_t> m_expanded;
    QSet<std::size_t> m_selected;
    std::size_t m_current = 0;
    QString m_emptyText;
    bool m_isFiltered = false;
    bool m_isRestoring = false;
    bool m_isRevealing = false;
};

} // namespace martlet::explorer
