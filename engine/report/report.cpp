#include "report/report.h"

#include "model/dump.h"
#include "report/summary.h"
#include "json/json.h"

#include <array>

namespace martlet {
namespace {

Json rowOf(const Ledger& ledger, DeclId api) {
    const Verdict& verdict = ledger.verdicts[api.index];
    Json row = Json::object();
    row.children.reserve(6);
    row.addText("id", ledger.graph[api].id);
    row.addText("kind", std::string(kindOf(ledger.graph, api)));
    row.addText("status", std::string(nameOf(verdict.status)));
    if (verdict.status == Status::Bound) {
        row.addText("csharp", ledger.descriptions[api.index].csharp);
        row.addText("route", ledger.descriptions[api.index].route);
    }
    row.addText("reason", verdict.reason);
    return row;
}

Json moduleOf(const Ledger& ledger, const Module& module) {
    Json rows = Json::array();
    Summary counts;
    for (const DeclId api : ledger.outline.order) {
        if (api != module.decl && ledger.graph[api].module == module.decl) {
            rows.children.push_back(rowOf(ledger, api));
            counts.add(ledger.verdicts[api.index].status);
        }
    }
    Json summary = Json::object();
    for (const auto& [name, count] : {std::pair{"total", counts.total},
                                      {"bound", counts.bound},
                                      {"excluded", counts.excluded},
                                      {"skipped", counts.skipped}})
        summary.add(name, Json::number(static_cast<std::uint64_t>(count)));
    Json object = Json::object();
    object.addText("name", module.name);
    object.add("summary", std::move(summary));
    object.add("apis", std::move(rows));
    return object;
}

} // namespace

std::string_view kindOf(const Graph& graph, DeclId api) {
    const Decl& decl = graph[api];
    const bool isMember = decl.parent && graph[decl.parent].kind != DeclKind::Module;
    switch (decl.kind) {
    case DeclKind::Module:
        return "module";
    case DeclKind::Function:
        if (decl.isOperator)
            return "operator";
        return isMember ? "method" : "function";
    case DeclKind::Variable:
        return isMember ? "property" : "variable";
    case DeclKind::Initializer:
        return "initializer";
    case DeclKind::Extension:
        return "category";
    default:
        return keywordOf(decl.kind);
    }
}

std::string_view nameOf(Status status) {
    constexpr std::array<std::string_view, 3> names{"bound", "excluded", "skipped"};
    return names.at(static_cast<std::size_t>(status));
}

std::string printReport(const Ledger& ledger) {
    Json modules = Json::array();
    for (const Module& module : ledger.graph.modules)
        if (module.role == ModuleRole::Bound)
            modules.children.push_back(moduleOf(ledger, module));
    Json report = Json::object();
    report.add("modules", std::move(modules));
    return printJson(report);
}

} // namespace martlet
