#pragma once

// Small widgets and layouts that many views are made of.

#include "widgets/theme.h"

#include <QLabel>

class QBoxLayout;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSplitter;

namespace martlet::explorer {

/// The only kind of label in the explorer: its text is never read as markup, and a long line is cut to fit.
class Label : public QLabel {
public:
    /// The tone is Plain, Muted or Danger.
    explicit Label(const QString& text = {}, Tone tone = Tone::Plain);

    Label* bold(double scale = 1);
    Label* wrapped();

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Shows how far some work is.
class ProgressLine : public QWidget {
public:
    ProgressLine();
    void report(const QString& text, int done = 0, int total = 0);

private:
    Label* m_text = new Label;
    QProgressBar* m_bar;
};

/// Gives a widget its object name, for the saved layout and for tests, and its name for screen readers.
template <typename Widget>
Widget* named(Widget* widget, const char* name, const QString& accessibleName) {
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Lays widgets out with no gaps; `stretched` gets the spare room.
QBoxLayout* stack(QWidget* parent, std::initializer_list<QWidget*> widgets, QWidget* stretched);
/// A padded line of controls; `stretched` gets the spare room, and a null widget is an empty stretch.
QWidget* strip(std::initializer_list<QWidget*> widgets, QWidget* stretched = nullptr);
/// A widget below a heading.
QWidget* titled(const QString& title, QWidget* body);
QSplitter* splitter(const char* name, Qt::Orientation orientation,
                    std::initializer_list<std::pair<QWidget*, int>> weightedWidgets);
QLineEdit* searchField(const char* name, const QString& hint);
QPushButton* button(const char* name, const QString& text);
/// A button that does what the action does, and is enabled when it is.
QPushButton* buttonFor(QAction* action);

/// The text as a menu or a button must be given it.
QString withoutMnemonics(QString text);

} // namespace martlet::explorer
