// A package's own build mostly keeps one core busy, so Martlet's runtime is compiled meanwhile.

#include "compile/compile.h"
#include "facade/state.h"
#include "locate/gather.h"

#include <future>

namespace martlet {

Result<LibraryPtr> openLibraryToBuild(const Project& project, const Job& job) {
    const auto isPackage = [](const std::string& input) { return !packageFolderOf(input).empty(); };
    if (!project.target.empty() || !project.targets.empty() || std::ranges::none_of(project.inputs, isPackage))
        return openLibrary(project, job);

    Words commands;
    Job aside{.onLog = [&](std::string_view line) { commands.emplace_back(line); }};
    // If this fails, so does the build's own attempt, which says why.
    const auto runtime =
        std::async(std::launch::async, [&] { return guarded([&] { return compile({}, {}, aside); }); });
    Result<LibraryPtr> library = openLibrary(project, job);
    do
        aside.isCancelled = !library.value || job.isCancelled;
    while (runtime.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready);
    for (const std::string& command : commands)
        job.log(command);
    return library;
}

} // namespace martlet
