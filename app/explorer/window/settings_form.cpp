#include "window/settings_form.h"

#include "locate/requests.h"
#include "model/text.h"
#include "state/session.h"
#include "support/files.h"
#include "support/qt_text.h"
#include "support/words.h"
#include "widgets/dialogs.h"
#include "widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include <set>

namespace martlet::explorer {
namespace {

struct SettingsText {
    Q_DECLARE_TR_FUNCTIONS(martlet::explorer::SettingsText)
};

struct PathList {
    const char* name;
    QString label;
    Words Project::* paths;
    std::vector<Pick> picks;
    QPlainTextEdit* editor = nullptr;
};

/// Relative paths start at the project file, or without one beside the first input.
std::string baseFolderOf(const Project& project) {
    return parentOf(project.file.empty() ? project.inputs.front() : project.file);
}

QPlainTextEdit* listEditor(Form* form, const char* name, const QString& label, const Words& lines,
                           const QString& hint) {
    auto* editor = named(new QPlainTextEdit(toQt(join(lines, "\n"))), name, label);
    editor->setPlaceholderText(hint);
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(editor->fontMetrics().lineSpacing() * 4 + 4);
    QObject::connect(editor, &QPlainTextEdit::textChanged, form, &Form::check);
    return editor;
}

QStringList entriesOf(const QPlainTextEdit& editor) {
    QStringList entries;
    for (const QString& line : editor.toPlainText().split('\n')) {
        if (!line.trimmed().isEmpty())
            entries.append(line.trimmed());
    }
    return entries;
}

QPlainTextEdit* addOverrides(Form* form, const Project& project) {
    Words lines;
    for (const auto& [swift, csharp] : project.typeOverrides)
        lines.push_back(cat(swift, " = ", csharp));
    const QString label = SettingsText::tr("Type overrides");
    QPlainTextEdit* editor =
        listEditor(form, "typeOverrides", label, lines,
                   SettingsText::tr("One on each line, such as %1").arg("UIKit.UIView = Acme.View"));
    form->addRow(label, editor);
    return editor;
}

struct Overrides {
    decltype(Project::typeOverrides) entries;
    QString problem;
};

Overrides overridesIn(const QPlainTextEdit& editor) {
    Overrides overrides;
    std::set<QString> seen;
    for (const QString& line : entriesOf(editor)) {
        const QString swift = line.section('=', 0, 0).trimmed();
        const QString csharp = line.section('=', 1).trimmed();
        if (swift.isEmpty() || csharp.isEmpty())
            return {{}, SettingsText::tr("“%1” needs a Swift type, “=” and a C# type.").arg(line)};
        if (!seen.insert(swift).second)
            return {{}, SettingsText::tr("%1 has two overrides.").arg(swift)};
        overrides.entries.emplace_back(swift.toStdString(), csharp.toStdString());
    }
    return overrides;
}

QPlainTextEdit* addPathList(Form* form, const PathList& list, const Project& project) {
    QPlainTextEdit* editor =
        listEditor(form, list.name, list.label, project.*list.paths, SettingsText::tr("One path on each line"));
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(editor, 1);
    auto* buttons = new QVBoxLayout;
    layout->addLayout(buttons);
    for (const Pick pick : list.picks) {
        QPushButton* add =
            button("add", pick == Pick::Folder ? SettingsText::tr("Add Folder…") : SettingsText::tr("Add File…"));
        add->setAutoDefault(false);
        add->setFixedWidth(add->fontMetrics().horizontalAdvance(SettingsText::tr("Add Folder…")) + 32);
        buttons->addWidget(add, 0, Qt::AlignTop);
        QObject::connect(add, &QPushButton::clicked, editor, [editor, pick, start = toQt(baseFolderOf(project))] {
            pickPaths(editor, editor->accessibleName(), pick, start, [editor](const QStringList& paths) {
                for (const QString& path : paths)
                    editor->appendPlainText(path);
            });
        });
    }
    form->addRow(list.label, row);
    return editor;
}

std::string targetsOf(const Project& project) {
    return project.targets.empty() ? project.target : join(project.targets);
}

/// A box for each platform puts its name in the line, which also takes triples.
QLineEdit* addTargets(Form* form, const Project& project) {
    QLineEdit* line = form->addLine("target", SettingsText::tr("Target"), toQt(targetsOf(project)),
                                    SettingsText::tr("Empty for the default"));
    const auto entered = [line] { return splitAt(line->text().toStdString(), ", "); };
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (const ApplePlatform& platform : applePlatforms()) {
        const std::string name(platform.name);
        auto* box = named(new QCheckBox(toQt(name)), name.c_str(), toQt(name));
        layout->addWidget(box);
        const auto follow = [=] { box->setChecked(holds(entered(), name)); };
        follow();
        QObject::connect(line, &QLineEdit::textChanged, box, follow);
        QObject::connect(box, &QCheckBox::clicked, line, [=](bool isChecked) {
            Words targets = entered();
            std::erase(targets, name);
            if (isChecked)
                targets.push_back(name);
            line->setText(toQt(join(targets)));
        });
    }
    layout->addStretch();
    form->addRow({}, row);
    return line;
}

} // namespace

void editSettings(Session& session, QWidget* parent) {
    const Project& project = session.snapshot()->project;
    const QString title = SettingsText::tr("Project Settings");
    auto* form = new Form(parent, "settingsForm", title);
    form->setMinimumWidth(760);
    std::vector<PathList> lists{
        {"inputs", SettingsText::tr("Inputs"), &Project::inputs, {Pick::Files, Pick::Folder}},
        {"importPaths", SettingsText::tr("Import paths (-I)"), &Project::importPaths, {Pick::Folder}},
        {"libraryPaths", SettingsText::tr("Library paths (-L)"), &Project::libraryPaths, {Pick::Folder}},
        {"frameworkPaths", SettingsText::tr("Framework paths (-F)"), &Project::frameworkPaths, {Pick::Folder}},
        {"typeDatabases", SettingsText::tr("Type databases"), &Project::typeDatabases, {Pick::Files}}};
    for (PathList& list : lists)
        list.editor = addPathList(form, list, project);
    const QPlainTextEdit* overrides = addOverrides(form, project);
    const QLineEdit* modules = form->addLine("modules", SettingsText::tr("Modules"), toQt(join(project.modules)),
                                             SettingsText::tr("Empty for a package's library products"));
    const QLineEdit* targets = addTargets(form, project);

    const auto findProblem = [inputs = lists.front().editor, overrides] {
        return entriesOf(*inputs).isEmpty() ? SettingsText::tr("A project needs an input.")
                                            : overridesIn(*overrides).problem;
    };
    form->run(findProblem, [=, &session, base = baseFolderOf(project)] {
        Project entered = session.snapshot()->project;
        for (const PathList& list : lists) {
            (entered.*list.paths).clear();
            for (const QString& path : entriesOf(*list.editor))
                (entered.*list.paths).push_back(absolutePath(path.toStdString(), base));
        }
        entered.typeOverrides = overridesIn(*overrides).entries;
        entered.modules = splitAt(modules->text().toStdString(), ", ");
        if (const std::string list = targets->text().trimmed().toStdString(); list != targetsOf(entered))
            setTargets(entered, list);
        session.edit(title, [entered](const Snapshot& snapshot) {
            Project edited = entered;
            edited.namespaces = snapshot.project.namespaces;
            edited.rules = snapshot.project.rules;
            return edited;
        });
    });
}

} // namespace martlet::explorer
