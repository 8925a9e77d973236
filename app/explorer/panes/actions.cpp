#include "panes/actions.h"

#include "state/preferences.h"
#include "widgets/dialogs.h"
#include "widgets/icons.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace martlet::explorer {
namespace {

/// Adds to one menu, and to a group if there is one.
struct MenuFiller {
    QMenu* menu;
    QActionGroup* group = nullptr;

    QAction* operator()(const char* name, const QString& text, const QKeySequence& keys = {},
                        const char* icon = nullptr) const {
        QAction* action = menu->addAction(text);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setActionGroup(group);
        action->setIconVisibleInMenu(false);
        // Japanese writes its mnemonics as "(&O)", which a button must not show.
        action->setIconText(QString(text).section("(&", 0, 0).remove('&') + (text.endsWith(")…") ? "…" : ""));
        if (icon)
            action->setIcon(iconNamed(icon));
        return action;
    }
};

void addPreferenceMenu(QMenu* menu, const QString& key, const QList<std::pair<const char*, QString>>& choices,
                       const std::function<void(const QString&)>& onChosen) {
    const MenuFiller add{menu, new QActionGroup(menu)};
    const QString chosen = preference(key).toString();
    for (const auto& choice : choices) {
        const QString value = choice.first;
        QAction* action = add(choice.first, choice.second);
        action->setCheckable(true);
        action->setChecked(chosen == value);
        QObject::connect(action, &QAction::triggered, menu, [=] {
            setPreference(key, value);
            onChosen(value);
        });
    }
}

} // namespace

Actions::Actions(QMainWindow& window) : forProject(new QActionGroup(&window)) {
    forProject->setExclusive(false);
    addFileMenu(window);
    addEditMenu(window);
    addViewMenu(window);
    addGoMenu(window);
    addBuildMenu(window);
    addToolBar(window);

    const MenuFiller add{window.menuBar()->addMenu(tr("&Help"))};
    QObject::connect(add("about", tr("&About Martlet")), &QAction::triggered, &window, [&window] {
        ask(&window, {"about",
                      "Martlet " + QCoreApplication::applicationVersion(),
                      tr("Use Swift libraries from .NET. The German and Japanese texts are machine-translated."),
                      nullptr,
                      {{"close", tr("Close")}}});
    });
}

void Actions::addFileMenu(QMainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(tr("&File"));
    const MenuFiller addAlways{menu};
    const MenuFiller add{menu, forProject};
    openFile = addAlways("openFile", tr("&Open File…"), QKeySequence::Open, "open");
    openFolder = addAlways("openFolder", tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, "folder");
    recent = menu->addMenu(tr("Open &Recent"));
    openSample = addAlways("openSample", tr("Open the Sa&mple"));
    menu->addSeparator();
    save = add("save", tr("&Save"), QKeySequence::Save, "save");
    saveAs = add("saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    reload = add("reload", tr("Re&load the Library"), Qt::Key_F5);
    settings = add("settings", tr("&Project Settings…"), Qt::CTRL | Qt::Key_Comma, "settings");
    menu->addSeparator();
    compareWithFile = add("compareWithFile", tr("Compare with File…"));
    compareWithFolder = add("compareWithFolder", tr("Compare with Folder…"));
    menu->addSeparator();
    QObject::connect(addAlways("forgetTrust", tr("Forget &Trusted Projects")), &QAction::triggered, &forgetTrust);
    close = add("close", tr("&Close Project"), Qt::CTRL | Qt::Key_W);
    QObject::connect(addAlways("quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q), &QAction::triggered, &window,
                     &QWidget::close);
}

void Actions::addEditMenu(QMainWindow& window) {
    const MenuFiller add{window.menuBar()->addMenu(tr("&Edit")), forProject};
    undo = add("undo", tr("&Undo"), QKeySequence::Undo, "undo");
    redo = add("redo", tr("&Redo"), {}, "redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    add.menu->addSeparator();
    copy = add("copy", tr("&Copy"), QKeySequence::Copy);
    add.menu->addSeparator();
    include = add("include", tr("&Include"));
    exclude = add("exclude", tr("E&xclude"));
    includeMatches = add("includeMatches", tr("Include All Matches"));
    excludeMatches = add("excludeMatches", tr("Exclude All Matches"));
    add.menu->addSeparator();
    rename = add("rename", tr("Re&name"), Qt::Key_F2);
    moveToNamespace = add("moveToNamespace", tr("&Move to Namespace…"), Qt::SHIFT | Qt::Key_F2);
}

void Actions::addViewMenu(QMainWindow& window) {
    panes = window.menuBar()->addMenu(tr("&View"));
    addPreferenceMenu(panes->addMenu(tr("&Theme")), "theme",
                      {{"", tr("As the Desktop")}, {"light", tr("Light")}, {"dark", tr("Dark")}}, &applyTheme);
    addPreferenceMenu(panes->addMenu(tr("&Language")), "language",
                      {{"", tr("As the Desktop")},
                       {"en", "English"},
                       {"de", "Deutsch (maschinell übersetzt)"},
                       {"ja", "日本語（機械翻訳）"}},
                      [&window](const QString&) {
                          ask(&window, {"language",
                                        tr("The language changes when you next start Martlet"),
                                        {},
                                        nullptr,
                                        {{"close", tr("Close")}}});
                      });
    panes->addSeparator();
}

void Actions::addGoMenu(QMainWindow& window) {
    const MenuFiller add{window.menuBar()->addMenu(tr("&Go")), forProject};
    back = add("back", tr("&Back"), QKeySequence::Back, "back");
    forward = add("forward", tr("&Forward"), QKeySequence::Forward, "forward");
    add.menu->addSeparator();
    search = add("searchApis", tr("&Search"), Qt::CTRL | Qt::Key_K);
    findInText = add("findInText", tr("Find in &Text"), QKeySequence::Find);
    goToDefinition = add("goToDefinition", tr("Go to &Definition"), Qt::Key_F12);
    findUsages = add("findUsages", tr("Find &Usages"), Qt::SHIFT | Qt::Key_F12);
}

void Actions::addBuildMenu(QMainWindow& window) {
    const MenuFiller add{window.menuBar()->addMenu(tr("&Build", "menu")), forProject};
    build = add("build", tr("&Build"), Qt::CTRL | Qt::Key_B, "build");
    generate = add("generate", tr("&Generate Sources"), Qt::CTRL | Qt::SHIFT | Qt::Key_B);
    cancelBuild = add("cancelBuild", tr("&Cancel"), Qt::CTRL | Qt::Key_Period);
    copyCommand = add("copyCommand", tr("Copy Co&mmand"));
}

void Actions::addToolBar(QMainWindow& window) {
    toolBar = window.addToolBar(tr("Tools"));
    toolBar->setMovable(false);
    toolBar->toggleViewAction()->setVisible(false);
    toolBar->setIconSize({18, 18});
    for (const QList<QAction*>& group :
         {QList{back, forward}, QList{openFile, openFolder, save}, QList{undo, redo}, QList{settings}}) {
        if (!toolBar->actions().isEmpty())
            toolBar->addSeparator();
        toolBar->addActions(group);
    }
}

} // namespace martlet::explorer
