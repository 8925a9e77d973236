#pragma once

#include "arguments.h"
#include "support/job.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace martlet::cli {

using Formatter = std::string (*)(const Diagnostic&);
Formatter formatterFor(const Arguments& arguments);

/// Results on standard output; progress and diagnostics on standard error. While it exists, Ctrl-C cancels its job.
class Console {
public:
    explicit Console(const Arguments& arguments);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    /// After an interruption, ends the process by that signal, so that a calling script stops too.
    ~Console();

    const Job& job() const { return m_job; }
    void report(const Diagnostic& diagnostic);
    /// Throws Failure if it cannot be written.
    void print(std::string_view result);

private:
    using Clock = std::chrono::steady_clock;

    void showProgressUntilDone();
    void showProgress();
    void eraseProgress();
    void printAside(std::string_view line);

    Job m_job;
    Formatter m_format;
    bool m_isTerminal;
    std::mutex m_mutex;
    std::condition_variable m_ended;
    bool m_hasEnded = false;
    Progress m_latest;
    Progress m_shown;
    Clock::time_point m_shownAt;
    bool m_isProgressOnScreen = false;
    std::thread m_ticker;
};

/// Writes to standard output. Throws Failure if the disk is full, or the like.
void printResult(std::string_view text);

} // namespace martlet::cli
