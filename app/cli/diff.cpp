#include "commands.h"

#include "facade/browse.h"
#include "model/text.h"
#include "json/json.h"

#include <algorithm>
#include <array>

namespace martlet::cli {
namespace {

constexpr std::array<std::string_view, 3> kindNames{"added", "removed", "changed"};

struct Difference {
    std::vector<Change> changes;
    std::vector<Diagnostic> deadRules;
    std::size_t breakingCount = 0;
};

/// The newer project's rules that match something in the older library and nothing in the newer.
std::vector<Diagnostic> rulesGoneDead(const Opened& older, const Opened& newer) {
    const Project& project = curatedProjectOf(*newer.binding);
    std::vector<Diagnostic> dead;
    for (std::size_t index = 0; index < project.rules.size(); ++index) {
        const Rule& rule = project.rules[index];
        if (matchCountsOf(*newer.binding)[index] == 0 && findApis(*older.library, rule.match).value &&
            !findApis(*newer.library, rule.match).value)
            dead.push_back({Severity::Warning, rule.match, rule.line == 0 ? "" : project.file, rule.line, rule.column});
    }
    return dead;
}

std::string asJson(const Difference& difference) {
    std::array lists{Json::array(), Json::array(), Json::array()};
    for (const Change& change : difference.changes) {
        Json& row = lists.at(static_cast<std::size_t>(change.kind)).children.emplace_back(Json::object());
        row.addText("id", change.id);
        row.addText("oldSwift", change.olderSwift);
        row.addText("newSwift", change.newerSwift);
        row.addText("oldCSharp", change.olderCSharp);
        row.addText("newCSharp", change.newerCSharp);
        row.addText("availability", change.availability);
        row.addText("breaks", change.breakage);
    }
    Json rules = Json::array();
    for (const Diagnostic& rule : difference.deadRules) {
        Json& row = rules.children.emplace_back(Json::object());
        row.addText("match", rule.message);
        if (rule.line != 0)
            row.add("line", Json::number(rule.line));
    }
    Json root = Json::object();
    for (std::size_t kind = 0; kind < lists.size(); ++kind)
        root.add(std::string(kindNames.at(kind)), std::move(lists.at(kind)));
    root.add("deadRules", std::move(rules));
    return printJson(root);
}

std::string asText(const Difference& difference) {
    if (difference.changes.empty() && difference.deadRules.empty())
        return "No API differs.\n";
    std::string text;
    std::vector<std::string> totals;
    for (std::size_t kind = 0; kind < kindNames.size(); ++kind) {
        int count = 0;
        for (const Change& change : difference.changes) {
            if (static_cast<std::size_t>(change.kind) != kind)
                continue;
            ++count;
            text += cat(kindNames.at(kind), " ", change.id, "\n");
            if (change.kind == Change::Kind::Changed && change.olderSwift != change.newerSwift)
                text += cat("    was: ", change.olderSwift, "\n    now: ", change.newerSwift, "\n");
            else if (change.kind == Change::Kind::Changed && change.breakage.empty())
                text += cat("    now bound as ", change.newerCSharp, "\n");
            if (!change.availability.empty())
                text += cat("    availability: ", change.availability, "\n");
            if (!change.breakage.empty())
                text += cat("    breaks C#: ", change.breakage, "\n");
        }
        totals.push_back(cat(std::to_string(count), " ", kindNames.at(kind)));
    }
    for (const Diagnostic& rule : difference.deadRules)
        text += cat("dead rule ", rule.message,
                    rule.line == 0 ? "" : cat(" (", rule.file, ":", std::to_string(rule.line), ")"), "\n");
    return cat(text, "\n", join(totals), "; ", counted(difference.breakingCount, "breaking change"), ", ",
               counted(difference.deadRules.size(), "dead rule"), ".\n");
}

} // namespace

void runDiff(const Arguments& arguments, Console& console) {
    const Project before = valueOf(projectFor({arguments.inputs.at(0)}));
    const Project after = valueOf(projectFor({arguments.inputs.at(1)}));
    const Opened older = open(withOptions(browse::underRulesOf(before, after), arguments.project), console.job());
    const Opened newer = open(withOptions(browse::underRulesOf(after, before), arguments.project), console.job());
    for (const Opened* side : {&older, &newer})
        for (const LocatedModule& module : inputsOf(*side->library).modules)
            if (module.isInput && module.interfacePath.empty())
                throw Failure(module.libraryPath, module.name + " has no Swift interface, so its APIs are unknown");

    Difference difference{compare(*older.binding, *newer.binding), rulesGoneDead(older, newer)};
    difference.breakingCount = static_cast<std::size_t>(
        std::ranges::count_if(difference.changes, [](const Change& change) { return !change.breakage.empty(); }));
    console.print(arguments.isJson ? asJson(difference) : asText(difference));
    if (arguments.isStrict && (difference.breakingCount != 0 || !difference.deadRules.empty()))
        throw Failure({}, "the newer version breaks C# or leaves rules dead");
}

} // namespace martlet::cli
