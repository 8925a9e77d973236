#include "console.h"

#include "model/text.h"
#include "support/words.h"

#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace martlet::cli {
namespace {

using namespace std::chrono_literals;

/// Quick work stays silent.
constexpr auto quietTime = 700ms;
constexpr auto tick = 100ms;
/// How often a log, unlike a terminal, hears of the same stage again.
constexpr auto logInterval = 5s;
constexpr std::size_t terminalWidth = 78;
constexpr std::array interruptions{SIGINT, SIGTERM, SIGHUP};

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic<Job*> runningJob = nullptr;
std::atomic<int> caughtSignal = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

/// A second signal ends the process at once.
void cancel(int signal) {
    std::signal(signal, SIG_DFL);
    caughtSignal = signal;
    if (Job* job = runningJob)
        job->isCancelled = true;
}

void printError(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

std::string lineOf(const Progress& state) {
    const std::string count = cat(" (", std::to_string(state.done), "/", std::to_string(state.total), ")");
    return cat(state.stage, state.detail.empty() ? "" : ": ", state.detail, state.total == 0 ? "" : count);
}

/// "file(line,column): error MARTLET: message". MSBuild reads one line, and takes no other word for a note.
std::string formatForMsbuild(const Diagnostic& diagnostic) {
    if (diagnostic.severity == Severity::Note)
        return format(diagnostic);
    const std::string place = cat("(", std::to_string(diagnostic.line), ",", std::to_string(diagnostic.column), ")");
    return cat(diagnostic.file.empty() ? "martlet " : diagnostic.file, diagnostic.line == 0 ? "" : place, ": ",
               diagnostic.severity == Severity::Error ? "error" : "warning",
               " MARTLET: ", join(linesIn(diagnostic.message), " "));
}

} // namespace

Formatter formatterFor(const Arguments& arguments) {
    return arguments.isForMsbuild ? formatForMsbuild : format;
}

Console::Console(const Arguments& arguments)
    : m_format(formatterFor(arguments)), m_isTerminal(isatty(STDERR_FILENO) != 0) {
    m_job.onDiagnostic = [this](const Diagnostic& diagnostic) { report(diagnostic); };
    if (arguments.isVerbose)
        m_job.onLog = [this](std::string_view line) { printAside(line); };
    if (!arguments.isQuiet) {
        m_job.onProgress = [this](const Progress& state) {
            const std::scoped_lock lock(m_mutex);
            m_latest = state;
        };
        m_ticker = std::thread(&Console::showProgressUntilDone, this);
    }
    runningJob = &m_job;
    for (const int signal : interruptions)
        if (std::signal(signal, cancel) == SIG_IGN && signal == SIGHUP)
            std::signal(signal, SIG_IGN); // under nohup
}

Console::~Console() {
    {
        const std::scoped_lock lock(m_mutex);
        m_hasEnded = true;
        eraseProgress();
    }
    m_ended.notify_one();
    if (m_ticker.joinable())
        m_ticker.join();
    runningJob = nullptr;
    if (caughtSignal != 0) {
        printError("cancelled\n");
        std::raise(caughtSignal);
    }
}

void Console::report(const Diagnostic& diagnostic) {
    printAside(m_format(diagnostic));
}

void Console::print(std::string_view result) {
    {
        const std::scoped_lock lock(m_mutex);
        m_latest = {};
        eraseProgress();
    }
    printResult(result);
}

void Console::printAside(std::string_view line) {
    const std::scoped_lock lock(m_mutex);
    eraseProgress();
    printError(cat(line, "\n"));
}

void Console::showProgressUntilDone() {
    std::unique_lock lock(m_mutex);
    for (auto wait = quietTime; !m_ended.wait_for(lock, wait, [this] { return m_hasEnded; }); wait = tick)
        if (!m_latest.stage.empty())
            showProgress();
}

void Console::showProgress() {
    const std::string line = lineOf(m_latest);
    const bool isNew = line != lineOf(m_shown);
    if (m_isTerminal && (isNew || !m_isProgressOnScreen))
        printError(cat("\r\033[K", line.substr(0, terminalWidth)));
    else if (!m_isTerminal && isNew && (m_latest.stage != m_shown.stage || Clock::now() - m_shownAt > logInterval))
        printError(line + '\n');
    else
        return;
    m_isProgressOnScreen = m_isTerminal;
    m_shown = m_latest;
    m_shownAt = Clock::now();
}

void Console::eraseProgress() {
    if (m_isProgressOnScreen)
        printError("\r\033[K");
    m_isProgressOnScreen = false;
}

void printResult(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw Failure({}, cat("cannot write to standard output: ", std::strerror(errno)));
}

} // namespace martlet::cli
