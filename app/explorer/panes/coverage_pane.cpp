#include "panes/coverage_pane.h"

#include "items/cell_delegate.h"
#include "items/listings.h"
#include "items/tree_view.h"
#include "widgets/parts.h"

#include <QPainter>
#include <QSplitter>

namespace martlet::explorer {
namespace {

struct Coverage {
    ListingPtr types;
    std::vector<browse::Reason> reasons;
};

} // namespace

/// The share that is bound, one bar for the whole library, and its legend.
class CoveragePane::Chart : public QWidget {
public:
    Chart() { setFixedHeight(fontMetrics().height() * 4 + 44); }

    void setSummary(const Summary& summary) {
        m_summary = summary;
        setAccessibleDescription(ApiText::summary(summary));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const int line = fontMetrics().height();
        QRect row(12, 10, width() - 24, line * 2);
        QFont large = font();
        large.setBold(true);
        large.setPointSizeF(large.pointSizeF() * 1.4);
        painter.setFont(large);
        // Rounded down, so that 100% means all.
        const int percent = m_summary.total == 0 ? 0 : static_cast<int>(100LL * m_summary.bound / m_summary.total);
        painter.drawText(row, Qt::AlignVCenter,
                         CoveragePane::tr("%L1% of %L2 APIs are bound").arg(percent).arg(m_summary.total));
        painter.setFont(font());
        row = QRect(row.x(), row.bottom() + 6, row.width(), line);
        drawBar(painter, row, m_summary, m_summary.total);
        row.translate(0, line + 10);
        for (const auto& [status, count] :
             {std::pair(Status::Bound, m_summary.bound), std::pair(Status::Skipped, m_summary.skipped),
              std::pair(Status::Excluded, m_summary.excluded)}) {
            Cell badge = ApiText::badge(status);
            badge.text = QString("%L1 %2").arg(count).arg(badge.text);
            drawBadge(painter, row, badge);
            row.setLeft(row.x() + fontMetrics().horizontalAdvance(badge.text) + 16);
        }
    }

private:
    Summary m_summary;
};

CoveragePane::CoveragePane(const Context& context)
    : Pane(context, Follows::Project), m_chart(named(new Chart, "chart", tr("Coverage"))),
      m_types(new ListingModel({tr("Module and type"), tr("Bound"), {}}, this)),
      m_reasonModel(new ListingModel({tr("Why APIs are missing"), tr("APIs"), {}}, this)) {
    auto* types = new TreeView(m_types, "coverageByType", tr("Coverage by module and type"), {0, 12, 26});
    auto* reasons = new TreeView(m_reasonModel, "reasons", tr("Why APIs are missing"), {0, 12, 26});
    reasons->flat()->setEmptyText(tr("Nothing is missing."));
    QSplitter* lists = splitter("coverageSplitter", Qt::Vertical, {{reasons, 40}, {types, 60}});
    stack(this, {m_chart, lists}, lists);
    setFocusProxy(reasons);

    const auto pickReason = [this](int node) { Q_EMIT reasonPicked(m_reasons[node]); };
    connect(reasons, &TreeView::picked, this, pickReason);
    connect(reasons, &TreeView::chosen, this, pickReason);
    connect(types, &TreeView::picked, this, [this](int node) { navigator().select(m_types->row(node).api); });
    connect(types, &TreeView::chosen, this, [this](int node) { navigator().jump(m_types->row(node).api); });
}

void CoveragePane::refresh() {
    m_chart->setSummary(snapshot()->survey.summary);
    const auto work = [shown = snapshot()](const Job&) {
        return Coverage{listingOf(coverageRows(shown->survey)), browse::reasonsOf(shown->survey)};
    };
    lane().run(work, [this](const Coverage& coverage) {
        m_reasons = coverage.reasons;
        m_types->setListing(coverage.types);
        m_reasonModel->setListing(listingOf(reasonRows(m_reasons)));
    });
}

} // namespace martlet::explorer
