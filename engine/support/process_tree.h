#pragma once

#include <cstdint>
#include <set>
#include <sys/types.h>
#include <vector>

namespace martlet {

struct ProcessUse {
    pid_t id = 0;
    pid_t group = 0;
    pid_t session = 0;
    std::uint64_t residentBytes = 0;
};

/// These processes and the members of the sessions that they started, then the descendants of all those, wherever they
/// have moved. None on a system without /proc.
std::vector<ProcessUse> processTree(const std::set<pid_t>& roots);

std::uint64_t physicalMemory();

} // namespace martlet
