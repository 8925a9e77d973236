#pragma once

#include <string>

namespace martlet {

/// Writes a Swift module and a C# program into the folder. They send values of each simple type, and of
/// `count` random ones nested three deep, through every position, and check that they come back the same.
void writeNestingCase(const std::string& folder, unsigned seed, std::size_t count);

} // namespace martlet
