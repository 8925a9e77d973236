#include "panes/code_pane.h"

#include "items/cell_delegate.h"
#include "items/listings.h"
#include "items/tree_view.h"
#include "model/provided.h"
#include "support/qt_text.h"
#include "widgets/code_view.h"
#include "widgets/icons.h"
#include "widgets/parts.h"

#include <QEvent>
#include <QGridLayout>
#include <QPainter>
#include <QSplitter>

namespace martlet::explorer {
namespace {

constexpr int headingIconSize = 28;

void retitle(CodeView* view, const QString& title) {
    view->setAccessibleName(title);
    view->parentWidget()->findChild<QLabel*>()->setText(title);
}

} // namespace

class ApiHeading::Badge : public QWidget {
public:
    void setCell(const Cell& cell) {
        m_cell = cell;
        setAccessibleName(cell.text);
        setFixedSize(cell.isBadge ? fontMetrics().horizontalAdvance(cell.text) + 14 : 0, fontMetrics().height() + 4);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawBadge(painter, rect(), m_cell);
    }

private:
    Cell m_cell;
};

ApiHeading::ApiHeading(const Context& context)
    : Pane(context, Follows::ProjectAndSelection), m_icon(new Label), m_title((new Label)->bold(1.15)),
      m_outcome(new Label({}, Tone::Muted)), m_badge(new Badge) {
    m_title->setObjectName("apiTitle");
    m_outcome->setObjectName("apiOutcome");
    m_icon->setFixedSize(headingIconSize, headingIconSize);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 12, 4);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(1);
    grid->addWidget(m_icon, 0, 0, 2, 1);
    grid->addWidget(m_title, 0, 1);
    grid->addWidget(m_badge, 0, 2);
    grid->addWidget(m_outcome, 1, 1, 1, 3);
    grid->setColumnStretch(3, 1);
}

void ApiHeading::refresh() {
    const browse::Survey& survey = snapshot()->survey;
    const int node = selectedNode();
    m_badge->setCell(node != Forest::root && survey.decl(node).isApi ? ApiText::badge(survey.verdict(node).status)
                                                                     : Cell());
    m_icon->setPixmap(iconOfKind(node == Forest::root ? "module" : survey.api(node).kind).pixmap(headingIconSize));
    if (node == Forest::root) {
        m_title->setText(session().name());
        m_outcome->setText(tr("No API is selected."));
        return;
    }
    m_title->setText(readable(survey.decl(node).id));
    m_outcome->setText(ApiText::kind(survey.api(node).kind) + (survey.isMissing(node) ? "  ·  " : "  →  ") +
                       ApiText::outcome(survey, node).section('\n', 0, 0));
}

void ApiHeading::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        invalidate(); // the icon was drawn in the old colours
}

CodePane::CodePane(const Context& context)
    : Pane(context, Follows::ProjectAndSelection), m_swift(new CodeView("swift", tr("Swift declaration"))),
      m_wrapper(new CodeView("wrapper", tr("Swift wrapper"))), m_csharp(new CodeView("csharp", "C#")),
      m_causes(new ListingModel({tr("API"), tr("Status"), tr("Reason")}, this)) {
    m_swift->setLineWrapMode(CodeView::WidgetWidth);
    auto* causes = new TreeView(m_causes, "causes", tr("Why is this missing?"), {32, 13, 0});
    auto* rootCause = (new Label)->wrapped();
    rootCause->setObjectName("rootCause");
    rootCause->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* explanation = new QWidget;
    stack(explanation, {strip({rootCause}), causes->flat()}, causes);
    m_missingPart = titled(causes->accessibleName(), explanation);
    m_generatedPart = splitter(
        "generatedSplitter", Qt::Vertical,
        {{titled(m_csharp->accessibleName(), m_csharp), 58}, {titled(m_wrapper->accessibleName(), m_wrapper), 42}});
    auto* below = new QWidget;
    stack(below, {m_generatedPart, m_missingPart}, nullptr);
    m_missingPart->hide();
    QSplitter* whole =
        splitter("codeSplitter", Qt::Vertical, {{titled(m_swift->accessibleName(), m_swift), 21}, {below, 79}});
    stack(this, {whole}, whole);
    setFocusProxy(m_swift);

    connect(causes, &TreeView::chosen, this, [this](int node) { navigator().jump(m_causes->row(node).api); });
    connect(m_causes, &ListingModel::modelReset, this, [this, rootCause] {
        const int last = m_causes->forest().size() - 1;
        rootCause->setText(last < 0 ? QString()
                                    : tr("The root cause is at %1: %2")
                                          .arg(m_causes->cellOf(last, 0).text, m_causes->cellOf(last, 2).text));
    });
}

void CodePane::refresh() {
    const SnapshotPtr& shown = snapshot();
    const int node = selectedNode();
    const auto work = [shown, node](const Job&) {
        return node == Forest::root ? Preview() : preview(*shown->survey.binding, shown->survey.api(node).decl);
    };
    lane().run(work, [this, shown, node](const Preview& code) {
        const browse::Survey& survey = shown->survey;
        const bool missing = survey.isMissing(node);
        m_generatedPart->setVisible(!missing);
        m_missingPart->setVisible(missing);
        m_causes->setListing(listingOf(missing ? apiRows(survey, browse::causesOf(survey, node)) : std::vector<Row>()));
        m_wrapper->setPlaceholderText(code.csharp.empty() ? QString() : tr("This needs no wrapper."));
        const bool isProvided = node != Forest::root && survey.decl(node).provided;
        const bool isC = isProvided && asC(survey.decl(node)) != nullptr;
        retitle(m_swift, isProvided ? tr("C or Objective-C declaration") : tr("Swift declaration"));
        retitle(m_wrapper, isC ? tr("C shim") : tr("Swift wrapper"));
        m_swift->setCode(toQt(code.swift), isProvided ? "code.m" : "code.swift");
        m_wrapper->setCode(toQt(code.wrapper), isC ? "code.c" : "code.swift");
        m_csharp->setCode(toQt(code.csharp), "code.cs");
    });
}

PipelinePane::PipelinePane(const Context& context)
    : Pane(context, Follows::ProjectAndSelection), m_state(new CodeView("stageState", tr("State after the stage"))) {
    std::vector<Row> rows;
    for (const std::string& stage : stageNames())
        rows.push_back({{{toQt(stage)}}, stage});
    m_stage = rows.front().detail;
    auto* model = new ListingModel({tr("Stage")}, this);
    auto* stages = new TreeView(model, "stages", tr("Stages"), {0});
    model->setListing(listingOf(std::move(rows)));
    stages->flat()->reveal(0);
    m_state->setLineWrapMode(CodeView::WidgetWidth);
    QSplitter* whole =
        splitter("pipelineSplitter", Qt::Horizontal,
                 {{titled(stages->accessibleName(), stages), 22}, {titled(m_state->accessibleName(), m_state), 78}});
    stack(this, {whole}, whole);
    setFocusProxy(stages);
    connect(stages, &TreeView::picked, this, [this, model](int node) {
        m_stage = model->row(node).detail;
        invalidate();
    });
}

void PipelinePane::refresh() {
    const auto work = [shown = snapshot(), node = selectedNode(), stage = m_stage](const Job&) -> std::string {
        if (node == Forest::root)
            return {};
        const Result<std::string> state = dump(*shown->survey.binding, stage, shown->survey.api(node).decl);
        return state.value.value_or(state.errors.empty() ? "" : format(state.errors.front()));
    };
    lane().run(work, [this](const std::string& state) { m_state->setCode(toQt(state)); });
}

} // namespace martlet::explorer
