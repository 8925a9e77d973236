#pragma once

#include <string>
#include <vector>

namespace martlet {

struct Move {
    std::string from;
    std::string to;
};

/// Renames each file in turn, or, if one cannot be renamed, undoes the others and throws Mishap.
/// Once it has begun it comes to one of those ends, even if this process is killed.
void moveAll(const std::vector<Move>& moves);

} // namespace martlet
