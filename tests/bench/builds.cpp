// `martlet build`: from nothing, and again after each kind of edit.

#include "groups.h"
#include "table.h"
#include "timing.h"

#include "facade/value_of.h"
#include "model/text.h"
#include "support/files.h"
#include "toolchain/csharp_compiler.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>

namespace martlet::bench {
namespace {

struct Subject {
    std::string label;
    std::string input;
    std::string module;
    Words apis; ///< each build excludes another one, since the cache would answer for the same again
    std::optional<Target> coldTarget;
};

/// How many of the commands that `--verbose` showed run that program.
double runsOf(const std::string& program, const Run& run) {
    const std::string start = shellLine({program}) + " ";
    return static_cast<double>(
        std::ranges::count_if(linesIn(run.err), [&](const std::string& line) { return line.starts_with(start); }));
}

void benchSubject(const Setting& setting, const Subject& subject) {
    const Command command{setting.martlet, {"build", "--verbose", subject.input, "-o", setting.scratch + "/out"}};
    const auto build = [&](const Words& more) {
        Command edited = command;
        append(edited.arguments, more);
        return timeCommand(edited);
    };
    const Run first = build({});
    const double cold = first.cost.milliseconds;
    const std::string& swiftc = setting.swift.compiler;
    const std::string dotnet = findDotnet().host;
    if (runsOf(swiftc, first) == 0 || runsOf(dotnet, first) == 0)
        throw Failure(setting.martlet, "--verbose does not show the compilers, so their runs cannot be counted");

    double compilerRuns = 0;
    double swiftRuns = 0;
    std::size_t round = 0;
    std::size_t excluded = 0;
    const auto exclude = [&] { return build({"--exclude", subject.apis.at(excluded++)}); };
    const auto rename = [&] {
        build({});
        const Run run = build({"--namespace", cat(subject.module, "=Renamed", std::to_string(round++))});
        swiftRuns = std::max(swiftRuns, runsOf(swiftc, run));
        return run;
    };
    const auto repeat = [&] {
        build({});
        const Run run = build({});
        compilerRuns = std::max(compilerRuns, runsOf(swiftc, run) + runsOf(dotnet, run));
        return run;
    };
    const std::vector<Cost> best = bestOf(2, {repeat, exclude, rename});
    runCommand(stopCsharpServer(findDotnet()), Job());
    const double afterPause = exclude().cost.milliseconds;

    const auto title = [&](const char* what) { return cat("`build`, ", subject.label, ", ", what); };
    print({title("cold"), cold, "ms", subject.coldTarget});
    print({title("no change"), best[0].milliseconds, "ms", atMost(300)});
    print({title("no change: compiler runs"), compilerRuns, "", atMost(0)});
    print({title("one API excluded"), best[1].milliseconds, "ms", Target{0.2}, "the cold build", cold});
    print({title("one API excluded, after a pause"), afterPause, "ms", {}, "the cold build", cold});
    print({title("namespace renamed"), best[2].milliseconds, "ms", {}, "the cold build", cold});
    print({title("namespace renamed: swiftc runs"), swiftRuns, "", atMost(0)});
    benchBuildsInExplorer(setting, subject.label, subject.input,
                          {subject.apis.at(excluded), subject.apis.at(excluded + 1)});
}

/// Seven methods and properties, at even distances.
Words membersToExclude(const std::string& report) {
    Words members;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(readFile(report)));
    for (const QJsonValue module : document["modules"].toArray())
        for (const QJsonValue api : module["apis"].toArray())
            if (api["status"] == "bound" && (api["kind"] == "method" || api["kind"] == "property"))
                members.push_back(api["id"].toString().toStdString());
    constexpr std::size_t count = 7;
    if (members.size() < count)
        throw Failure(report, "the package has too few members");
    Words chosen;
    for (std::size_t index = 0; index < count; ++index)
        chosen.push_back(members[(2 * index + 1) * members.size() / (2 * count)]);
    return chosen;
}

/// The milliseconds of a whole cold build, and of all that follows the package's own part of it.
std::pair<double, double> timeColdBuild(const std::string& package, const std::string& output) {
    QElapsedTimer whole;
    QElapsedTimer binding;
    const Job job{[&](const Progress& state) {
        if (state.stage == "parse" && !binding.isValid())
            binding.start();
    }};
    whole.start();
    const Project project = valueOf(projectFor({package}));
    valueOf(build(valueOf(curate(valueOf(openLibraryToBuild(project, job)), project)), {output}, job));
    return {whole.elapsed(), binding.elapsed()};
}

} // namespace

void benchBuilds(const Setting& setting) {
    const Words apis{"Gauge.echo(text:)", "Gauge.size(ofText:)", "Gauge.Ticket.holder", "Gauge.Ticket.number",
                     "Gauge.later(_:)"};
    benchSubject(setting, {"Gauge", smallLibrary, "Gauge", apis});
}

void benchPackage(const Setting& setting) {
    const std::string package = absolutePath(setting.argument);
    const std::string swift = parentOf(setting.swift.compiler) + "/swift";
    // Of a copy, since SwiftPM writes into a package.
    const std::string copy = cat(setting.scratch, "/own/", nameOf(package));
    copyTree(package, copy);
    removeTree(copy + "/.build");
    const double own = timeCommand({swift, {"build", "-c", "release", "--package-path", copy}}).cost.milliseconds;
    const auto martlet = [&](Words arguments) {
        append(arguments, {package, "-o", setting.scratch + "/out"});
        return timeCommand({setting.martlet, arguments}).cost.milliseconds;
    };
    const auto [whole, binding] = timeColdBuild(package, setting.scratch + "/first");
    // With another cache, in which only the library is built.
    qputenv("MARTLET_CACHE", QByteArray::fromStdString(setting.scratch + "/second"));
    runCommand(stopCsharpServer(findDotnet()), Job());
    martlet({"generate"});
    const double withRuntime = martlet({"build"});

    const auto title = [&](const char* what) { return cat("`build`, ", nameOf(package), ", ", what); };
    const std::string rival = "its own release build";
    print({title("cold: all of it"), whole, "ms", {}, rival, own});
    print({title("cold: the binding"), binding, "ms", Target{0.25}, rival, own});
    print({title("the binding and the runtime"), withRuntime, "ms", atMost(10000), rival, own});
    print({title("no change"), martlet({"build"}), "ms", atMost(300)});
    std::vector<double> edits;
    for (const std::string& api : membersToExclude(setting.scratch + "/out/report.json"))
        edits.push_back(martlet({"build", "--exclude=" + api}));
    std::ranges::sort(edits);
    print({title("one API excluded, median"), edits[edits.size() / 2], "ms", Target{0.2}, "that build", withRuntime});
    print({title("one API excluded, slowest"), edits.back(), "ms", {}, "that build", withRuntime});
}

void benchLargeBuilds(const Setting& setting) {
    const Words apis{"SwiftSyntax.TokenSyntax.text", "SwiftSyntax.IfExprSyntax.body", "SwiftSyntax.Trivia.pieces",
                     "SwiftSyntax.SourceLocation.line", "SwiftSyntax.SourceLocation.column"};
    benchSubject(setting, {"SwiftSyntax", setting.swiftSyntax(), "SwiftSyntax", apis, atMost(60000)});
}

} // namespace martlet::bench
