#pragma once

// Dialogs return at once and call back later, so no event loop runs inside another.

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QFormLayout;
class QLineEdit;

namespace martlet {
struct Diagnostic;
}

namespace martlet::explorer {

class Label;

struct Choice {
    const char* name;
    QString text;
    std::function<void()> action = [] {};
};

struct Question {
    const char* name;
    QString heading;
    QString text;
    QWidget* detail = nullptr;
    /// The last is what Escape does. Enter does the first, or the last if `isRisky`.
    std::vector<Choice> choices;
    bool isRisky = false;
};
/// Unlike a QMessageBox, it never reads its texts as markup.
void ask(QWidget* parent, const Question& question);
void showErrors(QWidget* parent, const QString& heading, const std::vector<Diagnostic>& errors);
/// Selectable text for a question's detail.
QWidget* textDetail(const QString& text);

enum class Pick : std::uint8_t { Files, Folder, FileToSave };
/// Gives no paths if it was cancelled.
void pickPaths(QWidget* parent, const QString& title, Pick pick, const QString& start,
               const std::function<void(const QStringList&)>& onPicked);

/// Labelled fields, with an OK button that is off while they have a problem. It deletes itself.
class Form : public QDialog {
public:
    Form(QWidget* parent, const char* name, const QString& title);

    void addRow(const QString& label, QWidget* field);
    QLineEdit* addLine(const char* name, const QString& label, const QString& text, const QString& hint = {});
    void run(std::function<QString()> findProblem, const std::function<void()>& onAccepted);
    /// Call it when a field that is not a line has changed.
    void check();

private:
    QFormLayout* m_fields;
    Label* m_problem;
    QDialogButtonBox* m_buttons;
    std::function<QString()> m_findProblem;
};

} // namespace martlet::explorer
