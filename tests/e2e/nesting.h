#pragma once

#include <string>

namespace martlet {

/// Writes a Swift module and a C# program into the folder. They send values of random types, nested three deep,
/// through every position, and check that they come back the same.
void writeNestingCase(const std::string& folder, unsigned seed, int count);

} // namespace martlet
