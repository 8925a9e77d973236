#include "timing.h"

#include "model/text.h"
#include "support/files.h"

#include <QString>
#include <QSysInfo>

#include <chrono>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace martlet::bench {

Run timeCommand(const Command& command, const std::string& input) {
    const TemporaryFolder folder;
    const std::string out = folder.path() + "/out";
    const std::string err = folder.path() + "/err";
    const std::string line = cat("exec ", shellLine(command), R"( <"$0" >"$1" 2>"$2")");

    // runCommand polls, and cannot tell one child's peak memory.
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = ::fork();
    if (child == 0) {
        ::execl("/bin/sh", "sh", "-c", line.c_str(), input.c_str(), out.c_str(), err.c_str(), nullptr);
        ::_exit(1);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || ::wait4(child, &status, 0, &usage) != child)
        throw Failure(command.program, "cannot run it");
    const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;

    if (status != 0)
        throw Failure(command.program, cat(shellLine(command), "\n", readFile(err)));
    const double unitsPerMegabyte = QSysInfo::kernelType() == "darwin" ? 1 << 20 : 1 << 10;
    return {{elapsed.count(), static_cast<double>(usage.ru_maxrss) / unitsPerMegabyte}, readFile(out), readFile(err)};
}

std::vector<Cost> bestOf(int rounds, const std::vector<std::function<Run()>>& rivals) {
    std::vector<Cost> best(rivals.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < rivals.size(); ++index) {
            const Cost cost = rivals[index]().cost;
            if (round == 0 || cost.milliseconds < best[index].milliseconds)
                best[index] = cost;
        }
    }
    return best;
}

} // namespace martlet::bench
