// The only file that includes CLI11, which is slow to compile.

#include "arguments.h"

#include "facade/martlet.h"
#include "model/text.h"
#include "project/package_rules.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <map>

namespace martlet::cli {
namespace {

constexpr const char* inputHelp =
    "A project file, a framework, a Swift module or library, a package or a folder of sources";

std::string checkNotEmpty(const std::string& text) {
    return text.empty() ? "it is empty" : "";
}

std::string checkNamespace(const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == 0 || equals == std::string::npos)
        return "expected MODULE=NAME";
    return namespaceProblem(text.substr(equals + 1));
}

std::string checkStage(const std::string& text) {
    const std::vector<std::string> names = stageNames();
    const bool isKnown = std::ranges::find(names, text) != names.end();
    return isKnown ? "" : cat("there is no stage '", text, "'; the stages are ", join(names));
}

class Grammar {
public:
    Grammar() {
        app.set_version_flag("--version", "martlet " MARTLET_VERSION);
        app.require_subcommand(0, 1);
        app.failure_message([](const CLI::App* /*app*/, const CLI::Error& error) {
            return cat("error: ", error.what(), "\nRun with --help for the usage.\n");
        });
        CLI::App& build = addBuild(Verb::Build, "build", "Generate a binding and compile it");
        build.add_flag("--self-contained", arguments.isSelfContained, "Put Swift's runtime libraries in lib/ too");
        build.add_flag("--dry-run", arguments.isDryRun, "Print the commands, run none and write nothing");
        build.add_flag("--msbuild-errors", arguments.isForMsbuild, "Print errors and warnings as MSBuild reads them");
        addBuild(Verb::Generate, "generate", "Write a binding's sources and report, without compiling them");
        addInspect();
        addExplain();
        addDump();
        addDiff();
        addVerb(Verb::Demangle, "demangle", "Print what Swift symbols mean")
            .add_option("SYMBOL", arguments.inputs, "With none, filters standard input");
        CLI::App& init = addReader(Verb::Init, "init", "Write a project file", -1);
        addText(init, "-o,--output", arguments.output, "FILE", "The new file, such as shop.martlet.json").required();
        addPack();
        addVerb(Verb::Doctor, "doctor", "Show the toolchains found, and how to get the missing ones");
        addManual();
    }

    std::vector<CommandInfo> describe() const {
        std::vector<CommandInfo> commands;
        for (const CLI::App* verb : app.get_subcommands({})) {
            commands.push_back({verb->get_name(), verb->get_description()});
            for (const CLI::Option* option : verb->get_options())
                commands.back().options.push_back(describe(*option));
        }
        return commands;
    }

    std::variant<Arguments, ExitStatus> parse(int count, const char* const* words) {
        try {
            app.parse(count, words);
        } catch (const CLI::ParseError& error) {
            return app.exit(error) == 0 ? Succeeded : Misused;
        }
        if (app.get_subcommands().empty()) {
            std::cerr << app.help();
            return Misused;
        }
        if (arguments.verb == Verb::Diff)
            arguments.inputs.push_back(newerInput);
        if (!firstInput.empty())
            arguments.inputs.insert(arguments.inputs.begin(), firstInput);
        return arguments;
    }

private:
    CLI::App app{"Use Swift libraries from .NET.", "martlet"};
    Arguments arguments;
    std::string firstInput;
    std::string newerInput;
    std::map<const CLI::Option*, std::vector<std::string>> choices;

    OptionInfo describe(const CLI::Option& option) const {
        OptionInfo info{.help = option.get_description(), .isRequired = option.get_required()};
        for (const std::string& name : option.get_snames())
            info.names.push_back("-" + name);
        for (const std::string& name : option.get_lnames())
            info.names.push_back("--" + name);
        const bool isFlag = option.get_items_expected_max() == 0;
        if (info.names.empty())
            info.names = {option.get_single_name()};
        else if (!isFlag)
            info.value = option.get_type_name();
        info.repeats = !isFlag && (option.get_expected_max() > 1 ||
                                   option.get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll);
        if (const auto found = choices.find(&option); found != choices.end())
            info.choices = found->second;
        return info;
    }

    static CLI::Option& addText(CLI::App& verb, const char* name, std::string& text, const char* type,
                                const char* help) {
        return *verb.add_option(name, text, help)->type_name(type)->check(checkNotEmpty);
    }

    /// One value each time that the option is given, so that it never swallows an input.
    static CLI::Option& addList(CLI::App& verb, const char* name, std::vector<std::string>& list, const char* type,
                                const char* help) {
        const auto store = [&list](const CLI::results_t& values) {
            list = values;
            return true;
        };
        return *verb.add_option(name, store, help)->take_all()->type_name(type)->check(checkNotEmpty);
    }

    CLI::App& addVerb(Verb verb, const char* name, const char* help) {
        return *app.add_subcommand(name, help)->callback([this, verb] { arguments.verb = verb; });
    }

