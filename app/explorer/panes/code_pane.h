#pragma once

#include "panes/pane.h"

namespace martlet::explorer {

class CodeView;
class Label;
class ListingModel;

/// Names the selected API and says what became of it.
class ApiHeading : public Pane {
    Q_OBJECT

public:
    explicit ApiHeading(const Context& context);

private:
    class Badge;

    void refresh() override;
    void changeEvent(QEvent* event) override;

    Label* m_icon;
    Label* m_title;
    Label* m_outcome;
    Badge* m_badge;
};

/// The selected API in Swift, as a wrapper and in C#, or else why it is missing.
class CodePane : public Pane {
    Q_OBJECT

public:
    explicit CodePane(const Context& context);

private:
    void refresh() override;

    CodeView* m_swift;
    CodeView* m_wrapper;
    CodeView* m_csharp;
    ListingModel* m_causes;
    QWidget* m_generatedPart;
    QWidget* m_missingPart;
};

/// The selected API after each of the engine's stages.
class PipelinePane : public Pane {
    Q_OBJECT

public:
    explicit PipelinePane(const Context& context);

private:
    void refresh() override;

    std::string m_stage;
    CodeView* m_state;
};

} // namespace martlet::explorer
