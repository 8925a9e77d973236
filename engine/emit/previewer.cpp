#include "emit/previewer.h"

#include "emit/c/emit_c.h"
#include "emit/chapter.h"
#include "model/provided.h"

namespace martlet {

Description Previewer::describe(DeclId api) {
    if (asC(m_context.graph[api]) != nullptr)
        return c::describe(m_context, api);
    return isNominal(m_context.graph[api].kind) ? describeType(m_lowerer, api)
                                                : describeMember(m_lowerer, api, lower(m_lowerer, api));
}

Snippets Previewer::emit(DeclId api) {
    const Graph& graph = m_context.graph;
    if (asC(graph[api]) != nullptr)
        return c::emitOne(m_context, api);
    if (!m_hiddenModules)
        m_hiddenModules = hiddenModules(graph);
    m_descriptions.resize(graph.decls.size());
    PrintedChapter printed =
        printChapter(m_lowerer, {graph, *m_hiddenModules}, {graph[api].module, "", "", {api}}, m_descriptions);
    printed.csharp.writeImports();
    Snippets snippets{
        cat(printed.internals.finish("").text, printed.swift.finish("").text, printed.proxies.finish("").text),
        printed.csharp.out.finish("").text};
    if (snippets.csharp.empty())
        snippets.csharp = cat("// ", m_descriptions[api.index].csharp, "\n");
    return snippets;
}

std::string Previewer::dumpPlans(DeclId api, std::string_view pass) {
    if (asC(m_context.graph[api]) != nullptr)
        return cat("no pass applies to C: ", describe(api).csharp, "\n");
    if (isNominal(m_context.graph[api].kind))
        return cat("type ", describe(api).csharp, "\n");
    return dump(lower(m_lowerer, api, {.lastPass = pass}));
}

} // namespace martlet