    /// A command that opens a library. `inputCount` is 1, or -1 for any number.
    CLI::App& addReader(Verb which, const char* name, const char* help, int inputCount) {
        CLI::App& verb = addVerb(which, name, help);
        if (inputCount == 1)
            addText(verb, which == Verb::Diff ? "OLD" : "INPUT", firstInput, "", inputHelp).required();
        else
            verb.add_option("INPUT", arguments.inputs, inputHelp)->type_name("")->check(checkNotEmpty)->required();
        ProjectOptions& project = arguments.project;
        addList(verb, "--include", project.includes, "PATTERN", "Bind the APIs that match");
        addList(verb, "--exclude", project.excludes, "PATTERN", "Leave out the APIs that match");
        addList(verb, "--namespace", project.namespaces, "MODULE=NAME", "A module's C# namespace")
            .check(checkNamespace);
        addList(verb, "--module", project.modules, "NAME", "Bind this module of a package");
        addList(verb, "--target", project.targets, "TARGET",
                "A triple, or macos, ios, ios-simulator, maccatalyst, tvos or tvos-simulator");
        addList(verb, "--sdk", project.sdks, "DIR", "One of Apple's SDKs, in place of the one that xcrun finds");
        addList(verb, "-I", project.importPaths, "DIR", "Look here for modules");
        addList(verb, "-L", project.libraryPaths, "DIR", "Look here for libraries");
        addList(verb, "-F", project.frameworkPaths, "DIR", "Look here for frameworks");
        addList(verb, "--type-database", project.typeDatabases, "FILE",
                "Another binding's types.db, or a .NET assembly");
        verb.add_flag("-q,--quiet", arguments.isQuiet, "Show no progress");
        verb.add_flag("-v,--verbose", arguments.isVerbose, "Show each command that is run");
        return verb;
    }

    CLI::App& addBuild(Verb which, const char* name, const char* help) {
        CLI::App& verb = addReader(which, name, help, -1);
        addText(verb, "-o,--output", arguments.output, "DIR", "The output folder").required();
        verb.add_flag("--strict", arguments.isStrict, "Fail on a skipped API or a dead rule");
        return verb;
    }

    void addPack() {
        CLI::App& verb =
            addBuild(Verb::Pack, "pack", "Build a binding, and write it and its runtime as NuGet packages");
        addText(verb, "--package-version", arguments.packageVersion, "VERSION", "Replaces the project's")
            .check(packageVersionProblem);
        verb.add_flag("--msbuild", arguments.packsMsbuild, "Write Martlet.MSBuild, which needs no INPUT");
        verb.get_option("INPUT")->required(false);
        verb.parse_complete_callback([this] {
            if (arguments.inputs.empty() && !arguments.packsMsbuild)
                throw CLI::RequiredError("INPUT");
        });
    }

    void addManual() {
        CLI::App& verb = addVerb(Verb::Manual, "manual", "Print the man page, or a shell's completion script");
        const std::vector<std::string> forms{"man", "bash", "zsh", "fish"};
        CLI::Option* form = verb.add_option("FORM", arguments.manualForm, "One of " + join(forms));
        choices[form->type_name("")->required()->check(CLI::IsMember(forms).description(""))] = forms;
    }

    void addInspect() {
        CLI::App& verb = addReader(Verb::Inspect, "inspect", "Show a library's declarations, symbols or types", -1);
        CLI::Option* symbols = verb.add_flag("--symbols", arguments.showsSymbols, "The binary's symbols");
        verb.add_flag("--types", arguments.showsTypes, "The C# type for each Swift type")->excludes(symbols);
        verb.add_flag("--json", arguments.isJson, "Print JSON");
    }

    void addExplain() {
        CLI::App& verb = addReader(Verb::Explain, "explain", "Show one API's verdict, its causes and its code", 1);
        addText(verb, "ID", arguments.id, "", "An id, such as 'Shop.Cart.add(_:)', or a pattern").required();
    }

    void addDump() {
        CLI::App& verb = addReader(Verb::Dump, "dump", "Show the state after a stage or pass", 1);
        addText(verb, "ID", arguments.id, "", "An id or a pattern; all APIs if there is none");
        const std::string help = "One of " + join(stageNames());
        CLI::Option& stage = addText(verb, "--stage", arguments.stage, "NAME", help.c_str());
        choices[stage.required()->check(checkStage)] = stageNames();
    }

    void addDiff() {
        CLI::App& verb = addReader(Verb::Diff, "diff", "Compare two versions of a library", 1);
        addText(verb, "NEW", newerInput, "", "The newer version").required();
        verb.add_flag("--json", arguments.isJson, "Print JSON");
        verb.add_flag("--strict", arguments.isStrict, "Fail if C# breaks or a rule goes dead");
    }
};

} // namespace

std::vector<CommandInfo> describeCommands() {
    return Grammar().describe();
}

std::variant<Arguments, ExitStatus> parseArguments(int count, const char* const* words) {
    return Grammar().parse(count, words);
}

} // namespace martlet::cli
