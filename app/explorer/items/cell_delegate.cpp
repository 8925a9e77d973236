#include "items/cell_delegate.h"

#include "items/tree_model.h"
#include "widgets/parts.h"

#include <QLineEdit>
#include <QPainter>
#include <QPainterPath>
#include <QValidator>

namespace martlet::explorer {
namespace {

using ProblemFinder = std::function<QString(const QString&)>;

/// Lets anything be typed, and only what has no problem be entered.
class NameValidator : public QValidator {
public:
    NameValidator(ProblemFinder problemWith, QObject* parent)
        : QValidator(parent), m_problemWith(std::move(problemWith)) {}

    State validate(QString& text, int& /*position*/) const override {
        return m_problemWith(text).isEmpty() ? Acceptable : Intermediate;
    }

private:
    ProblemFinder m_problemWith;
};

void showProblem(Label& callout, const QWidget& editor, const QString& problem) {
    const QRect room = callout.parentWidget()->rect().adjusted(8, 0, -8, 0);
    callout.setText(problem);
    const int width = std::min(room.width(), callout.fontMetrics().horizontalAdvance(problem) + 24);
    QRect place(editor.geometry().bottomLeft() + QPoint(0, 3), QSize(width, callout.heightForWidth(width)));
    place.moveRight(std::min(place.right(), room.right()));
    if (place.bottom() > room.bottom())
        place.moveBottom(editor.y() - 3);
    callout.setGeometry(place);
    callout.setVisible(!problem.isEmpty());
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const auto& model = static_cast<const TreeModel&>(*index.model());
    const Cell cell = model.cellOf(TreeModel::nodeAt(index), index.column());
    const std::optional<Bar> bar = model.barOf(TreeModel::nodeAt(index), index.column());
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    item.palette.setColor(QPalette::HighlightedText, colorOf(cell.tone == Tone::Muted ? Tone::Plain : cell.tone));
    if (bar || cell.isBadge)
        item.text.clear();
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);
    if (bar)
        drawBar(*painter, option.rect.adjusted(4, 6, -12, -6), bar->tally, bar->scale);
    else if (cell.isBadge)
        drawBadge(*painter, option.rect.adjusted(2, 0, -2, 0), cell);
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    const ProblemFinder problemWith = [place = QPersistentModelIndex(index)](const QString& text) {
        return place.isValid()
                   ? static_cast<const TreeModel*>(place.model())->problemWith(TreeModel::nodeAt(place), text)
                   : QString();
    };
    auto* editor = named(new QLineEdit(parent), "nameEditor",
                         index.model()->headerData(index.column(), Qt::Horizontal).toString());
    editor->setValidator(new NameValidator(problemWith, editor));

    Label* callout = (new Label({}, Tone::Danger))->wrapped();
    callout->setObjectName("nameProblem");
    callout->setParent(parent);
    callout->setFrameShape(QFrame::StyledPanel);
    callout->setBackgroundRole(QPalette::Window);
    callout->setAutoFillBackground(true);
    callout->setMargin(6);
    connect(editor, &QObject::destroyed, callout, &QObject::deleteLater);
    connect(editor, &QLineEdit::textEdited, callout, [=](const QString& text) {
        const QString problem = problemWith(text);
        editor->setAccessibleDescription(problem);
        showProblem(*callout, *editor, problem);
    });
    return editor;
}

void drawBadge(QPainter& painter, const QRect& area, const Cell& cell) {
    painter.save();
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    painter.setFont(font);
    const QFontMetrics metrics(font);
    QRectF pill(area.x(), 0, std::min(area.width(), metrics.horizontalAdvance(cell.text) + 14), metrics.height() + 3);
    pill.moveTop(QRectF(area).center().y() - pill.height() / 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(washOf(cell.tone));
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.setPen(colorOf(cell.tone));
    painter.drawText(pill, Qt::AlignCenter, metrics.elidedText(cell.text, Qt::ElideRight, area.width()));
    painter.restore();
}

void drawBar(QPainter& painter, const QRect& area, const Summary& tally, int scale) {
    if (tally.total == 0)
        return;
    QRectF rest = area;
    rest.setWidth(std::max(3.0, rest.width() * tally.total / scale));
    QPainterPath whole;
    whole.addRoundedRect(rest, 3, 3);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(0.85);
    const double step = rest.width() / tally.total;
    for (const auto& [count, tone] : {std::pair(tally.bound, Tone::Good), std::pair(tally.skipped, Tone::Warning),
                                      std::pair(tally.excluded, Tone::Muted)}) {
        QPainterPath part;
        part.addRect(rest.x(), rest.y(), count * step, rest.height());
        painter.fillPath(whole & part, colorOf(tone));
        rest.setLeft(rest.x() + count * step);
    }
    painter.restore();
}

} // namespace martlet::explorer
