#include "model/text.h"
#include "support/cache.h"
#include "support/environment.h"
#include "support/mishap.h"
#include "toolchain/toolchain.h"

namespace martlet {
namespace {

std::string mebibytes(std::uint64_t bytes) {
    return std::to_string(bytes / mebibyte) + " MiB";
}

} // namespace

Checkup examineToolchains(const Job& job) {
    Checkup checkup{{}, true};
    const auto examine = [&](std::string_view title, const std::function<Words()>& facts) {
        Words lines;
        const auto miss = [&](const Diagnostic& problem) {
            lines = {"missing", cat(problem.file, problem.file.empty() ? "" : ": ", problem.message)};
            checkup.canBuild = false;
        };
        try {
            lines = facts();
        } catch (const Failure& failure) {
            miss(failure.diagnostics.front());
        } catch (const Mishap& mishap) {
            miss(mishap.diagnostic);
        }
        checkup.text += cat(title, "  ", join(lines, "\n       "), "\n");
    };
    examine("Swift", [&] {
        const SwiftToolchain swift = findSwift(job);
        return Words{swift.version, swift.compiler, "builds for " + swift.target};
    });
    examine(".NET ", [] {
        const DotnetToolchain dotnet = findDotnet();
        return Words{"SDK " + dotnet.version, dotnet.host};
    });
    examine("Cache", [] {
        const Draft canBeWritten;
        return Words{cat(mebibytes(cacheSize()), " of ", mebibytes(cacheLimit())), cacheFolder()};
    });
    checkup.text += checkup.canBuild
                        ? "\nEverything that `martlet build` needs is here.\n"
                        : "\n`martlet build` cannot run yet. `inspect` and `generate` work on any input that has a "
                          ".swiftinterface.\n";
    return checkup;
}

} // namespace martlet
