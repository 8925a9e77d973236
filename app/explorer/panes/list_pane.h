#pragma once

#include "items/tree_model.h"
#include "panes/pane.h"

class QLineEdit;

namespace martlet::explorer {

class Label;
class TreeView;

/// A searchable tree of rows that stand for APIs, linked to the selection in both directions.
class ListPane : public Pane {
    Q_OBJECT

protected:
    using Producer = std::function<std::vector<Row>()>;

    struct Look {
        const char* name;
        QString title;
        QStringList headers;
        std::initializer_list<int> widths;
    };
    ListPane(const Context& context, const Look& look);

    /// What makes the rows off the UI thread. Empty if the last ones still hold.
    virtual Producer producer() = 0;
    TreeView* tree() const { return m_tree; }
    const Row& row(int node) const { return m_model->row(node); }
    /// Puts controls above the search field.
    void addHeading(QWidget* heading);

private:
    void refresh() override;
    void followSelection();

    ListingModel* m_model;
    TreeView* m_tree;
    QLineEdit* m_text;
    Producer m_producer; ///< until its rows have come
    ListingPtr m_listing = listingOf({});
};

/// The symbols of the input libraries and, after a build, of the wrappers.
class InventoryPane : public ListPane {
    Q_OBJECT

public:
    explicit InventoryPane(const Context& context);
    void setWrapperLibraries(const std::vector<std::string>& paths);

private:
    Producer producer() override;

    browse::OutlinePtr m_listed;
    std::vector<std::string> m_wrappers;
};

class TypeMappingsPane : public ListPane {
    Q_OBJECT

public:
    explicit TypeMappingsPane(const Context& context);

private:
    Producer producer() override;

    SnapshotPtr m_listed;
};

/// The APIs that name a type. They stay listed while the selection moves among them.
class UsagesPane : public ListPane {
    Q_OBJECT

public:
    explicit UsagesPane(const Context& context);
    /// For a member, lists the usages of its type.
    void listForSelection();

private:
    Producer producer() override;

    std::string m_type;
    Label* m_heading;
};

} // namespace martlet::explorer
