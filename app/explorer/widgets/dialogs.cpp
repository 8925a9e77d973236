#include "widgets/dialogs.h"

#include "model/diagnostic.h"
#include "support/qt_text.h"
#include "widgets/parts.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace martlet::explorer {
namespace {

struct DialogText {
    Q_DECLARE_TR_FUNCTIONS(martlet::explorer::DialogText)
};

QVBoxLayout* setUpDialog(QDialog* dialog, const char* name, const QString& title) {
    named(dialog, name, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(560);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(12);
    return layout;
}

} // namespace

void ask(QWidget* parent, const Question& question) {
    auto* dialog = new QDialog(parent);
    QVBoxLayout* layout = setUpDialog(dialog, question.name, question.heading);
    layout->addWidget((new Label(question.heading))->bold(1.15)->wrapped());
    if (!question.text.isEmpty())
        layout->addWidget((new Label(question.text))->wrapped());
    if (question.detail)
        layout->addWidget(question.detail, 1);

    auto* buttons = new QDialogButtonBox;
    layout->addWidget(buttons);
    // The dialog's result counts from the last choice, since closing it gives 0.
    const std::vector<Choice> choices(question.choices.rbegin(), question.choices.rend());
    const int first = static_cast<int>(choices.size()) - 1;
    for (int i = first; i >= 0; --i) {
        QPushButton* choice = button(choices[i].name, choices[i].text);
        const auto otherRole = i == 0 ? QDialogButtonBox::RejectRole : QDialogButtonBox::DestructiveRole;
        buttons->addButton(choice, i == first ? QDialogButtonBox::AcceptRole : otherRole);
        QObject::connect(choice, &QPushButton::clicked, dialog, [dialog, i] { dialog->done(i); });
        if (i == (question.isRisky ? 0 : first)) {
            choice->setDefault(true);
            choice->setFocus();
        }
    }
    QObject::connect(dialog, &QDialog::finished, parent, [choices](int result) { choices[result].action(); });
    dialog->open();
}

void showErrors(QWidget* parent, const QString& heading, const std::vector<Diagnostic>& errors) {
    QStringList lines;
    for (const Diagnostic& error : errors)
        lines.append(toQt(format(error)));
    ask(parent, {"errors", heading, {}, textDetail(lines.join('\n')), {{"close", DialogText::tr("Close")}}});
}

QWidget* textDetail(const QString& text) {
    auto* view = named(new QPlainTextEdit(text), "detail", DialogText::tr("Details"));
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    const qsizetype lines = std::clamp<qsizetype>(text.count('\n') + text.size() / 60 + 2, 2, 16);
    view->setFixedHeight(static_cast<int>(lines) * view->fontMetrics().lineSpacing() + 12);
    return view;
}

void pickPaths(QWidget* parent, const QString& title, Pick pick, const QString& start,
               const std::function<void(const QStringList&)>& onPicked) {
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setObjectName("paths");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (pick == Pick::FileToSave) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setNameFilter(DialogText::tr("Martlet projects (*.martlet.json)"));
        dialog->setDefaultSuffix("martlet.json");
    } else {
        dialog->setFileMode(pick == Pick::Folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    }
    QObject::connect(dialog, &QDialog::finished, parent, [dialog, onPicked](int result) {
        onPicked(result == QDialog::Accepted ? dialog->selectedFiles() : QStringList());
    });
    dialog->open();
}

Form::Form(QWidget* parent, const char* name, const QString& title)
    : QDialog(parent), m_fields(new QFormLayout), m_problem((new Label({}, Tone::Danger))->wrapped()),
      m_buttons(new QDialogButtonBox) {
    setWindowTitle(title);
    m_problem->setObjectName("problem");
    m_buttons->addButton(button("ok", DialogText::tr("OK")), QDialogButtonBox::AcceptRole);
    m_buttons->addButton(button("cancel", DialogText::tr("Cancel")), QDialogButtonBox::RejectRole);
    QVBoxLayout* layout = setUpDialog(this, name, title);
    layout->addLayout(m_fields, 1);
    layout->addWidget(m_problem);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void Form::addRow(const QString& label, QWidget* field) {
    m_fields->addRow(label, field);
}

QLineEdit* Form::addLine(const char* name, const QString& label, const QString& text, const QString& hint) {
    auto* line = named(new QLineEdit(text), name, label);
    line->setPlaceholderText(hint);
    line->selectAll();
    connect(line, &QLineEdit::textChanged, this, &Form::check);
    addRow(label, line);
    if (m_fields->rowCount() == 1)
        line->setFocus();
    return line;
}

void Form::run(std::function<QString()> findProblem, const std::function<void()>& onAccepted) {
    m_findProblem = std::move(findProblem);
    connect(this, &QDialog::accepted, this, onAccepted);
    check();
    open();
}

void Form::check() {
    m_problem->setText(m_findProblem());
    m_buttons->findChild<QPushButton*>("ok")->setEnabled(m_problem->text().isEmpty());
}

} // namespace martlet::explorer
