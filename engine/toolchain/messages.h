#pragma once

// What the compilers print, as diagnostics.

#include "support/process.h"

namespace martlet {

/// The messages of swiftc, clang and csc, in order. Relative paths stay relative.
std::vector<Diagnostic> compilerMessages(const Outcome& outcome);

/// The last part of all that a tool printed.
std::string lastWordsOf(const Outcome& outcome);

/// Throws Mishap if the tool failed for want of disk space or memory, or was killed, which says nothing of its input.
void requireNoMishap(const Command& command, const Outcome& outcome);

/// If the tool failed, throws the errors that have a place, or else says of `file` that `what` failed.
void requireSuccess(const Command& command, const Outcome& outcome, const std::string& file, std::string_view what);

/// Runs a tool, and requires its success.
Outcome runTool(const Command& command, const std::string& file, std::string_view what, const Job& job);

} // namespace martlet
