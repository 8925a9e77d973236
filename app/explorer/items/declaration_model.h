#pragma once

#include "items/tree_model.h"
#include "state/session.h"

namespace martlet::explorer {

/// The tree of APIs. It changes nothing itself: ticks and new names leave it as signals.
class DeclarationModel : public TreeModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { SwiftColumn, CSharpColumn, StatusColumn };

    explicit DeclarationModel(QObject* parent);

    const browse::Survey& survey() const { return m_snapshot->survey; }
    /// `shape` hides some of the APIs; null shows all.
    void setSnapshot(const SnapshotPtr& snapshot, std::shared_ptr<const Forest> shape = nullptr);
    Qt::CheckState checkStateOf(int node) const;

    Cell cellOf(int node, int column) const override;
    std::string_view kindOf(int node) const override { return survey().api(node).kind; }
    std::string_view apiOf(int node) const override { return survey().decl(node).id; }
    std::string detailOf(int node) const override { return survey().decl(node).id; }
    std::size_t keyOf(int node) const override { return std::hash<std::string_view>()(apiOf(node)); }
    QString problemWith(int node, const QString& text) const override;

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void ticked(int node, bool isIncluded);
    void renamed(int node, const QString& name);

private:
    Cell csharpCellOf(int node) const;

    SnapshotPtr m_snapshot;
};

} // namespace martlet::explorer
