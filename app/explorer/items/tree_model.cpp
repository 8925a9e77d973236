#include "items/tree_model.h"

#include "state/lane.h"
#include "support/qt_text.h"
#include "widgets/icons.h"

#include <QColor>
#include <QIcon>

namespace martlet::explorer {

TreeModel::TreeModel(QStringList headers, QObject* parent)
    : QAbstractItemModel(parent), m_headers(std::move(headers)) {}

int TreeModel::nodeAt(const QModelIndex& index) {
    return index.isValid() ? static_cast<int>(index.internalId()) : Forest::root;
}

QModelIndex TreeModel::indexOf(int node, int column) const {
    return m_forest->shows(node) ? createIndex(m_forest->rowOf(node), column, static_cast<quintptr>(node))
                                 : QModelIndex();
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOf(m_forest->childrenOf(nodeAt(parent))[row], column) : QModelIndex();
}

QModelIndex TreeModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(m_forest->parentOf(nodeAt(child))) : QModelIndex();
}

int TreeModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(m_forest->childrenOf(nodeAt(parent)).size());
}

int TreeModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(m_headers.size());
}

QVariant TreeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int node = nodeAt(index);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return cellOf(node, index.column()).text;
    case Qt::ForegroundRole:
        return colorOf(cellOf(node, index.column()).tone);
    case Qt::DecorationRole:
        return index.column() == 0 && !kindOf(node).empty() ? QVariant(iconOfKind(kindOf(node))) : QVariant();
    case Qt::ToolTipRole:
        // Tool tips have no plain mode: they guess whether a text is markup.
        return QString("<p style='white-space:pre-wrap'>%1</p>").arg(toQt(detailOf(node)).toHtmlEscaped());
    case Qt::AccessibleDescriptionRole:
        return toQt(kindOf(node));
    default:
        return {};
    }
}

QVariant TreeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(m_headers.value(section)) : QVariant();
}

void TreeModel::present(std::shared_ptr<const Forest> forest, bool hasSameNodes, const std::function<void()>& swap) {
    const bool staysPut = hasSameNodes && (forest == m_forest || *forest == *m_forest);
    // dataChanged covers one parent's children, so it would take thousands of signals.
    if (staysPut)
        Q_EMIT layoutAboutToBeChanged();
    else
        beginResetModel();
    m_forest = std::move(forest);
    swap();
    if (staysPut)
        Q_EMIT layoutChanged();
    else
        endResetModel();
}

ListingPtr listingOf(std::vector<Row> rows) {
    Listing listing{std::move(rows)};
    std::vector<int> parents;
    for (const Row& row : listing.rows) {
        parents.push_back(row.parent);
        listing.keys.push_back(
            qHash(QByteArrayView(row.detail), row.parent == Forest::root ? 0 : listing.keys[row.parent]));
    }
    listing.forest = Forest(parents);
    return freedInBackground(std::make_shared<const Listing>(std::move(listing)));
}

void ListingModel::setListing(const ListingPtr& listing, std::shared_ptr<const Forest> shape) {
    if (!shape)
        shape = {listing, &listing->forest};
    present(std::move(shape), listing->keys == m_listing->keys, [&] { m_listing = listing; });
}

Cell ListingModel::cellOf(int node, int column) const {
    return column < std::ssize(row(node).cells) ? row(node).cells[column] : Cell();
}

std::optional<Bar> ListingModel::barOf(int node, int column) const {
    if (row(node).bar.scale == 0 || column != columnCount({}) - 1)
        return std::nullopt;
    return row(node).bar;
}

} // namespace martlet::explorer
