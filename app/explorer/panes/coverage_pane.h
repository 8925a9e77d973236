#pragma once

#include "panes/pane.h"

namespace martlet::explorer {

class ListingModel;

/// How much is bound, where the rest is, and why.
class CoveragePane : public Pane {
    Q_OBJECT

public:
    explicit CoveragePane(const Context& context);

Q_SIGNALS:
    void reasonPicked(const martlet::browse::Reason& reason);

private:
    class Chart;

    void refresh() override;

    Chart* m_chart;
    ListingModel* m_types;
    ListingModel* m_reasonModel;
    std::vector<browse::Reason> m_reasons;
};

} // namespace martlet::explorer
