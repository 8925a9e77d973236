#include "panes/rules_pane.h"

#include "items/listings.h"
#include "items/tree_view.h"
#include "support/qt_text.h"
#include "widgets/dialogs.h"
#include "widgets/parts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

#include <map>

namespace martlet::explorer {

RulesPane::RulesPane(const Context& context)
    : Pane(context, Follows::Project),
      m_model(new ListingModel({tr("Pattern"), tr("Effect"), tr("Matches"), tr("Note")}, this)),
      m_table(new TreeView(m_model, "rules", tr("Rules"), {34, 20, 11, 0})), m_edit(button("editRule", tr("Edit…"))),
      m_remove(button("removeRule", tr("Remove"))), m_removeDead(button("removeDeadRules", tr("Remove Dead Rules"))) {
    QPushButton* add = button("addRule", tr("Add…"));
    m_table->flat()->setEmptyText(tr("There are no rules yet. Unticking or renaming an API makes one."));
    stack(this, {strip({add, m_edit, m_remove, nullptr, m_removeDead}), m_table}, m_table);
    setFocusProxy(m_table);

    const auto editRow = [this](int row) { editRule(m_shown->project.rules[row]); };
    const auto removeSelected = [this] { removeRules(m_table->selectedNodes()); };
    connect(add, &QPushButton::clicked, this, [this] { editRule(std::nullopt); });
    connect(m_edit, &QPushButton::clicked, this, [this, editRow] { editRow(m_table->selectedNodes().front()); });
    connect(m_table, &TreeView::chosen, this, editRow);
    connect(m_remove, &QPushButton::clicked, this, removeSelected);
    new QShortcut(QKeySequence::Delete, m_table, this, removeSelected, Qt::WidgetShortcut);
    connect(m_removeDead, &QPushButton::clicked, this, [this] { removeRules(deadRows()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RulesPane::enableButtons);
    connect(m_table, &TreeView::picked, this, [this](int row) {
        if (snapshot()->survey.nodeOf(m_model->row(row).api) != Forest::root)
            navigator().select(m_model->row(row).api);
    });
}

void RulesPane::refresh() {
    m_shown = snapshot();
    m_model->setListing(listingOf(ruleRows(m_shown->project, *m_shown->survey.binding)));
    enableButtons();
}

void RulesPane::enableButtons() {
    const std::size_t selected = m_table->selectedNodes().size();
    m_edit->setEnabled(selected == 1);
    m_remove->setEnabled(selected > 0);
    m_removeDead->setEnabled(!deadRows().empty());
}

std::vector<int> RulesPane::deadRows() const {
    const std::vector<int>& counts = matchCountsOf(*m_shown->survey.binding);
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(counts); ++row) {
        if (counts[row] == 0)
            rows.push_back(row);
    }
    return rows;
}

void RulesPane::editRule(const std::optional<Rule>& original) {
    const Rule start = original.value_or(Rule{.include = false});
    const QString title = original ? tr("Edit Rule") : tr("Add Rule");
    auto* form = new Form(this, "ruleForm", title);
    const QLineEdit* match =
        form->addLine("match", tr("Pattern"), toQt(start.match), tr("An id, where * matches within one segment"));
    auto* include = named(new QComboBox, "include", tr("Effect"));
    include->addItem(tr("Neither include nor exclude"));
    include->addItem(tr("Include"), true);
    include->addItem(tr("Exclude"), false);
    include->setCurrentIndex(start.include ? include->findData(*start.include) : 0);
    connect(include, &QComboBox::currentIndexChanged, form, &Form::check);
    form->addRow(include->accessibleName(), include);
    const QLineEdit* name = form->addLine("name", tr("C# name"), toQt(start.name));
    const QLineEdit* space = form->addLine("namespace", tr("Namespace"), toQt(start.csharpNamespace));
    const QLineEdit* note = form->addLine("note", tr("Note"), toQt(start.note));

    const auto entered = [=] {
        const QVariant included = include->currentData();
        return Rule{match->text().trimmed().toStdString(),
                    included.isValid() ? std::optional(included.toBool()) : std::nullopt, name->text().toStdString(),
                    space->text().toStdString(), note->text().toStdString()};
    };
    const auto findProblem = [entered] {
        const Rule rule = entered();
        if (rule.match.empty())
            return tr("A rule needs a pattern.");
        if (ApiText::effect(rule).isEmpty())
            return tr("A rule needs an effect, a name or a namespace.");
        return rule.csharpNamespace.empty() ? QString() : toQt(namespaceProblem(rule.csharpNamespace));
    };
    form->run(findProblem, [=, this] {
        session().edit(title, [original, rule = entered()](const Snapshot& snapshot) {
            Project project = snapshot.project;
            const auto place = std::ranges::find_if(
                project.rules, [&](const Rule& old) { return original && browse::haveSameContent(old, *original); });
            (place == project.rules.end() ? project.rules.emplace_back() : *place) = rule;
            return project;
        });
    });
}

void RulesPane::removeRules(const std::vector<int>& rows) {
    std::multimap<std::string, Rule> unwanted;
    for (const int row : rows)
        unwanted.emplace(m_shown->project.rules[row].match, m_shown->project.rules[row]);
    session().edit(tr("Remove Rules"), [unwanted](const Snapshot& snapshot) {
        Project project = snapshot.project;
        std::erase_if(project.rules, [&](const Rule& rule) {
            const auto [first, last] = unwanted.equal_range(rule.match);
            return std::any_of(first, last,
                               [&](const auto& entry) { return browse::haveSameContent(entry.second, rule); });
        });
        return project;
    });
}

} // namespace martlet::explorer
