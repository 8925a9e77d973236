#pragma once

#include <cstdint>

namespace martlet {

inline constexpr std::uint64_t mebibyte = 1U << 20U;

/// The value of an environment variable, or `otherwise` if it is not set. Throws Mishap if it is no whole number.
std::uint64_t numberInEnvironment(const char* name, std::uint64_t otherwise);

} // namespace martlet
