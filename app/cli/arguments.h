#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace martlet::cli {

enum ExitStatus : std::uint8_t { Succeeded, Failed, Misused };

enum class Verb : std::uint8_t { Build, Generate, Inspect, Explain, Dump, Diff, Demangle, Init, Pack, Doctor, Manual };

/// What the command line adds to a project.
struct ProjectOptions {
    std::vector<std::string> modules;
    std::vector<std::string> importPaths;
    std::vector<std::string> libraryPaths;
    std::vector<std::string> frameworkPaths;
    std::vector<std::string> typeDatabases;
    std::vector<std::string> targets; ///< each may be several, with commas between them
    std::vector<std::string> sdks;
    std::vector<std::string> includes;
    std::vector<std::string> excludes;
    std::vector<std::string> namespaces; ///< "MODULE=NAME"
};

struct Arguments {
    Verb verb = Verb::Doctor;
    std::vector<std::string> inputs; ///< for `demangle`, the symbols
    ProjectOptions project;
    std::string output;
    std::string id;
    std::string stage;
    std::string packageVersion;
    std::string manualForm;
    bool showsSymbols = false;
    bool showsTypes = false;
    bool isJson = false;
    bool isStrict = false;
    bool isDryRun = false;
    bool isSelfContained = false;
    bool packsMsbuild = false;
    bool isForMsbuild = false;
    bool isQuiet = false;
    bool isVerbose = false;
};

struct OptionInfo {
    std::vector<std::string> names; ///< "-o", "--output"; for a positional argument, "INPUT"
    std::string value;              ///< "DIR"; empty for a flag or a positional argument
    std::string help;
    std::vector<std::string> choices; ///< all its values, if it has a fixed set
    bool isRequired = false;
    bool repeats = false;

    bool isPositional() const { return !names.front().starts_with('-'); }
};
struct CommandInfo {
    std::string name;
    std::string help;
    std::vector<OptionInfo> options;
};
/// What `parseArguments` accepts.
std::vector<CommandInfo> describeCommands();

/// The status instead, once help or a complaint has been printed.
std::variant<Arguments, ExitStatus> parseArguments(int count, const char* const* words);

} // namespace martlet::cli
