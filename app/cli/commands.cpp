// What the commands share, and the short ones.

#include "commands.h"

#include "demangle/demangle.h"
#include "locate/requests.h"
#include "model/text.h"
#include "project/project_file.h"
#include "support/files.h"
#include "toolchain/toolchain.h"

#include <unistd.h>

#include <cstring>
#include <utility>

namespace martlet::cli {
namespace {

void addPaths(std::vector<std::string>& paths, const std::vector<std::string>& more) {
    for (const std::string& path : more)
        paths.push_back(absolutePath(path));
}

/// Answers each line as it arrives, so that it can follow a running program's output.
void demangleStandardInput() {
    std::string pending;
    std::vector<char> chunk(std::size_t{1} << 16U);
    while (const ssize_t count = read(STDIN_FILENO, chunk.data(), chunk.size())) {
        if (count < 0)
            throw Failure({}, cat("cannot read standard input: ", std::strerror(errno)));
        const std::string_view arrived(chunk.data(), static_cast<std::size_t>(count));
        const std::size_t whole = arrived.rfind('\n') + 1;
        if (whole != 0)
            printResult(demangleText(std::exchange(pending, {}).append(arrived.substr(0, whole))));
        pending += arrived.substr(whole);
    }
    printResult(demangleText(pending));
}

} // namespace

Project withOptions(Project project, const ProjectOptions& options) {
    addPaths(project.importPaths, options.importPaths);
    addPaths(project.libraryPaths, options.libraryPaths);
    addPaths(project.frameworkPaths, options.frameworkPaths);
    addPaths(project.typeDatabases, options.typeDatabases);
    project.modules.insert(project.modules.end(), options.modules.begin(), options.modules.end());
    addPaths(project.sdks, options.sdks);
    if (!options.targets.empty())
        setTargets(project, join(options.targets));
    for (const std::string& pattern : options.excludes)
        project.rules.push_back({pattern, false});
    for (const std::string& pattern : options.includes)
        project.rules.push_back({pattern, true});
    for (const std::string& text : options.namespaces)
        project = withModuleNamespace(project, text.substr(0, text.find('=')), text.substr(text.find('=') + 1));
    return project;
}

Project projectFrom(const std::vector<std::string>& inputs, const ProjectOptions& options) {
    return withOptions(valueOf(projectFor(inputs)), options);
}

Opened open(const Project& project, const Job& job, bool compiles) {
    const LibraryPtr library = valueOf((compiles ? openLibraryToBuild : openLibrary)(project, job));
    // The process ends soon, and frees it more quickly.
    static auto& kept = *new std::vector<LibraryPtr>;
    kept.push_back(library);
    return {library, valueOf(curate(library, project))};
}

Opened openAndWarn(const Arguments& arguments, Console& console) {
    Project project = projectFrom(arguments.inputs, arguments.project);
    if (!arguments.packageVersion.empty())
        project.package.version = arguments.packageVersion;
    const bool compiles = (arguments.verb == Verb::Build || arguments.verb == Verb::Pack) && !arguments.isDryRun;
    Opened opened = open(project, console.job(), compiles);
    // Under --strict they come back as errors.
    if (!arguments.isStrict)
        for (const Diagnostic& warning : warningsOf(*opened.binding))
            console.report(warning);
    return opened;
}

std::string counted(std::size_t count, std::string_view noun) {
    return cat(std::to_string(count), " ", noun, count == 1 ? "" : "s");
}

std::string describeSummary(const Summary& summary) {
    return cat(counted(summary.total, "API"), ": ", std::to_string(summary.bound), " bound, ",
               std::to_string(summary.excluded), " excluded, ", std::to_string(summary.skipped), " skipped");
}

void runBuild(const Arguments& arguments, Console& console) {
    const BuildOptions options{arguments.output, arguments.verb == Verb::Build, arguments.isStrict,
                               arguments.isSelfContained, arguments.isDryRun};
    const Built built = valueOf(build(openAndWarn(arguments, console).binding, options, console.job()));
    if (options.isDryRun)
        return console.print(built.plan);
    const std::string report = cat(arguments.output, arguments.output.ends_with('/') ? "" : "/", "report.json");
    console.print(cat(options.compiles ? "Built " : "Generated ", arguments.output, ". ",
                      describeSummary(built.summary), built.summary.skipped == 0 ? "" : cat("; ", report, " says why"),
                      ".\n"));
}

void runPack(const Arguments& arguments, Console& console) {
    Packed packed;
    if (!arguments.inputs.empty())
        packed =
            valueOf(pack(openAndWarn(arguments, console).binding, arguments.output, arguments.isStrict, console.job()));
    if (arguments.packsMsbuild)
        packed.packages.push_back(valueOf(packMsbuild(arguments.output, console.job())));
    console.print(cat("Packed into ", arguments.output, ".",
                      arguments.inputs.empty() ? "" : cat(" ", describeSummary(packed.summary), "."), "\n  ",
                      join(packed.packages, "\n  "), "\n"));
}

void runInit(const Arguments& arguments, Console& console) {
    const std::string& file = arguments.output;
    if (!isProjectFile(file))
        throw Failure(file, "a project file's name ends in .martlet.json");
    if (isFile(file) || isFolder(file) || isLink(file))
        throw Failure(file, "it already exists; remove it first, or choose another name");
    for (const std::string& input : arguments.inputs)
        if (!isFile(input) && !isFolder(input))
            throw Failure(input, "no such file or folder");
    valueOf(saveProject(projectFrom(arguments.inputs, arguments.project), file));
    console.print(cat("Wrote ", file, ".\n"));
}

void runDoctor(Console& console) {
    const Checkup checkup = examineToolchains(console.job());
    console.print(checkup.text);
    if (!checkup.canBuild)
        throw Failure(std::vector<Diagnostic>{});
}

void runDemangle(const Arguments& arguments) {
    if (arguments.inputs.empty())
        demangleStandardInput();
    for (const std::string& symbol : arguments.inputs)
        printResult(demangle(symbol) + '\n');
}

} // namespace martlet::cli
