#include "commands.h"

#include "support/mishap.h"

#include <cstdio>

namespace martlet::cli {
namespace {

void dispatch(const Arguments& arguments, Console& console) {
    switch (arguments.verb) {
    case Verb::Build:
    case Verb::Generate:
        return runBuild(arguments, console);
    case Verb::Inspect:
        return runInspect(arguments, console);
    case Verb::Explain:
        return runExplain(arguments, console);
    case Verb::Dump:
        return runDump(arguments, console);
    case Verb::Diff:
        return runDiff(arguments, console);
    case Verb::Init:
        return runInit(arguments, console);
    case Verb::Pack:
        return runPack(arguments, console);
    case Verb::Manual:
        return runManual(arguments, console);
    default:
        return runDoctor(console);
    }
}

ExitStatus fail(const std::vector<Diagnostic>& errors, const Arguments& arguments) {
    for (const Diagnostic& error : errors)
        std::fputs((formatterFor(arguments)(error) + '\n').c_str(), stderr);
    return Failed;
}

ExitStatus run(const Arguments& arguments) {
    // A filter has nothing to clean up, and must stop at once on Ctrl-C.
    if (arguments.verb == Verb::Demangle) {
        runDemangle(arguments);
    } else {
        Console console(arguments);
        dispatch(arguments, console);
    }
    return Succeeded;
}

} // namespace
} // namespace martlet::cli

int main(int count, char** words) {
    using namespace martlet;
    cli::Arguments arguments;
    try {
        const auto parsed = cli::parseArguments(count, words);
        if (const auto* status = std::get_if<cli::ExitStatus>(&parsed))
            return *status;
        arguments = std::get<cli::Arguments>(parsed);
        return cli::run(arguments);
    } catch (const Failure& failure) {
        return cli::fail(failure.diagnostics, arguments);
    } catch (const Mishap& mishap) {
        return cli::fail({mishap.diagnostic}, arguments);
    } catch (const std::exception& error) {
        return cli::fail({{Severity::Error, error.what()}}, arguments);
    }
}
