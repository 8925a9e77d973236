#pragma once

#include <cstdint>
#include <sys/types.h>
#include <vector>

namespace martlet {

struct ProcessUse {
    pid_t id = 0;
    std::uint64_t residentBytes = 0;
};

/// The process and its descendants, whatever groups they have moved to. None on a system without /proc.
std::vector<ProcessUse> processTree(pid_t root);

std::uint64_t physicalMemory();

} // namespace martlet
