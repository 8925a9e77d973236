#include "commands.h"

#include "model/text.h"
#include "report/report.h"

#include <set>

namespace martlet::cli {
namespace {

std::string section(std::string_view title, const std::string& code) {
    return code.empty() ? "" : cat("\n", title, ":\n", code, code.ends_with('\n') ? "" : "\n");
}

std::string placeOf(const Project& project, const Rule& rule) {
    return rule.line == 0 ? "the command line" : cat(project.file, ":", std::to_string(rule.line));
}

/// From the API's own verdict down to the root cause.
std::string causesOf(const Opened& opened, DeclId api) {
    const Graph& graph = graphOf(*opened.library);
    const Project& project = curatedProjectOf(*opened.binding);
    const Verdict* verdict = &verdictOf(*opened.binding, api);
    std::string text = verdict->reason.empty() ? "" : cat("  reason: ", verdict->reason, "\n");
    for (std::set seen{api}; verdict->cause && seen.insert(verdict->cause).second;) {
        const std::string& id = graph[verdict->cause].id;
        verdict = &verdictOf(*opened.binding, verdict->cause);
        if (verdict->status == Status::Bound)
            text += cat("  brought back by: ", id, "\n");
        else
            text += cat("  needs: ", id, " (", nameOf(verdict->status), ")\n");
    }
    if (verdict->rule >= 0) {
        const Rule& rule = project.rules[verdict->rule];
        text += cat("  rule: ", rule.match, ", from ", placeOf(project, rule), "\n");
    }
    return text;
}

std::string explain(const Opened& opened, DeclId api) {
    const Graph& graph = graphOf(*opened.library);
    const auto field = [](std::string_view name, const std::string& value) {
        return value.empty() ? "" : cat("  ", name, ": ", value, "\n");
    };
    const Preview code = preview(*opened.binding, api);
    return cat(graph[api].id, "\n  kind: ", kindOf(graph, api),
               "\n  status: ", nameOf(verdictOf(*opened.binding, api).status), "\n", causesOf(opened, api),
               field("C#", csharpOf(*opened.binding, api)), field("route", routeOf(*opened.binding, api)),
               section("Swift", code.swift), section("Wrapper", code.wrapper), section("C#", code.csharp));
}

} // namespace

void runExplain(const Arguments& arguments, Console& console) {
    const Opened opened = openAndWarn(arguments, console);
    std::vector<std::string> explanations;
    loadComments(*opened.library, console.job());
    for (const DeclId api : valueOf(findApis(*opened.library, arguments.id)))
        explanations.push_back(explain(opened, api));
    console.print(join(explanations, "\n"));
}

void runDump(const Arguments& arguments, Console& console) {
    const Opened opened = openAndWarn(arguments, console);
    loadComments(*opened.library, console.job());
    const std::vector<DeclId> apis =
        arguments.id.empty() ? std::vector{DeclId{}} : valueOf(findApis(*opened.library, arguments.id));
    for (const DeclId api : apis)
        console.print(valueOf(dump(*opened.binding, arguments.stage, api)));
}

} // namespace martlet::cli
