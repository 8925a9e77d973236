#include "interop/review.h"

#include "interop/session.h"
#include "model/provided.h"
#include "model/text.h"

namespace martlet {
namespace {

Json requestFor(const Graph& graph, const std::vector<ApiRow>& rows) {
    Json apis = Json::array();
    for (const ApiRow& row : rows) {
        const Decl& decl = graph[row.decl];
        const bool isC = asC(decl) != nullptr && decl.kind != DeclKind::Extension;
        Json& api = apis.children.emplace_back(Json::object());
        api.addText("id", decl.id);
        api.addText("kind", row.kind);
        api.addText("module", graph[decl.module].name);
        api.addText("language", isC ? "c" : decl.provided ? "objective-c" : "swift");
        api.addText("name", row.name);
        api.addText("csharp", row.csharp);
    }
    Json request = Json::object();
    request.add("apis", std::move(apis));
    return request;
}

Transformation transformationIn(const Json& answer, const Graph& graph, const std::string& module) {
    Transformation wanted{std::vector<Renaming>(graph.decls.size())};
    for (const Json& change : objectsIn(answer, "changes")) {
        const DeclId api = graph.find(textIn(change, "id"));
        if (!api || !graph[api].isApi)
            throw Failure({}, cat("no API is called ", quoteJson(textIn(change, "id"))));
        wanted.renamings[api.index].name = textIn(change, "name");
        const std::string& note = textIn(change, "note");
        if (flagIn(change, "exclude"))
            wanted.exclusions[api.index] =
                cat("excluded by the interop module '", module, "'", note.empty() ? "" : ": ", note);
    }
    return wanted;
}

} // namespace

void transformApis(const Project& project, const Graph& graph, const ApiRows& rows,
                   const std::function<void(Transformation)>& apply, const Job& job) {
    for (const InteropModule& module : project.interopModules) {
        InteropSession session(project, module.name, job);
        if (!session.can("transform"))
            continue;
        job.progress({"transform", module.name});
        Transformation wanted;
        session.ask("transform", requestFor(graph, rows()),
                    [&](const Json& answer) { wanted = transformationIn(answer, graph, module.name); });
        try {
            apply(std::move(wanted));
        } catch (const Failure& failure) {
            session.fail(cat("cannot rename ", failure.diagnostics.at(0).api, ": ", failure.what()));
        }
    }
}

void checkApis(const Project& project, const Graph& graph, const ApiRows& rows, const Job& job) {
    for (const InteropModule& module : project.interopModules)
        if (InteropSession session(project, module.name, job); session.can("check"))
            session.ask("check", requestFor(graph, rows()), [](const Json& /*answer*/) {});
}

} // namespace martlet
