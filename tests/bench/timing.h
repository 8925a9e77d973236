#pragma once

// Times whole processes.

#include "support/process.h"

namespace martlet::bench {

struct Cost {
    double milliseconds = 0;
    double megabytes = 0; ///< the peak of the largest process
};

struct Run {
    Cost cost;
    std::string out;
    std::string err;
};

/// Runs the command with that file as its standard input. Throws Failure unless it succeeds.
Run timeCommand(const Command& command, const std::string& input = "/dev/null");

/// Lets the rivals take turns, so that a busy moment harms all alike. Gives each one's quickest run.
std::vector<Cost> bestOf(int rounds, const std::vector<std::function<Run()>>& rivals);

} // namespace martlet::bench
