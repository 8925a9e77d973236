#pragma once

// Each command prints its result, or throws Failure or Cancelled.

#include "console.h"
#include "facade/value_of.h"

namespace martlet::cli {

void runBuild(const Arguments& arguments, Console& console);
void runInspect(const Arguments& arguments, Console& console);
void runExplain(const Arguments& arguments, Console& console);
void runDump(const Arguments& arguments, Console& console);
void runDiff(const Arguments& arguments, Console& console);
void runInit(const Arguments& arguments, Console& console);
void runPack(const Arguments& arguments, Console& console);
void runManual(const Arguments& arguments, Console& console);
void runDoctor(Console& console);
void runDemangle(const Arguments& arguments);

/// The project that the inputs are or make, with the options added.
Project projectFrom(const std::vector<std::string>& inputs, const ProjectOptions& options);
Project withOptions(Project project, const ProjectOptions& options);

struct Opened {
    LibraryPtr library;
    BindingPtr binding;
};
Opened open(const Project& project, const Job& job, bool compiles = false);
/// Opens the command's inputs and reports the dead rules.
Opened openAndWarn(const Arguments& arguments, Console& console);

/// "3 APIs: 1 bound, 1 excluded, 1 skipped"
std::string describeSummary(const Summary& summary);
/// "1 symbol", "2 symbols"
std::string counted(std::size_t count, std::string_view noun);

} // namespace martlet::cli
