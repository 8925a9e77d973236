#pragma once

// The figures, their targets, and how they are printed.

#include <optional>
#include <string>

namespace martlet::bench {

/// A figure meets it if it is at most `ratio` times its baseline, plus `slack`.
struct Target {
    double ratio = 0;
    double slack = 0;
};

constexpr Target atMost(double amount) {
    return {0, amount};
}

struct Row {
    std::string what;
    double figure = 0;
    std::string unit;
    std::optional<Target> target;
    std::string against; ///< empty if there is no baseline
    double baseline = 0;
};

/// The table is Markdown, as docs/performance.md holds it.
void printHeading();
void print(const Row& row);

} // namespace martlet::bench
