#pragma once

#include "panes/actions.h"
#include "window/project_keeper.h"

#include <QMainWindow>

class QComboBox;
class QStackedWidget;

namespace martlet::explorer {

class Label;
class ProjectView;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Offers any edits that were left unsaved, and otherwise opens the paths.
    void start(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeReadingBanner();
    QWidget* makeDiskBanner();
    void completeToolBar();
    void connectFileActions();
    void listRecentProjects();
    void copyCommand();
    void replaceView();
    void showState();
    void showSlices();

    Session m_session;
    ProjectKeeper m_keeper;
    Actions m_actions;
    QStackedWidget* m_pages;
    QComboBox* m_slices;
    QAction* m_slicesAction = nullptr;
    Label* m_summary;
    std::unique_ptr<ProjectView> m_view;
};

} // namespace martlet::explorer
