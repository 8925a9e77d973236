#pragma once

// What Martlet reads from an interface. docs/limits.md lists the same figures.

#include <cstddef>

namespace martlet::limits {

constexpr std::size_t interfaceBytes = 100'000'000;
constexpr std::size_t declarations = 2'000'000;
/// Of types, declarations, conditions and string interpolations. Every recursion is bounded by it.
constexpr std::size_t nesting = 100;
/// Generic parameters in scope; generic arguments, requirements, inherited types or attributes in one list.
constexpr std::size_t listLength = 255;
/// Of the full name of a type, which the id of each member repeats.
constexpr std::size_t pathBytes = 2'000;
/// Superclasses above a class, or refinements above a protocol.
constexpr std::size_t inheritance = 1'000;
/// The parts of types that expanding aliases may make, beyond one for each byte read.
constexpr std::size_t expansion = 500'000;
/// Unreadable declarations of one file that are reported one by one.
constexpr std::size_t warnings = 100;

} // namespace martlet::limits
