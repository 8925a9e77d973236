#pragma once

#include "panes/pane.h"

class QLineEdit;
class QTabWidget;

namespace martlet::explorer {

class BuildPane;
class CodeView;
class Label;

/// The panes of one open project: the trees on the left, and what is known of the selection on the right.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    ProjectView(Session& session, const Actions& actions);
    ~ProjectView() override;

    QString replayCommand() const;

private:
    void addPanes();
    void addTab(QTabWidget* tabs, QWidget* pane, const char* name, const QString& title);
    QWidget* makeFindBar();
    void connectNavigation();
    void selectFirstApi();
    void countProblems();
    CodeView* activeCode() const;
    void goToDefinition(const CodeView* code);
    void findText(bool isBackward, bool isFromSelectionStart);
    void restoreLayout();
    void saveLayout() const;

    Navigator m_navigator;
    Context m_context;
    QTabWidget* m_trees;
    QTabWidget* m_details;
    BuildPane* m_build = nullptr;
    QLineEdit* m_findText = nullptr;
    Label* m_notFound = nullptr;
    CodeView* m_searched = nullptr;
};

} // namespace martlet::explorer
