#include "panes/list_pane.h"

#include "items/listings.h"
#include "items/tree_view.h"
#include "panes/actions.h"
#include "support/qt_text.h"
#include "widgets/parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace martlet::explorer {
namespace {

struct Listed {
    ListingPtr listing;
    std::shared_ptr<const Forest> shape;
};

std::shared_ptr<const Forest> shapeFor(const Listing& listing, const std::string& text) {
    if (text.empty())
        return nullptr;
    const browse::SearchWords words(text);
    std::vector<int> matches;
    for (int node = 0; node < listing.forest.size(); ++node) {
        if (words.areIn(listing.rows[node].detail))
            matches.push_back(node);
    }
    return std::make_shared<const Forest>(listing.forest.showing(matches));
}

} // namespace

ListPane::ListPane(const Context& context, const Look& look)
    : Pane(context, Follows::Project), m_model(new ListingModel(look.headers, this)),
      m_tree(new TreeView(m_model, look.name, look.title, look.widths)), m_text(searchField("search", tr("Search"))) {
    stack(this, {strip({m_text}), m_tree}, m_tree);
    setFocusProxy(m_tree);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addAction(actions().copy);
    connect(m_text, &QLineEdit::textChanged, this, &Pane::invalidate);
    connect(m_tree, &TreeView::picked, this, [this](int node) { navigator().select(m_model->row(node).api); });
    connect(m_tree, &TreeView::chosen, this, [this](int node) { navigator().jump(m_model->row(node).api); });
    connect(&navigator(), &Navigator::moved, this, [this] {
        if (isVisible())
            followSelection();
        else
            invalidate();
    });
}

void ListPane::addHeading(QWidget* heading) {
    static_cast<QBoxLayout*>(layout())->insertWidget(0, heading);
}

void ListPane::followSelection() {
    const browse::Survey& survey = snapshot()->survey;
    std::vector<std::string> ids;
    if (!navigator().current().empty())
        ids.push_back(navigator().current());
    // A member that has no row is represented by its type.
    if (const int node = selectedNode(); node != Forest::root && survey.decl(node).owner)
        ids.push_back(survey.decl(survey.forest().parentOf(node)).id);
    m_tree->revealApi(ids);
}

void ListPane::refresh() {
    if (Producer fresh = producer())
        m_producer = std::move(fresh);
    const auto work = [produce = m_producer, known = m_listing,
                       text = m_text->text().trimmed().toStdString()](const Job&) {
        const ListingPtr listing = produce ? listingOf(produce()) : known;
        return Listed{listing, shapeFor(*listing, text)};
    };
    lane().run(work, [this](const Listed& listed) {
        m_producer = {};
        m_listing = listed.listing;
        m_tree->setFiltered(listed.shape != nullptr);
        m_model->setListing(listed.listing, listed.shape);
        followSelection();
    });
}

InventoryPane::InventoryPane(const Context& context)
    : ListPane(context, {"inventory", tr("Inventory"), {tr("Symbol"), tr("Kind")}, {0, 22}}) {
    tree()->setEmptyText(tr("No symbols."));
}

void InventoryPane::setWrapperLibraries(const std::vector<std::string>& paths) {
    m_wrappers = paths;
    m_listed.reset();
    invalidate();
}

ListPane::Producer InventoryPane::producer() {
    if (std::exchange(m_listed, snapshot()->survey.outline) == snapshot()->survey.outline)
        return {};
    return [library = m_listed->library, wrappers = m_wrappers] {
        std::vector<Row> rows;
        for (const Inventory& inventory : inventoriesOf(*library))
            addSymbolRows(rows, inventory, graphOf(*library));
        for (const std::string& path : wrappers) {
            const Result<Inventory> inventory = browse::wrapperInventory(path);
            if (inventory.value)
                addSymbolRows(rows, *inventory.value, graphOf(*library));
            std::ranges::move(diagnosticRows(inventory.errors), std::back_inserter(rows));
        }
        return rows;
    };
}

TypeMappingsPane::TypeMappingsPane(const Context& context)
    : ListPane(
          context,
          {"typeMappings", tr("Type mappings"), {"Swift", "C#", tr("Namespace"), tr("Language")}, {0, 17, 15, 11}}) {
    tree()->flat()->setEmptyText(tr("No types."));
}

ListPane::Producer TypeMappingsPane::producer() {
    if (std::exchange(m_listed, snapshot()) == snapshot())
        return {};
    return [listed = m_listed] { return typeMappingRows(listed->survey); };
}

UsagesPane::UsagesPane(const Context& context)
    : ListPane(context, {"usages", tr("Usages"), {tr("API"), tr("Status"), tr("C# name or reason")}, {42, 13, 0}}),
      m_heading((new Label)->bold()) {
    addHeading(strip({m_heading, buttonFor(actions().findUsages)}, m_heading));
    tree()->flat()->setEmptyText(tr("Select a type and choose Find Usages."));
}

void UsagesPane::listForSelection() {
    const browse::Survey& survey = snapshot()->survey;
    int node = selectedNode();
    while (node != Forest::root && !isNominal(survey.decl(node).kind))
        node = survey.forest().parentOf(node);
    if (node == Forest::root)
        return;
    m_type = survey.decl(node).id;
    m_heading->setText(tr("APIs that name %1").arg(toQt(m_type)));
    tree()->setEmptyText(tr("No usages."));
    invalidate();
}

ListPane::Producer UsagesPane::producer() {
    return [shown = snapshot(), type = snapshot()->survey.nodeOf(m_type)] {
        return type == Forest::root ? std::vector<Row>()
                                    : apiRows(shown->survey, browse::usagesOf(shown->survey, type));
    };
}

} // namespace martlet::explorer
