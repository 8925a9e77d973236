#include "panes/curation.h"

#include "items/listings.h"
#include "items/tree_view.h"
#include "support/qt_text.h"
#include "widgets/dialogs.h"

#include <QLineEdit>

namespace martlet::explorer {
namespace {

struct CurationText {
    Q_DECLARE_TR_FUNCTIONS(martlet::explorer::CurationText)
};

std::vector<int> nodesOf(const browse::Survey& survey, const std::vector<std::string>& ids) {
    std::vector<int> nodes;
    for (const std::string& id : ids) {
        if (const int node = survey.nodeOf(id); node != Forest::root)
            nodes.push_back(node);
    }
    return nodes;
}

void confirmLoss(QWidget* parent, const browse::Survey& after, const std::vector<int>& lost, const Answer& answer) {
    auto* model =
        new ListingModel({CurationText::tr("API"), CurationText::tr("Status"), CurationText::tr("Reason")}, parent);
    auto* view = new TreeView(model, "takenAlong", CurationText::tr("APIs that are taken along"), {38, 12, 0});
    model->setParent(view);
    model->setListing(listingOf(apiRows(after, lost)));
    view->flat()->hideColumn(1);
    view->setFrameShape(QFrame::StyledPanel);
    view->setMinimumWidth(680);
    ask(parent, {"confirmExclusion",
                 CurationText::tr("Other APIs need what you are excluding"),
                 CurationText::tr("These would be excluded too (%L1):").arg(lost.size()),
                 view,
                 {{"exclude", CurationText::tr("Exclude Them Too"), [answer] { answer(true); }},
                  {"cancel", CurationText::tr("Cancel"), [answer] { answer(false); }}}});
}

void setNameOrNamespace(Session& session, const QString& label, const std::string& id, const QString& text,
                        bool isNamespace) {
    session.edit(label, [id, isNamespace, name = text.toStdString()](const Snapshot& snapshot) {
        const browse::Survey& survey = snapshot.survey;
        const int node = survey.nodeOf(id);
        if (node == Forest::root)
            return snapshot.project;
        return isNamespace || survey.decl(node).kind == DeclKind::Module
                   ? withNamespace(*survey.binding, survey.api(node).decl, name)
                   : withName(*survey.binding, survey.api(node).decl, name);
    });
}

} // namespace

void setIncluded(Session& session, QWidget* parent, const std::vector<std::string>& ids, bool isIncluded) {
    const auto change = [ids, isIncluded](const Snapshot& snapshot) {
        std::vector<DeclId> apis;
        for (const int node : nodesOf(snapshot.survey, ids))
            apis.push_back(snapshot.survey.api(node).decl);
        return withIncluded(*snapshot.survey.binding, apis, isIncluded);
    };
    const auto review = [ids, parent](const Snapshot& before, const Snapshot& after, const Answer& answer) {
        const std::vector<int> lost = browse::takenAlong(before.survey, after.survey, nodesOf(before.survey, ids));
        if (lost.empty())
            answer(true);
        else
            confirmLoss(parent, after.survey, lost, answer);
    };
    session.edit(isIncluded ? CurationText::tr("Include") : CurationText::tr("Exclude"), change,
                 isIncluded ? Session::Review() : review);
}

void rename(Session& session, const std::string& id, const QString& name) {
    setNameOrNamespace(session, CurationText::tr("Rename"), id, name, false);
}

void askForNamespace(Session& session, QWidget* parent, const std::string& id) {
    const browse::Survey& survey = session.snapshot()->survey;
    const QString title = CurationText::tr("Move to Namespace");
    auto* form = new Form(parent, "namespaceForm", title);
    const QLineEdit* name = form->addLine("namespace", CurationText::tr("Namespace"),
                                          toQt(browse::csharpNamespaceOf(survey, survey.nodeOf(id))),
                                          CurationText::tr("Empty for the default"));
    form->run(
        [name] { return name->text().isEmpty() ? QString() : toQt(namespaceProblem(name->text().toStdString())); },
        [&session, title, id, name] { setNameOrNamespace(session, title, id, name->text(), true); });
}

} // namespace martlet::explorer
