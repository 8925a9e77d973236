#pragma once

#include "panes/pane.h"

class QComboBox;
class QLineEdit;

namespace martlet::explorer {

class DeclarationModel;
class Label;
class TreeView;

/// The tree in which APIs are found, ticked and renamed.
class DeclarationsPane : public Pane {
    Q_OBJECT

public:
    explicit DeclarationsPane(const Context& context);

    /// Shows only the APIs that are missing for this reason.
    void showReason(const browse::Reason& reason);

private:
    void refresh() override;
    void connectSearch();
    void connectActions();
    browse::Query query() const;
    void setQuery(const browse::Query& query);
    void showMatches(const std::vector<int>& matches);
    void offerKinds();
    void followSelection();
    void enableActions();
    void include(const std::vector<int>& nodes, bool isIncluded);
    void focusFirstMatch();

    DeclarationModel* m_model;
    TreeView* m_tree;
    QLineEdit* m_text;
    QComboBox* m_kind;
    QComboBox* m_status;
    Label* m_matchCount;
    QWidget* m_matchStrip;
    std::string m_reason;
    std::vector<int> m_matches; ///< in the model's snapshot
    browse::OutlinePtr m_outline;
};

} // namespace martlet::explorer
