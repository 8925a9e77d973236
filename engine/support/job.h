#pragma once

#include "model/diagnostic.h"

#include <atomic>
#include <functional>
#include <string_view>

namespace martlet {

struct Progress {
    std::string stage;  ///< "parse", "compile Swift", ...
    std::string detail; ///< a module or a file
    int done = 0;
    int total = 0; ///< 0 if unknown
};

struct Cancelled : std::exception {};

/// What a caller shares with running work. The callbacks come on the working thread.
struct Job {
    std::function<void(const Progress&)> onProgress;
    /// Warnings and notes. Errors end the work and are returned.
    std::function<void(const Diagnostic&)> onDiagnostic;
    /// Each command that is run.
    std::function<void(std::string_view)> onLog;
    std::atomic<bool> isCancelled = false;
    /// By other work, which this job's tools leave alone. One tool always runs.
    std::atomic<int> takenCores = 0;

    /// For work on another thread: it reports nothing, and its progress throws once this job is cancelled.
    Job quiet() const {
        return {.onProgress = [this](const Progress&) { checkCancelled(); }};
    }

    void checkCancelled() const {
        if (isCancelled)
            throw Cancelled();
    }
    void progress(const Progress& state) const {
        checkCancelled();
        if (onProgress)
            onProgress(state);
    }
    void report(const Diagnostic& diagnostic) const {
        if (onDiagnostic)
            onDiagnostic(diagnostic);
    }
    void log(std::string_view line) const {
        if (onLog)
            onLog(line);
    }
};

} // namespace martlet
