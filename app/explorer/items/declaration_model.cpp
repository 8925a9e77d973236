#include "items/declaration_model.h"

#include "items/listings.h"
#include "support/qt_text.h"

namespace martlet::explorer {

DeclarationModel::DeclarationModel(QObject* parent) : TreeModel({"Swift", "C#", tr("Bound")}, parent) {}

void DeclarationModel::setSnapshot(const SnapshotPtr& snapshot, std::shared_ptr<const Forest> shape) {
    const browse::OutlinePtr& outline = snapshot->survey.outline;
    if (!shape)
        shape = {outline, &outline->forest};
    present(std::move(shape), m_snapshot && survey().outline == outline, [&] { m_snapshot = snapshot; });
}

Qt::CheckState DeclarationModel::checkStateOf(int node) const {
    const Summary& tally = survey().tallies[node];
    if (tally.excluded == 0)
        return Qt::Checked;
    const bool isItselfWanted = survey().decl(node).isApi && survey().verdict(node).status != Status::Excluded;
    return tally.bound > 0 || isItselfWanted ? Qt::PartiallyChecked : Qt::Unchecked;
}

Cell DeclarationModel::cellOf(int node, int column) const {
    const bool isMissing = survey().isMissing(node);
    if (column == SwiftColumn)
        return {readable(survey().api(node).title), isMissing ? Tone::Muted : Tone::Plain};
    if (column == CSharpColumn)
        return isMissing ? Cell() : csharpCellOf(node);
    if (isMissing)
        return ApiText::badge(survey().verdict(node).status);
    if (survey().forest().childrenOf(node).empty())
        return {QStringLiteral("✓"), Tone::Good};
    const Summary& tally = survey().tallies[node];
    return {QString("%L1/%L2").arg(tally.bound).arg(tally.total), tally.skipped > 0 ? Tone::Warning : Tone::Muted};
}

Cell DeclarationModel::csharpCellOf(int node) const {
    if (const std::string_view name = browse::csharpNameOf(survey(), node); !name.empty())
        return {toQt(name)};
    const Decl& decl = survey().decl(node);
    if (decl.kind == DeclKind::Initializer)
        return {tr("constructor"), Tone::Muted};
    if (decl.kind == DeclKind::Subscript)
        return {tr("indexer"), Tone::Muted};
    return {decl.isOperator ? tr("operator") : QString(), Tone::Muted};
}

QString DeclarationModel::problemWith(int node, const QString& text) const {
    if (text.isEmpty() || text == cellOf(node, CSharpColumn).text)
        return {};
    if (survey().decl(node).kind == DeclKind::Module)
        return toQt(namespaceProblem(text.toStdString()));
    return toQt(nameProblem(*survey().binding, survey().api(node).decl, text.toStdString()));
}

Qt::ItemFlags DeclarationModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = TreeModel::flags(index);
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() == SwiftColumn);
    flags.setFlag(Qt::ItemIsEditable,
                  index.column() == CSharpColumn && !browse::csharpNameOf(survey(), nodeAt(index)).empty());
    return flags;
}

QVariant DeclarationModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::CheckStateRole && index.column() == SwiftColumn)
        return static_cast<int>(checkStateOf(nodeAt(index)));
    return TreeModel::data(index, role);
}

bool DeclarationModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::CheckStateRole && index.column() == SwiftColumn) {
        Q_EMIT ticked(nodeAt(index), value.toInt() == Qt::Checked);
        return true;
    }
    if (role != Qt::EditRole || index.column() != CSharpColumn || value == data(index, role))
        return false;
    Q_EMIT renamed(nodeAt(index), value.toString());
    return true;
}

} // namespace martlet::explorer
