#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace martlet::cli {

enum ExitStatus : std::uint8_t { Succeeded, Failed, Misused };

enum class Verb : std::uint8_t { Build, Generate, Inspect, Explain, Dump, Diff, Demangle, Init, Doctor };

/// What the command line adds to a project.
struct ProjectOptions {
    std::vector<std::string> modules;
    std::vector<std::string> importPaths;
    std::vector<std::string> libraryPaths;
    std::vector<std::string> frameworkPaths;
    std::vector<std::string> typeDatabases;
    std::string target;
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
    bool showsSymbols = false;
    bool showsTypes = false;
    bool isJson = false;
    bool isStrict = false;
    bool isQuiet = false;
    bool isVerbose = false;
};

/// The status instead, once help or a complaint has been printed.
std::variant<Arguments, ExitStatus> parseArguments(int count, const char* const* words);

} // namespace martlet::cli
