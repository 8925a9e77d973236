// The explorer, driven by tests/gui/tour.cpp, on SwiftSyntax and on a module ten times its size.

#include "groups.h"
#include "table.h"
#include "timing.h"

#include "model/text.h"
#include "support/files.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace martlet::bench {
namespace {

/// The times of a tour's steps, and its "stall" and "memory". Of steps with one name, the slowest counts.
using Tour = std::map<std::string, double>;

Tour takeTour(const Setting& setting, const std::string& input) {
    const Run run = timeCommand({setting.explorerTour, {"time", input, "SwiftSyntax.TokenSyntax.text"}});
    Tour tour{{"memory", run.cost.megabytes}};
    for (const std::string& line : linesIn(run.out)) {
        const Words cells = splitAt(line, "\t");
        tour[cells.at(0)] = std::max(tour[cells.at(0)], std::stod(cells.at(1)));
        tour["stall"] = std::max(tour["stall"], std::stod(cells.at(2)));
    }
    return tour;
}

Tour bestTour(const Setting& setting, const std::string& input, int rounds) {
    Tour best = takeTour(setting, input);
    while (--rounds > 0) {
        for (const auto& [step, figure] : takeTour(setting, input))
            best[step] = std::min(best[step], figure);
    }
    return best;
}

/// The interface, followed by nine copies in which each top-level type has another name.
QString tenTimes(const QString& interface) {
    const QRegularExpression declaration(R"(^\S[^\n{]*?\b(?:struct|class|enum|protocol|typealias) (\w+))",
                                         QRegularExpression::MultilineOption);
    QSet<QString> types;
    for (const QRegularExpressionMatch& match : declaration.globalMatch(interface))
        types.insert(match.captured(1));

    QStringList pieces;
    qsizetype start = interface.indexOf("\npublic ");
    for (const QRegularExpressionMatch& word : QRegularExpression(R"(\w+)").globalMatch(interface, start)) {
        if (types.contains(word.captured())) {
            pieces.append(interface.sliced(start, word.capturedEnd() - start));
            start = word.capturedEnd();
        }
    }
    pieces.append(interface.sliced(start));

    QString larger = interface;
    for (int copy = 1; copy < 10; ++copy)
        larger += pieces.join(QString::number(copy));
    return larger;
}

std::string writeLargerModule(const Setting& setting) {
    const Words files = listFolder(setting.swiftSyntax());
    const auto found = std::ranges::find_if(files, [](const std::string& file) {
        return file.ends_with(".swiftinterface") && extensionOf(stemOf(file)).empty();
    });
    if (found == files.end())
        throw Failure(setting.swiftSyntax(), "it has no .swiftinterface");
    std::string path = setting.scratch + "/SwiftSyntax.swiftinterface";
    writeFile(path, tenTimes(QString::fromStdString(readFile(*found))).toStdString());
    return path;
}

} // namespace

void benchExplorer(const Setting& setting) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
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

    const Tour larger = bestTour(setting, writeLargerModule(setting), 2);
    print({"Explorer, ten times the size: open", larger.at("open"), "ms", {}, "SwiftSyntax", tour.at("open")});
    print({"Explorer, ten times the size: longest stall", larger.at("stall"), "ms", atMost(100)});
}

} // namespace martlet::bench
