#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace martlet {

struct Export {
    std::string name; ///< without Mach-O's leading underscore
    std::uint64_t offset = 0;
};

/// What one slice of a binary exports, in no order. An archive may repeat a name. Throws Failure.
std::vector<Export> readBinary(const std::string& path, const std::string& target);

} // namespace martlet
