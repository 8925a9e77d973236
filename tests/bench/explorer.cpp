// The explorer, driven by tests/gui/tour.cpp, on SwiftSyntax and on a module ten times its size.

#include "groups.h"
#include "table.h"
#include "timing.h"

#include "model/text.h"
#include "support/files.h"

#include <map>

namespace martlet::bench {
namespace {

/// For ten times the size, with room for caches that it does not fit and for a clock that counts milliseconds.
constexpr Target linear{15, 20};

/// The times of a tour's steps, and its "stall" and "memory". Of steps with one name, the slowest counts.
using Tour = std::map<std::string, double>;

Tour takeTour(const Setting& setting, const Words& arguments) {
    const Run run = timeCommand({setting.explorerTour, arguments});
    Tour tour{{"memory", run.cost.megabytes}};
    for (const std::string& line : linesIn(run.out)) {
        const Words cells = splitAt(line, "\t");
        tour[cells.at(0)] = std::max(tour[cells.at(0)], std::stod(cells.at(1)));
        tour["stall"] = std::max(tour["stall"], std::stod(cells.at(2)));
    }
    return tour;
}

Tour bestTour(const Setting& setting, const std::string& input, int rounds) {
    const Words arguments{"time", input, "SwiftSyntax.TokenSyntax.text"};
    Tour best = takeTour(setting, arguments);
    while (--rounds > 0) {
        for (const auto& [step, figure] : takeTour(setting, arguments))
            best[step] = std::min(best[step], figure);
    }
    return best;
}

} // namespace

void benchBuildsInExplorer(const Setting& setting, const std::string& label, const std::string& input,
                           const Words& apis) {
    const Tour tour = takeTour(setting, {"build", absolutePath(input), apis.at(0), apis.at(1)});
    const auto title = [&](const char* what) { return cat("Explorer: build ", label, ", ", what); };
    print({title("no change"), tour.at("no change"), "ms", atMost(300)});
    print({title("one API excluded"), tour.at("one API excluded"), "ms"});
    print({title("cancelled"), tour.at("cancel"), "ms"});
    print({title("sources only"), tour.at("generate"), "ms"});
    print({title("longest stall"), tour.at("stall"), "ms", atMost(100)});
}

void benchExplorer(const Setting& setting) {
    const auto launch = [&] { return timeCommand({setting.explorerTour, {"open", setting.swiftSyntax()}}); };
    print({"Explorer: launch to a usable tree", bestOf(5, {launch})[0].milliseconds, "ms", atMost(500)});

    const Tour tour = bestTour(setting, setting.swiftSyntax(), 3);
    print({"Explorer: a tick to its preview", tour.at("tick"), "ms", atMost(50)});
    print({"Explorer: a namespace rename to its preview", tour.at("rename"), "ms", atMost(50)});
    print({"Explorer: a keystroke in Declarations", tour.at("search declarationsPane"), "ms", atMost(30)});
    print({"Explorer: a keystroke in Inventory", tour.at("search inventoryPane"), "ms", atMost(30)});
    print({"Explorer: a keystroke in Type mappings", tour.at("search typeMappingsPane"), "ms", atMost(30)});
    print({"Explorer: longest stall", tour.at("stall"), "ms", atMost(100)});
    print({"Explorer: peak memory", tour.at("memory"), "MB", atMost(300)});

    const Tour larger = bestTour(setting, writeLargerModule(setting, 10), 2);
    for (const auto& [step, time] : larger) {
        if (step != "stall" && step != "memory")
            print({"Explorer, ten times the size: " + step, time, "ms", linear, "SwiftSyntax", tour.at(step)});
    }
    print({"Explorer, ten times the size: longest stall", larger.at("stall"), "ms", atMost(100)});
}

} // namespace martlet::bench
