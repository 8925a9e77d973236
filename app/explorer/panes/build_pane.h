#pragma once

#include "panes/pane.h"

class QLineEdit;

namespace martlet::explorer {

class CodeView;
class Label;
class ListingModel;
class ProgressLine;

/// Builds the project, with its progress, its log and every warning and error.
class BuildPane : public Pane {
    Q_OBJECT

public:
    explicit BuildPane(const Context& context);

    QString outputFolder() const;
    /// What repeats the last build from a shell, once the project is saved.
    QString replayCommand() const;
    /// The warnings and errors of reading, of the rules and of the last build.
    std::vector<Diagnostic> problems() const;

Q_SIGNALS:
    void started();
    void succeeded(const QString& folder, const martlet::Built& built);
    /// Also when it was cancelled.
    void failed();

private:
    void refresh() override;
    QWidget* makeProblemList();
    QString defaultFolder() const;
    void start(bool compiles);
    void finish(const QString& outcome);
    void setRunning(bool isRunning);

    QLineEdit* m_folder;
    ProgressLine* m_progress;
    Label* m_outcome;
    ListingModel* m_problems;
    CodeView* m_log;
    CodeView* m_plan;
    QWidget* m_planPart = nullptr; ///< hidden while there is no C
    Lane m_planLane;
    bool m_compiles = true;
    std::string m_stage;
    std::vector<Diagnostic> m_diagnostics;
};

/// The files in the output folder.
class OutputPane : public QWidget {
    Q_OBJECT

public:
    OutputPane();
    void setFolder(const QString& folder);

private:
    void showFile(const std::string& path);

    std::string m_file;
    ListingModel* m_files;
    CodeView* m_code;
    Lane m_listLane;
    Lane m_readLane;
};

} // namespace martlet::explorer
