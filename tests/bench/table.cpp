#include "table.h"

#include "model/text.h"

#include <QString>

#include <cmath>
#include <cstdio>

namespace martlet::bench {
namespace {

std::string number(double value, char format, int precision) {
    return QString::number(value, format, precision).toStdString();
}

std::string amount(double value, const std::string& unit) {
    const bool isFine = value < 10 && value != static_cast<int>(value);
    return cat(number(value, 'f', isFine ? 1 : 0), unit.empty() ? "" : " ", unit);
}

std::string describe(const Target& target, const std::string& unit) {
    if (target.ratio == 0)
        return amount(target.slack, unit);
    return cat(number(std::round(target.ratio * 100) / 100, 'g', 3), "x",
               target.slack == 0 ? "" : " + " + amount(target.slack, unit));
}

void printLine(const std::string& what, const std::string& figure, const std::string& against,
               const std::string& baseline, const std::string& ratio, const std::string& target,
               const std::string& result) {
    std::printf("| %-54s | %8s | %-22s | %8s | %6s | %-12s | %-6s |\n", what.c_str(), figure.c_str(), against.c_str(),
                baseline.c_str(), ratio.c_str(), target.c_str(), result.c_str());
    std::fflush(stdout);
}

} // namespace

void printHeading() {
    printLine("What", "Martlet", "Against", "Baseline", "Ratio", "At most", "Target");
    printLine("---", "---:", "---", "---:", "---:", "---", "---");
}

void print(const Row& row) {
    const bool isMet = row.target && row.figure <= row.target->ratio * row.baseline + row.target->slack;
    const char* const result = isMet ? "met" : "missed";
    printLine(row.what, amount(row.figure, row.unit), row.against,
              row.against.empty() ? "" : amount(row.baseline, row.unit),
              row.baseline > 0 ? number(row.figure / row.baseline, 'f', 2) + "x" : "",
              row.target ? describe(*row.target, row.unit) : "", row.target ? result : "");
}

} // namespace martlet::bench
