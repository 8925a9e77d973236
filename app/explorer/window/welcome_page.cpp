#include "window/welcome_page.h"

#include "items/tree_model.h"
#include "items/tree_view.h"
#include "panes/actions.h"
#include "state/preferences.h"
#include "widgets/icons.h"
#include "widgets/parts.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace martlet::explorer {

WelcomePage::WelcomePage(const Actions& actions) : m_model(new ListingModel({tr("Recent"), tr("Folder")}, this)) {
    auto* logo = new Label;
    logo->setPixmap(iconNamed("martlet").pixmap(84));
    auto* hint = (new Label(tr("Open or drop a project file, a Swift package, a folder of sources, a framework, a "
                               ".swiftinterface or a library."),
                            Tone::Muted))
                     ->wrapped();
    hint->setAlignment(Qt::AlignCenter);
    auto* recent = new TreeView(m_model, "recent", tr("Recent"), {30, 0});
    recent->flat()->setFrameShape(QFrame::StyledPanel);
    recent->setSelectionMode(TreeView::SingleSelection);
    recent->setTextElideMode(Qt::ElideMiddle);
    recent->setMaximumHeight(recent->fontMetrics().height() * 17);
    m_list = recent;
    QPushButton* sample = buttonFor(actions.openSample);
    sample->setDefault(true);

    auto* column = new QWidget;
    column->setFixedWidth(fontMetrics().horizontalAdvance('n') * 76);
    auto* lines = new QVBoxLayout(column);
    lines->setSpacing(10);
    for (Label* label : {logo, (new Label("Martlet"))->bold(2.4), new Label(tr("Use Swift libraries from .NET."))})
        lines->addWidget(label, 0, Qt::AlignHCenter);
    lines->addSpacing(14);
    lines->addWidget(strip({nullptr, sample, buttonFor(actions.openFile), buttonFor(actions.openFolder), nullptr}));
    lines->addWidget(hint);
    lines->addSpacing(14);
    lines->addWidget(recent);
    auto* page = new QVBoxLayout(this);
    page->addStretch(2);
    page->addWidget(column, 0, Qt::AlignHCenter);
    page->addStretch(3);
    setFocusProxy(sample);

    connect(recent, &TreeView::chosen, this, [this](int node) { Q_EMIT recentChosen(m_recent[node]); });
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    m_recent = recentProjects();
    std::vector<Row> rows;
    for (const QStringList& paths : std::as_const(m_recent)) {
        const QFileInfo first(paths.front());
        rows.push_back({{{first.fileName()}, {QDir::toNativeSeparators(first.path()), Tone::Muted}},
                        paths.join('\n').toStdString(),
                        first.isDir() ? "folder" : "file"});
    }
    m_list->setVisible(!rows.empty());
    m_model->setListing(listingOf(std::move(rows)));
}

} // namespace martlet::explorer
