// An opening that takes long is waiting for a compiler, which mostly keeps one core busy. So what most builds need,
// and a machine makes once, is made meanwhile.

#include "compile/compile.h"
#include "facade/state.h"
#include "locate/targets.h"
#include "locate/toolchain_modules.h"

#include <future>

namespace martlet {

Result<LibraryPtr> openLibraryToBuild(const Project& project, const Job& job) {
    using namespace std::chrono_literals;
    if (!project.target.empty() || !project.targets.empty())
        return openLibrary(project, job);

    Words commands;
    const auto log = [&](std::string_view line) { commands.emplace_back(line); };
    Job compiling{.onLog = log};
    Job printing{.onLog = log};
    std::promise<void> opening;
    const auto helper = std::async(std::launch::async, [&, opened = opening.get_future()] {
        if (opened.wait_for(1s) == std::future_status::ready)
            return;
        // If one of these fails, so does the build's own attempt, which says why.
        guarded([&] { return compile({}, {}, compiling); });
        Words modules = foundationModules();
        modules.emplace_back("Dispatch");
        for (const std::string& module : modules)
            guarded([&] { return toolchainInterface(module, hostTarget(), printing); });
    });
    Result<LibraryPtr> library = openLibrary(project, job);
    // The library has by now all the interfaces that it needs.
    printing.isCancelled = true;
    opening.set_value();
    do
        compiling.isCancelled = !library.value || job.isCancelled;
    while (helper.wait_for(5ms) == std::future_status::timeout);
    for (const std::string& command : commands)
        job.log(command);
    return library;
}

} // namespace martlet
