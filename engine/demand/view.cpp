#include "demand/view.h"

#include "check/check.h"
#include "locate/toolchain_modules.h"
#include "name/names.h"

namespace martlet {

void focusOn(Graph& graph, const std::vector<DeclId>& apis) {
    for (Decl& decl : graph.decls)
        decl.isApi = false;
    for (const DeclId api : apis)
        graph.decls[api.index].isApi = true;
}

View::View(const Graph& graph, const Part& part)
    : names(settleNames(graph, part.superclasses)), table(apiTableOf(graph, checkSupport(graph, part.superclasses))) {
    if (const Module& module = graph.moduleOf(part.root); isFoundationModule(module.name))
        names[module.decl.index].csharpNamespace = "Foundation";
}

std::vector<Verdict> View::verdicts(const Rejections& rejections) const {
    return decideVerdicts(table, Project(), std::vector<Wish>(names.size()), rejections);
}

} // namespace martlet
