// Calls from C#: through a generated binding, through hand-written glue, and in the naive way.

#include "../e2e/binding.h"
#include "groups.h"
#include "table.h"
#include "timing.h"

#include "toolchain/swift_flags.h"

#include <map>

namespace martlet::bench {
namespace {

constexpr Target nearTheFloor{1.25, 3};
constexpr Target sameTechnique{1.5};
constexpr Target twiceAsFast{0.5};
/// With room for caches that a large input does not fit.
constexpr Target linear{2};

/// A case of calls/Program.cs.
struct Case {
    const char* key;
    const char* what;
    std::optional<Target> againstHand;
    const char* naiveForm = nullptr;
    std::optional<Target> againstNaive = twiceAsFast;
};

constexpr Case cases[] = {
    {"direct", "Scalar call, direct", nearTheFloor},
    {"wrapper", "Scalar call, by a wrapper", nearTheFloor},
    {"plain", "Plain struct in and out", nearTheFloor},
    {"method", "Method", nearTheFloor, "a SafeHandle", std::nullopt},
    {"argument", "String in", nearTheFloor},
    {"string", "String in and out", nearTheFloor, "boxed strings"},
    {"shortArray", "8 doubles in and out", nearTheFloor, "an element at a time"},
    {"longArray", "1,000 doubles in and out", nearTheFloor, "an element at a time"},
    {"value", "Make and dispose a struct", std::nullopt, "a SafeHandle per value"},
    {"callback", "Pass a closure, called once", nearTheFloor},
    {"callbacks", "Pass a closure, called 100 times", nearTheFloor},
    {"generic", "Generic call", sameTechnique},
    {"async", "Async round trip", sameTechnique},
};

struct Figures {
    double nanoseconds = 0;
    double bytes = 0;
};

/// Adds the hand-written glue to the app's folder, built with the flags of the generated wrappers.
void compileGlue(const Setting& setting, const std::string& app) {
    Words module = moduleFlags("Gauge");
    append(module, {"-emit-module", cat(smallLibrary, "/Gauge.swift"), "-o", setting.scratch + "/Gauge.swiftmodule"});
    succeed({setting.swift.compiler, module});

    const auto library = [&](const char* name) { return cat(app, "/", libraryFileName(setting.swift, name)); };
    Words glue = moduleFlags("Glue");
    append(glue, sharedLibraryFlags(setting.swift, "Glue", {library("Gauge")}));
    append(glue, {"-I", setting.scratch, "tests/bench/calls/Glue.swift", "-o", library("Glue")});
    succeed({setting.swift.compiler, glue});
}

/// What calls/Timing.cs prints, in its order.
std::vector<std::pair<std::string, Figures>> figuresFrom(const Command& program) {
    std::vector<std::pair<std::string, Figures>> lines;
    for (const std::string& line : linesIn(succeed(program).out)) {
        const Words cells = splitAt(line, "\t");
        lines.emplace_back(cells.at(0), Figures{std::stod(cells.at(1)) / 1000, std::stod(cells.at(2))});
    }
    return lines;
}

void printCalls(const Command& program) {
    const auto lines = figuresFrom(program);
    const std::map<std::string, Figures> measured(lines.begin(), lines.end());
    const auto figures = [&](const Case& call, const char* way) { return measured.at(cat(call.key, " ", way)); };
    for (const Case& call : cases) {
        const double time = figures(call, "bound").nanoseconds;
        if (call.againstHand)
            print({call.what, time, "ns", call.againstHand, "by hand", figures(call, "hand").nanoseconds});
        if (call.naiveForm)
            print({call.what, time, "ns", call.againstNaive, call.naiveForm, figures(call, "naive").nanoseconds});
    }
    // The hand-written calls allocate only their results.
    for (const Case& call : cases) {
        if (call.againstHand) {
            print({cat(call.what, ": allocated"), figures(call, "bound").bytes, "B", Target{1}, "by hand",
                   figures(call, "hand").bytes});
        }
    }
}

void printStart(const Command& program) {
    const auto firstCall = [&](const char* way) {
        Command command = program;
        command.arguments.emplace_back(way);
        return [command] { return timeCommand(command); };
    };
    const std::vector<Cost> best = bestOf(10, {firstCall("bound"), firstCall("hand")});
    print({"App start to the first call", best[0].milliseconds, "ms", {}, "by hand", best[1].milliseconds});
}

void printCrossings(const Command& program) {
    // By kind, the size that came first and the time for each of its items.
    std::map<std::string, std::pair<std::string, double>> smaller;
    for (const auto& [name, figures] : figuresFrom(program)) {
        const Words parts = splitAt(name, "|");
        if (parts.size() == 1) {
            print({name, figures.nanoseconds, "ns"});
            continue;
        }
        const double each = figures.nanoseconds / std::stod(parts[1]);
        if (const auto [few, isFirst] = smaller.try_emplace(parts[0], parts[1], each); !isFirst)
            print({cat(parts[0], ": each of ", parts[1]), each, "ns", linear, "each of " + few->second.first,
                   few->second.second});
    }
}

void printAllocations(Command program) {
    program.arguments.emplace_back("allocation");
    for (const std::string& line : linesIn(succeed(program).out)) {
        const Words cells = splitAt(line, "\t");
        print({cells.at(0) + ": allocated", std::stod(cells.at(1)), "B", Target{1}, "the result",
               std::stod(cells.at(2))});
    }
}

} // namespace

void benchCalls(const Setting& setting) {
    const std::string out = setting.scratch + "/out";
    const std::string app = out + "/lib";
    succeed({setting.martlet, {"build", "--strict", smallLibrary, "-o", out}});
    compileGlue(setting, app);
    const Command program = compileProgram(app, programsIn(parentOf(smallLibrary)));
    printCalls(program);
    printStart(program);
}

void benchCrossings(const Setting& setting) {
    const std::string out = setting.scratch + "/out";
    succeed({setting.martlet, {"build", "--strict", "tests/bench/crossings/Wide", "-o", out}});
    Words sources = programsIn("tests/bench/crossings");
    sources.emplace_back("tests/bench/calls/Timing.cs");
    const Command program = compileProgram(out + "/lib", sources);
    printCrossings(program);
    printAllocations(program);
}

} // namespace martlet::bench
