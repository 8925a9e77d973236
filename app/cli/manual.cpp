// The man page and the completion scripts: a template from resources/manual, filled from the grammar itself.

#include "commands.h"

#include "model/embedded_file.h"
#include "model/text.h"
#include "support/process.h"

#include <map>

namespace martlet {
std::span<const EmbeddedFile> manualTemplates();
}

namespace martlet::cli {
namespace {

std::string roff(std::string_view text) {
    return withReplaced(withReplaced(withReplaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

bool takesPath(const OptionInfo& option) {
    return option.value == "FILE" || option.value == "DIR";
}

/// The fixed values of the command's positional argument. With none, it is completed as a path.
std::string positionalChoices(const CommandInfo& command) {
    const auto found = std::ranges::find_if(command.options, &OptionInfo::isPositional);
    return found == command.options.end() ? "" : join(found->choices, " ");
}

std::string manSection(const CommandInfo& command) {
    std::string usage = cat("martlet ", command.name);
    std::string list;
    for (const OptionInfo& option : command.options) {
        const std::string value = option.value.empty() ? "" : " " + option.value;
        const std::string word = cat(option.names.front(), value, option.repeats ? "..." : "");
        if (option.isRequired || option.isPositional())
            usage += option.isRequired ? " " + word : cat(" [", word, "]");
        list += cat(".TP\n\\fB", roff(join(option.names)), "\\fI", value, "\\fR\n", roff(option.help), "\n");
    }
    return cat(".SS ", roff(usage), "\n", roff(command.help), ".\n", list);
}

std::string bashCase(const CommandInfo& command) {
    Words flags;
    std::string values;
    for (const OptionInfo& option : command.options) {
        if (!option.isPositional())
            append(flags, option.names);
        if (!option.value.empty())
            values += cat("        ", join(option.names, " | "), ") words=", shellQuoted(join(option.choices, " ")),
                          " paths=", takesPath(option) ? "yes" : "no", " ;;\n");
    }
    const std::string choices = positionalChoices(command);
    return cat("    ", command.name, ")\n        words=", shellQuoted(choices),
               " paths=", choices.empty() ? "yes" : "no",
               "\n        [[ $current == -* ]] && words=", shellQuoted(join(flags, " ")), " paths=no\n",
               values.empty() ? "" : cat("        case $previous in\n", values, "        esac\n"), "        ;;\n");
}

std::string zshAction(const OptionInfo& option) {
    if (!option.choices.empty())
        return cat("(", join(option.choices, " "), ")");
    return option.value == "DIR" ? "_files -/" : takesPath(option) ? "_files" : " ";
}

std::string zshCase(const CommandInfo& command) {
    const std::string choices = positionalChoices(command);
    Words specifications{shellQuoted(choices.empty() ? "*:input:_files" : cat(":value:(", choices, ")"))};
    for (const OptionInfo& option : command.options) {
        const std::string value = option.value.empty() ? "" : cat(":", option.value, ":", zshAction(option));
        for (const std::string& name : option.isPositional() ? Words() : option.names)
            specifications.push_back(shellQuoted(cat(option.repeats ? "*" : "", name, "[", option.help, "]", value)));
    }
    return cat("    ", command.name, ") _arguments \\\n        ", join(specifications, " \\\n        "), " ;;\n");
}

std::string fishLines(const CommandInfo& command) {
    std::string lines = cat("complete -c martlet -n __fish_use_subcommand -f -a ", command.name, " -d ",
                            shellQuoted(command.help), "\n");
    for (const OptionInfo& option : command.options) {
        if (option.isPositional() && option.choices.empty())
            continue;
        lines += cat("complete -c martlet -n '__fish_seen_subcommand_from ", command.name, "'");
        for (const std::string& name : option.isPositional() ? Words() : option.names)
            lines += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
        if (!option.value.empty())
            lines += takesPath(option) ? " -r" : " -x";
        if (!option.choices.empty())
            lines += " -f -a " + shellQuoted(join(option.choices, " "));
        lines += cat(" -d ", shellQuoted(option.help), "\n");
    }
    return lines;
}

} // namespace

void runManual(const Arguments& arguments, Console& console) {
    const std::map<std::string, std::string (*)(const CommandInfo&)> printers{
        {"man", manSection}, {"bash", bashCase}, {"zsh", zshCase}, {"fish", fishLines}};
    std::string body;
    Words names;
    Words summaries;
    for (const CommandInfo& command : describeCommands()) {
        body += printers.at(arguments.manualForm)(command);
        names.push_back(command.name);
        summaries.push_back(shellQuoted(cat(command.name, ":", command.help)));
    }
    std::string text = withReplaced(embeddedText(manualTemplates(), arguments.manualForm), "@COMMANDS@\n", body);
    text = withReplaced(withReplaced(text, "@NAMES@", join(names, " ")), "@SUMMARIES@", join(summaries, "\n    "));
    console.print(withReplaced(text, "@VERSION@", MARTLET_VERSION));
}

} // namespace martlet::cli
