// An opening that takes long is waiting for a compiler, which mostly keeps one core busy. So what the build is likely
// to need, and a machine makes once, is made meanwhile.

#include "compile/compile.h"
#include "facade/state.h"
#include "support/words.h"

#include <future>

namespace martlet {

Result<LibraryPtr> openLibraryToBuild(const Project& project, const Job& job) {
    using namespace std::chrono_literals;
    if (!project.target.empty() || !project.targets.empty())
        return openLibrary(project, job);

    Words commands;
    const auto log = [&](std::string_view line) { commands.emplace_back(line); };
    Job compiling{.onLog = log, .takenCores = 1};
    Job guessing{.onLog = log, .takenCores = 1};
    std::promise<void> opening;
    const auto helper = std::async(std::launch::async, [&, opened = opening.get_future()] {
        if (opened.wait_for(1s) == std::future_status::ready)
            return;
        // If one of these fails, so does the build's own attempt, which says why.
        guarded([&] { return compile({}, {}, compiling); });
        guarded([&] { return compileParts(guessDemands(swiftSourcesOf(project, guessing), guessing), guessing); });
    });
    Result<LibraryPtr> library = openLibrary(project, job);
    // The library now tells which types it needs.
    guessing.isCancelled = true;
    compiling.takenCores = 0;
    opening.set_value();
    do
        compiling.isCancelled = !library.value || job.isCancelled;
    while (helper.wait_for(5ms) == std::future_status::timeout);
    for (const std::string& command : commands)
        job.log(command);
    return library;
}

} // namespace martlet
