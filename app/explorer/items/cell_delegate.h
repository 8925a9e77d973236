#pragma once

#include <QStyledItemDelegate>

namespace martlet {
struct Summary;
}

namespace martlet::explorer {

struct Cell;

/// Draws a TreeModel's badges and bars, and edits its names with a check after each key.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// At the left of `area`.
void drawBadge(QPainter& painter, const QRect& area, const Cell& cell);
/// Bound, skipped and excluded side by side. `area` is as wide as `scale` APIs.
void drawBar(QPainter& painter, const QRect& area, const Summary& tally, int scale);

} // namespace martlet::explorer
