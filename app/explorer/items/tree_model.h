#pragma once

#include "facade/browse.h"
#include "widgets/theme.h"

#include <QAbstractItemModel>

namespace martlet::explorer {

using browse::Forest;

struct Cell {
    QString text;
    Tone tone = Tone::Plain;
    bool isBadge = false;
};

/// A stacked bar, as long as its total's share of `scale`.
struct Bar {
    Summary tally;
    int scale = 0;
};

/// The adapter from a Forest to Qt's item views, and all that TreeView needs to know about a node.
class TreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    TreeModel(QStringList headers, QObject* parent);

    const Forest& forest() const { return *m_forest; }
    static int nodeAt(const QModelIndex& index);
    /// Invalid for a node that is not shown.
    QModelIndex indexOf(int node, int column = 0) const;

    virtual Cell cellOf(int node, int column) const = 0;
    /// The kind, for iconOfKind. Empty for no icon.
    virtual std::string_view kindOf(int node) const = 0;
    /// The id of the API that the node stands for, if any.
    virtual std::string_view apiOf(int node) const = 0;
    /// The full text, for the tool tip and the clipboard.
    virtual std::string detailOf(int node) const = 0;
    /// Tells the same thing again after a reload.
    virtual std::size_t keyOf(int node) const = 0;
    virtual std::optional<Bar> barOf(int /*node*/, int /*column*/) const { return std::nullopt; }
    /// Why an edit cannot be accepted. Empty if it can.
    virtual QString problemWith(int /*node*/, const QString& /*text*/) const { return {}; }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    /// Calls `swap` to put new values in place. Views keep their state if the nodes and the shape are the same.
    void present(std::shared_ptr<const Forest> forest, bool hasSameNodes, const std::function<void()>& swap);

private:
    QStringList m_headers;
    std::shared_ptr<const Forest> m_forest = std::make_shared<const Forest>();
};

/// One line of a read-only tree.
struct Row {
    std::vector<Cell> cells;
    std::string detail; ///< also what a search looks in
    std::string kind;
    std::string api;
    int parent = Forest::root;
    Bar bar; ///< fills the last column, if it has a scale
};

/// Rows as a worker hands them over.
struct Listing {
    std::vector<Row> rows;
    std::vector<std::size_t> keys;
    Forest forest;
};
using ListingPtr = std::shared_ptr<const Listing>;
ListingPtr listingOf(std::vector<Row> rows);

class ListingModel : public TreeModel {
public:
    using TreeModel::TreeModel;

    /// `shape` hides some of the rows; null shows all.
    void setListing(const ListingPtr& listing, std::shared_ptr<const Forest> shape = nullptr);
    const Row& row(int node) const { return m_listing->rows[node]; }

    Cell cellOf(int node, int column) const override;
    std::string_view kindOf(int node) const override { return row(node).kind; }
    std::string_view apiOf(int node) const override { return row(node).api; }
    std::string detailOf(int node) const override { return row(node).detail; }
    std::size_t keyOf(int node) const override { return m_listing->keys[node]; }
    std::optional<Bar> barOf(int node, int column) const override;

private:
    ListingPtr m_listing = listingOf({});
};

} // namespace martlet::explorer
