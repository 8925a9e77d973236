#pragma once

#include "panes/list_pane.h"

class QComboBox;

namespace martlet::explorer {

class CodeView;

/// What differs from another version of the library, and what that breaks in C#.
class ChangesPane : public ListPane {
    Q_OBJECT

public:
    explicit ChangesPane(const Context& context);
    void compareWith(const QStringList& paths);

private:
    struct Version {
        Project project;
        LibraryPtr library;
    };

    Producer producer() override;
    void read(const Project& other);
    void fail(const std::vector<Diagnostic>& errors);

    Label* m_heading;
    QComboBox* m_age;
    CodeView* m_diff;
    Version m_other;
    SnapshotPtr m_listed;
    Lane m_reader;
};

} // namespace martlet::explorer
