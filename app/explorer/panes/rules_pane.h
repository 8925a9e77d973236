#pragma once

#include "panes/pane.h"

class QPushButton;

namespace martlet::explorer {

class ListingModel;
class TreeView;

/// The project's rules, with how much each one matches.
class RulesPane : public Pane {
    Q_OBJECT

public:
    explicit RulesPane(const Context& context);

private:
    void refresh() override;
    void enableButtons();
    /// With no rule, adds one.
    void editRule(const std::optional<Rule>& original);
    void removeRules(const std::vector<int>& rows);
    std::vector<int> deadRows() const;

    SnapshotPtr m_shown;
    ListingModel* m_model;
    TreeView* m_table;
    QPushButton* m_edit;
    QPushButton* m_remove;
    QPushButton* m_removeDead;
};

} // namespace martlet::explorer
