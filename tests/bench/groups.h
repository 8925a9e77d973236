#pragma once

// Each group measures one part of Martlet and prints its rows of the table.

#include "toolchain/toolchain.h"

namespace martlet::bench {

struct Setting {
    std::string martlet;
    std::string explorerTour;
    SwiftToolchain swift;
    std::string scratch;  ///< an empty folder, which also holds Martlet's cache
    std::string argument; ///< the word after the group's name

    /// The toolchain's own copy, which is the largest library that every machine has.
    std::string swiftSyntax() const { return swift.resourceFolder + "/host/SwiftSyntax.swiftmodule"; }
};

inline constexpr const char* smallLibrary = "tests/bench/calls/Gauge";

/// Writes SwiftSyntax's interface into a new folder, with copies in which each top-level type has another name.
std::string writeLargerModule(const Setting& setting, int times);

void benchGenerate(const Setting& setting);
void benchDemangle(const Setting& setting);
void benchCalls(const Setting& setting);
void benchCrossings(const Setting& setting);
void benchCommands(const Setting& setting);
void benchPackage(const Setting& setting);
void benchBuilds(const Setting& setting);
void benchLargeBuilds(const Setting& setting);
void benchExplorer(const Setting& setting);
/// Excludes two `apis`, which no earlier build has.
void benchBuildsInExplorer(const Setting& setting, const std::string& label, const std::string& input,
                           const std::vector<std::string>& apis);

} // namespace martlet::bench
