#include "widgets/parts.h"

#include "widgets/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>

namespace martlet::explorer {

Label::Label(const QString& text, Tone tone) {
    setTextFormat(Qt::PlainText);
    setText(text);
    if (tone != Tone::Plain)
        setForegroundRole(tone == Tone::Danger ? QPalette::BrightText : QPalette::PlaceholderText);
}

Label* Label::bold(double scale) {
    QFont heavy = font();
    heavy.setBold(true);
    heavy.setPointSizeF(heavy.pointSizeF() * scale);
    setFont(heavy);
    return this;
}

Label* Label::wrapped() {
    setWordWrap(true);
    return this;
}

QSize Label::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

void Label::paintEvent(QPaintEvent* event) {
    if (wordWrap() || sizeHint().width() <= width())
        QLabel::paintEvent(event);
    else
        QPainter(this).drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

ProgressLine::ProgressLine() : m_bar(new QProgressBar) {
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(140, 10);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_bar);
    layout->addWidget(m_text, 1);
}

void ProgressLine::report(const QString& text, int done, int total) {
    m_text->setText(text);
    m_bar->setAccessibleName(text);
    m_bar->setRange(0, total);
    m_bar->setValue(done);
}

QBoxLayout* stack(QWidget* parent, std::initializer_list<QWidget*> widgets, QWidget* stretched) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == stretched ? 1 : 0);
    return layout;
}

QWidget* strip(std::initializer_list<QWidget*> widgets, QWidget* stretched) {
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins(10, 6, 10, 6);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget, widget == stretched ? 1 : 0);
        else
            layout->addStretch(1);
    }
    return line;
}

QWidget* titled(const QString& title, QWidget* body) {
    auto* whole = new QWidget;
    stack(whole, {strip({(new Label(title, Tone::Muted))->bold(0.9)}), body}, body);
    return whole;
}

QSplitter* splitter(const char* name, Qt::Orientation orientation,
                    std::initializer_list<std::pair<QWidget*, int>> weightedWidgets) {
    auto* whole = new QSplitter(orientation);
    whole->setObjectName(name);
    whole->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, weight] : weightedWidgets) {
        whole->addWidget(widget);
        sizes.append(weight * 100); // too large for any screen, so that they are scaled down in proportion
    }
    whole->setSizes(sizes);
    return whole;
}

QLineEdit* searchField(const char* name, const QString& hint) {
    auto* field = named(new QLineEdit, name, hint);
    field->setPlaceholderText(hint);
    field->setClearButtonEnabled(true);
    field->addAction(iconNamed("search"), QLineEdit::LeadingPosition);
    return field;
}

QPushButton* button(const char* name, const QString& text) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    return made;
}

QPushButton* buttonFor(QAction* action) {
    QPushButton* made = button(qPrintable(action->objectName()), withoutMnemonics(action->iconText()));
    made->setEnabled(action->isEnabled());
    QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace martlet::explorer
