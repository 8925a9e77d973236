#include "toolchain/messages.h"

#include "model/text.h"
#include "support/files.h"
#include "support/mishap.h"
#include "support/qt_text.h"

#include <QRegularExpression>

#include <csignal>
#include <set>

namespace martlet {
namespace {

constexpr std::size_t mostErrorsShown = 20;
constexpr std::size_t mostLinesShown = 30;

Severity severityOf(const QString& word) {
    return word == "note" ? Severity::Note : word == "warning" ? Severity::Warning : Severity::Error;
}

/// The lines that quote the source, which may hold anything.
bool isExcerpt(const QString& line) {
    static const QRegularExpression excerpt(R"(^\s*\d*\s\|)");
    return excerpt.match(line).hasMatch();
}

} // namespace

std::vector<Diagnostic> compilerMessages(const Outcome& outcome) {
    // "a.swift:1:2: error: text", "a.cs(1,2): error CS1002: text", "<unknown>:0: error: text", "error: text"
    static const QRegularExpression pattern(
        R"(^(?:(?<file>\S.*?)[:(](?<line>\d+)(?:[:,](?<column>\d+))?\)?: )?)"
        R"((?:fatal )?(?<severity>error|warning|note)(?::| (?=CS\d+:)) ?(?<text>.*)$)");
    std::vector<Diagnostic> messages;
    for (const std::string& printed : linesIn(cat(outcome.out, "\n", outcome.err))) {
        const QString line = toQt(printed);
        const QRegularExpressionMatch match = pattern.match(line);
        if (!match.hasMatch() || isExcerpt(line))
            continue;
        const std::uint32_t number = match.captured("line").toUInt();
        messages.push_back({severityOf(match.captured("severity")), match.captured("text").toStdString(),
                            number == 0 ? std::string() : match.captured("file").toStdString(), number,
                            match.captured("column").toUInt()});
    }
    return messages;
}

std::string lastWordsOf(const Outcome& outcome) {
    Words lines = linesIn(cat(outcome.out, "\n", outcome.err));
    if (lines.size() > mostLinesShown)
        lines.erase(lines.begin(), lines.end() - mostLinesShown);
    if (outcome.signal != 0)
        lines.push_back(cat("It was ended by signal ", std::to_string(outcome.signal), "."));
    return join(lines, "\n");
}

void requireNoMishap(const Command& command, const Outcome& outcome) {
    static const QRegularExpression mishap(
        "No space left on device|Disk quota exceeded|Read-only file system|Cannot allocate memory|: out of memory|"
        R"(^Out of memory|OutOfMemoryException|due to signal (2|9|15)\b|execute command: (Killed|Terminated))",
        QRegularExpression::MultilineOption);
    const bool wasKilled = outcome.signal == SIGKILL || outcome.signal == SIGTERM || outcome.signal == SIGINT;
    if (wasKilled || (!outcome.succeeded && mishap.match(toQt(cat(outcome.out, "\n", outcome.err))).hasMatch()))
        throw Mishap(command.program, "it ran out of disk space or memory, or was killed:\n" + lastWordsOf(outcome));
}

void requireSuccess(const Command& command, const Outcome& outcome, const std::string& file, std::string_view what) {
    if (outcome.succeeded)
        return;
    requireNoMishap(command, outcome);
    std::vector<Diagnostic> errors;
    std::set<std::string> seen;
    for (Diagnostic& message : compilerMessages(outcome)) {
        if (message.severity != Severity::Error || message.file.empty())
            continue;
        message.file = absolutePath(message.file, command.folder);
        if (errors.size() < mostErrorsShown && isFile(message.file) && seen.insert(format(message)).second)
            errors.push_back(std::move(message));
    }
    if (errors.empty())
        throw Failure(file, cat(what, " failed:\n", lastWordsOf(outcome)));
    throw Failure(std::move(errors));
}

Outcome runTool(const Command& command, const std::string& file, std::string_view what, const Job& job) {
    Outcome outcome = runCommand(command, job);
    requireSuccess(command, outcome, file, what);
    return outcome;
}

} // namespace martlet
