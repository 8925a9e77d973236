#pragma once

#include "support/job.h"
#include "support/words.h"

#include <memory>

namespace martlet {

struct Command {
    std::string program; ///< a path
    Words arguments;
    std::string folder; ///< where it runs; empty for this process's folder
    Words environment;  ///< "NAME=value", on top of this process's
};

struct Outcome {
    bool succeeded = false;
    int signal = 0; ///< that ended it, if one did
    std::string out;
    std::string err;
};

/// The text as one word of a shell.
std::string shellQuoted(std::string_view text);
/// The command as one could paste it into a shell.
std::string shellLine(const Command& command);
/// Looks on PATH. Empty if it is not there.
std::string findProgram(const std::string& name);

/// Runs commands side by side, one for each core, and logs each to the Job. Everything happens on the caller's thread.
/// Commands that are still running when it is destroyed are ended, with their children, and what they left in their
/// folder for temporary files is removed.
class ProcessPool {
public:
    explicit ProcessPool(const Job& job);
    ProcessPool(const ProcessPool&) = delete;
    ProcessPool& operator=(const ProcessPool&) = delete;
    ~ProcessPool();

    /// `onExit` may add further commands. Of those that wait, the one with the lowest rank starts next.
    void add(Command command, std::function<void(Outcome)> onExit, std::size_t rank = 0);
    /// Returns when none is left. Throws Cancelled, Failure if a program cannot be started, or Mishap if one passes
    /// $MARTLET_TOOL_LIMIT_SECONDS or $MARTLET_TOOL_LIMIT_MB.
    void wait();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

Outcome runCommand(const Command& command, const Job& job);

} // namespace martlet
