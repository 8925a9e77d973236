#pragma once

#include "window/main_window.h"

#include <QTemporaryDir>

#include <stdexcept>

namespace martlet::explorer {

class TreeView;

/// A folder for a test's files, which also holds all that the explorer remembers.
class Sandbox {
public:
    Sandbox();

    QString path(const QString& name) const;
    /// Each gives the path of what it made.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString copy(const QString& original, const QString& name) const;
    /// A project file for the fixture Depot. `more` continues its JSON object.
    QString depot(const QByteArray& more = {}) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

/// Works a window with clicks and keys, as a user does. Each step returns once the explorer has caught up.
/// Widgets go by their object names, and rows by the id of their API or their first cell. What is not on view throws.
class Driver {
public:
    enum class Models : std::uint8_t { Checked, Unchecked };

    explicit Driver(const QStringList& paths = {}, Models models = Models::Checked);

    MainWindow& window() { return m_window; }
    /// The name of the dialog that is in front, if any.
    QString dialog() const;
    bool shows(const QString& name) const { return visible(name) != nullptr; }
    template <typename Widget = QWidget>
    Widget& find(const QString& name) const {
        auto* widget = dynamic_cast<Widget*>(visible(name));
        if (!widget)
            throw std::runtime_error(name.toStdString() + " is not on view; the dialog is " + dialog().toStdString());
        return *widget;
    }
    /// Of a label, a line or a text.
    QString text(const QString& name) const;
    /// The rows that are not folded away, with their cells joined by " | ".
    QStringList rows(const QString& tree) const;
    QStringList column(const QString& tree, int column = 0) const;
    QStringList selection(const QString& tree = "declarations") const;
    Qt::CheckState checkState(const QString& id) const;

    void click(const QString& button);
    void showTab(const QString& pane);
    void chooseInMenu(const QString& action);
    void chooseInList(const QString& comboBox, const QString& text);
    void clickRow(const QString& tree, const QString& row, Qt::KeyboardModifiers modifiers = {});
    void doubleClickRow(const QString& tree, const QString& row, int column = 0);
    void select(const QString& id, Qt::KeyboardModifiers modifiers = {}) { clickRow("declarations", id, modifiers); }
    void tick(const QString& id);
    void rename(const QString& id, const QString& name);
    void clickWord(const QString& code, const QString& word, Qt::KeyboardModifiers modifiers = {});
    void press(QKeyCombination keys);
    void type(const QString& text);
    /// Types over what a field holds.
    void fill(const QString& field, const QString& text);
    /// Answers a file dialog.
    void enterPath(const QString& path);
    void drop(const QString& path);
    void settle();

    /// While it is off, steps return at once, as a quick user's do.
    void setPatient(bool isPatient) { m_isPatient = isPatient; }

private:
    QWidget* visible(const QString& name) const;
    QWidget* front() const;
    /// Opens the row's parents and scrolls to it.
    QRect bringIntoView(TreeView& tree, const QString& row, int column = 0);
    void catchUp();

    MainWindow m_window;
    Models m_models;
    bool m_isPatient = true;
};

} // namespace martlet::explorer
