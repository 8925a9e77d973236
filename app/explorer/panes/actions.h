#pragma once

#include <QCoreApplication>

class QAction;
class QActionGroup;
class QMainWindow;
class QMenu;
class QToolBar;

namespace martlet::explorer {

/// Every command, with its place in the menus and the tool bar. Whoever can do one connects to it.
struct Actions {
    explicit Actions(QMainWindow& window);

    /// Off while nothing is open, and while inputs are being read.
    QActionGroup* forProject;
    QMenu* recent;
    QMenu* panes;
    QToolBar* toolBar;

    QAction* openFile;
    QAction* openFolder;
    QAction* openSample;
    QAction* save;
    QAction* saveAs;
    QAction* reload;
    QAction* settings;
    QAction* compareWithFile;
    QAction* compareWithFolder;
    QAction* close;

    QAction* undo;
    QAction* redo;
    QAction* copy;
    QAction* include;
    QAction* exclude;
    QAction* includeMatches;
    QAction* excludeMatches;
    QAction* rename;
    QAction* moveToNamespace;

    QAction* back;
    QAction* forward;
    QAction* search;
    QAction* findInText;
    QAction* goToDefinition;
    QAction* findUsages;

    QAction* build;
    QAction* generate;
    QAction* cancelBuild;
    QAction* copyCommand;

private:
    void addFileMenu(QMainWindow& window);
    void addEditMenu(QMainWindow& window);
    void addViewMenu(QMainWindow& window);
    void addGoMenu(QMainWindow& window);
    void addBuildMenu(QMainWindow& window);
    void addToolBar(QMainWindow& window);

    Q_DECLARE_TR_FUNCTIONS(martlet::explorer::Actions)
};

} // namespace martlet::explorer
