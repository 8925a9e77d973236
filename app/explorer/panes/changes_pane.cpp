#include "panes/changes_pane.h"

#include "items/listings.h"
#include "items/tree_view.h"
#include "panes/actions.h"
#include "state/paths.h"
#include "support/qt_text.h"
#include "widgets/code_view.h"
#include "widgets/dialogs.h"
#include "widgets/parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QPointer>
#include <QPushButton>

namespace martlet::explorer {
namespace {

std::vector<Row> differences(const Binding& older, const Binding& newer) {
    std::vector<Row> rows = changeRows(compare(older, newer));
    std::ranges::move(diagnosticRows(warningsOf(newer)), std::back_inserter(rows));
    return rows;
}

} // namespace

ChangesPane::ChangesPane(const Context& context)
    : ListPane(context, {"changes", tr("Changes"), {tr("API"), tr("Change"), tr("What it breaks in C#")}, {42, 13, 0}}),
      m_heading((new Label)->bold()), m_age(named(new QComboBox, "age", tr("Which version is older"))),
      m_diff(new CodeView("diff", tr("Both declarations"))) {
    m_age->addItems({tr("It is older"), tr("It is newer")});
    m_age->hide();
    addHeading(strip({m_heading, m_age, buttonFor(actions().compareWithFile), buttonFor(actions().compareWithFolder)},
                     m_heading));
    m_diff->setFixedHeight(m_diff->fontMetrics().height() * 10);
    layout()->addWidget(titled(m_diff->accessibleName(), m_diff));
    tree()->flat()->setEmptyText(tr("Choose another version of the library to compare this one with."));

    connect(tree(), &TreeView::picked, this,
            [this](int node) { m_diff->setCode(toQt(row(node).detail), "code.diff"); });
    connect(m_age, &QComboBox::currentIndexChanged, this, [this] {
        m_listed.reset();
        invalidate();
    });
    connect(&m_reader, &Lane::progressed, this,
            [this](const Progress& progress) { m_heading->setText(ApiText::progress(progress)); });
}

void ChangesPane::compareWith(const QStringList& paths) {
    m_reader.run([paths](const Job&) { return projectFor(toUtf8(paths)); },
                 [this](const Result<Project>& other) {
                     if (other.value)
                         read(*other.value);
                     else
                         fail(other.errors);
                 });
}

void ChangesPane::read(const Project& other) {
    const auto arrive = [this, other](const Result<LibraryPtr>& library) {
        if (!library.value) {
            fail(library.errors);
            return;
        }
        m_other = {other, freedInBackground(*library.value)};
        m_heading->setText(
            tr("Compared with %1")
                .arg(QFileInfo(toQt(other.inputs.empty() ? other.file : other.inputs.front())).fileName()));
        m_age->show();
        m_diff->setCode({});
        tree()->setEmptyText(tr("No differences."));
        m_listed.reset();
        invalidate();
    };
    const Project ruled = browse::underRulesOf(other, snapshot()->project);
    session().admit(ruled, [pane = QPointer(this), ruled, arrive](bool isAdmitted) {
        if (isAdmitted && pane)
            pane->m_reader.run([ruled](const Job& job) { return openLibrary(ruled, job); }, arrive);
    });
}

void ChangesPane::fail(const std::vector<Diagnostic>& errors) {
    m_heading->clear();
    showErrors(this, tr("The other version could not be opened"), errors);
}

ListPane::Producer ChangesPane::producer() {
    if (!m_other.library || std::exchange(m_listed, snapshot()) == snapshot())
        return {};
    return [own = m_listed, other = m_other, isOlder = m_age->currentIndex() == 0] {
        const Result<BindingPtr> binding = curate(other.library, browse::underRulesOf(other.project, own->project));
        if (!binding.value)
            return diagnosticRows(binding.errors);
        return isOlder ? differences(**binding.value, *own->survey.binding)
                       : differences(*own->survey.binding, **binding.value);
    };
}

} // namespace martlet::explorer
