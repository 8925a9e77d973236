#include "interop/session.h"

#include "model/text.h"
#include "support/child.h"
#include "support/tool_folder.h"
#include "support/tracked.h"

#include <llvm/Support/FileSystem.h>

#include <QDeadlineTimer>

#include <cstring>

namespace martlet {
namespace {

constexpr int defaultTimeout = 60;
constexpr int compileTimeFactor = 10;
constexpr int pollMilliseconds = 20;
constexpr int shutdownMilliseconds = 500;
constexpr qint64 longestAnswer = 100'000'000;
constexpr std::size_t longestQuote = 200;

const Words& knownAbilities() {
    static const Words names{"provide", "compile", "check", "transform"};
    return names;
}

std::string findModuleProgram(const std::string& program) {
    const std::string beside = cat(parentOf(llvm::sys::fs::getMainExecutable("", nullptr)), "/", program);
    return isFile(beside) ? beside : findProgram(program);
}

/// A module's own words, short and on one line.
std::string excerptOf(std::string_view text) {
    std::string line = QString::fromUtf8(text.data(), static_cast<qsizetype>(std::min(text.size(), longestQuote)))
                           .simplified()
                           .toStdString();
    std::erase_if(line, [](unsigned char letter) { return letter < ' '; });
    return line + (text.size() > longestQuote ? "..." : "");
}

std::vector<Diagnostic> diagnosticsIn(const Json& answer) {
    static const Words severities{"note", "warning", "error"};
    std::vector<Diagnostic> all;
    for (const Json& one : objectsIn(answer, "diagnostics")) {
        const auto severity = std::ranges::find(severities, textIn(one, "severity"));
        if (severity == severities.end() || textIn(one, "message").empty())
            throw Failure({}, R"(a diagnostic needs a "message", and the "severity" "note", "warning" or "error")");
        all.push_back({static_cast<Severity>(severity - severities.begin()), textIn(one, "message"),
                       textIn(one, "file"), static_cast<std::uint32_t>(numberIn(one, "line")),
                       static_cast<std::uint32_t>(numberIn(one, "column")), textIn(one, "api")});
    }
    return all;
}

Json parsedAnswer(const std::string& line) {
    Json answer = parseJson(line, {});
    if (answer.kind != Json::Kind::Object)
        throw Failure({}, "an answer must be a JSON object");
    return answer;
}

} // namespace

struct InteropSession::Process {
    ToolFolder temporary;
    std::unique_ptr<QProcess> child;
    QDeadlineTimer deadline;
    int seconds = 0;
    std::string lastWords; ///< the end of its standard error
    bool isIdle = false;
};

InteropSession::InteropSession(const Project& project, const std::string& name, const Job& job)
    : m_job(job), m_module{name}, m_projectFile(project.file), m_program(findModuleProgram("martlet-" + name)) {
    if (const auto own = std::ranges::find(project.interopModules, name, &InteropModule::name);
        own != project.interopModules.end())
        m_module = *own;
    if (m_program.empty())
        fail(cat("was not found: there is no program martlet-", name, " beside Martlet or on PATH"));
    m_identity =
        Key("module").add({m_program, stampOf(realPath(m_program)), m_module.settings, parentOf(project.file)}).name();
}

InteropSession::~InteropSession() {
    if (!m_process || !m_process->child)
        return;
    QProcess& child = *m_process->child;
    if (m_process->isIdle) {
        child.write("{\"request\":\"shutdown\"}\n");
        child.closeWriteChannel();
        child.waitForFinished(shutdownMilliseconds);
    }
    stopChild(child);
}

void InteropSession::fail(std::string_view what) const {
    throw Failure(m_projectFile, cat("the interop module '", m_module.name, "' ", what));
}

void InteropSession::understand(const std::string& kind, const std::string& line,
                                const std::function<void()>& reading) const {
    try {
        reading();
    } catch (const Failure& failure) {
        fail(cat("answered '", kind, "' with nonsense (", failure.what(), "): ", excerptOf(line)));
    }
}

std::string InteropSession::nextLine(const std::string& kind) {
    auto& [temporary, child, deadline, seconds, lastWords, isIdle] = *m_process;
    std::string line;
    while (true) {
        m_job.checkCancelled();
        const bool hasEnded = child->state() == QProcess::NotRunning;
        lastWords += child->readAllStandardError().toStdString();
        lastWords.erase(0, lastWords.size() - std::min(lastWords.size(), longestQuote));
        line += child->readLine().toStdString();
        if (deadline.hasExpired())
            fail(cat("did not answer '", kind, "' within ", std::to_string(seconds),
                     R"( s, and was stopped; if it needs longer, raise its "timeout")"));
        if (line.ends_with('\n'))
            return line;
        if (std::ssize(line) > longestAnswer)
            fail(cat("answered '", kind, "' with more than the limit of ", std::to_string(longestAnswer / 1'000'000),
                     " MB"));
        if (hasEnded)
            fail(cat(child->exitStatus() == QProcess::CrashExit
                         ? cat("crashed (", strsignal(child->exitCode()), ")") // NOLINT(concurrency-mt-unsafe)
                         : cat("ended with status ", std::to_string(child->exitCode())),
                     " before it answered '", kind, "'", lastWords.empty() ? "" : ": ", excerptOf(lastWords)));
        child->waitForReadyRead(pollMilliseconds);
    }
}

std::string InteropSession::exchange(const std::string& kind, const std::string& request) {
    m_process->isIdle = false;
    m_process->seconds =
        (m_module.timeout == 0 ? defaultTimeout : m_module.timeout) * (kind == "compile" ? compileTimeFactor : 1);
    m_process->deadline.setRemainingTime(std::chrono::seconds(m_process->seconds));
    m_process->child->write(QByteArray::fromStdString(request + '\n'));
    constexpr std::size_t longestLog = 100'000;
    while (true) {
        std::string line = nextLine(kind);
        std::optional<std::string> log;
        // A large answer is parsed once, by the caller.
        if (line.size() < longestLog)
            understand(kind, line, [&] {
                if (const Json message = parsedAnswer(line); message.find("log") != nullptr)
                    log = textIn(message, "log");
            });
        if (!log) {
            m_process->isIdle = true;
            return line;
        }
        m_job.log(*log);
    }
}

Json InteropSession::greet() {
    m_job.log(shellLine({m_program}));
    m_process = std::make_unique<Process>();
    try {
        m_process->child = startChild({m_program, {}, parentOf(m_projectFile)}, m_process->temporary.path(), true);
    } catch (const Failure& failure) {
        fail(cat("is ", m_program, ", but Martlet ", failure.what()));
    }
    const Json settings = m_module.settings.empty() ? Json::object() : parseJson(m_module.settings, m_projectFile);
    const std::string line = exchange("hello", jsonLine(objectOf({{"request", Json::string("hello")},
                                                                  {"protocol", Json::number(interopProtocolVersion)},
                                                                  {"settings", settings}})));
    Json answer;
    std::uint64_t version = 0;
    understand("hello", line, [&] {
        answer = parsedAnswer(line);
        if ((version = numberIn(answer, "protocol")) == 0)
            throw Failure({}, R"(it lacks "protocol")");
    });
    if (version != interopProtocolVersion)
        fail(cat("speaks version ", std::to_string(version), " of the protocol, and this Martlet speaks version ",
                 std::to_string(interopProtocolVersion)));
    std::vector<Diagnostic> refusals;
    understand("hello", line, [&] { refusals = diagnosticsIn(answer); });
    for (const Diagnostic& refusal : refusals)
        if (refusal.severity == Severity::Error)
            fail("refused to start: " + refusal.message);
    return answer;
}

bool InteropSession::can(std::string_view ability) {
    if (!m_abilities) {
        ask("hello", Json::object(), [&](const Json& answer) {
            m_abilities = textsIn(answer, "abilities");
            for (const std::string& name : *m_abilities)
                if (!holds(knownAbilities(), name))
                    throw Failure({}, cat("there is no ability ", quoteJson(name)));
        });
    }
    return holds(*m_abilities, ability);
}

void InteropSession::ask(const std::string& kind, Json request, const std::function<void(const Json&)>& read) {
    request.add("request", Json::string(kind));
    std::rotate(request.children.begin(), request.children.end() - 1, request.children.end());
    const std::string sent = jsonLine(request);
    TrackedEntry entry(Key("answer").add({m_identity, sent}));
    std::string line;
    if (!entry.folder().empty()) {
        line = readFile(entry.folder() + "/answer.json");
    } else if (kind == "hello") {
        line = jsonLine(greet());
    } else {
        if (!m_process)
            greet();
        line = exchange(kind, sent);
    }

    Json answer;
    std::vector<Diagnostic> diagnostics;
    Words inputs;
    understand(kind, line, [&] {
        answer = parsedAnswer(line);
        diagnostics = diagnosticsIn(answer);
        inputs = textsIn(answer, "inputs");
    });
    std::vector<Diagnostic> errors;
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.file.empty())
            diagnostic.file = m_projectFile;
        if (diagnostic.severity == Severity::Error)
            errors.push_back(std::move(diagnostic));
        else
            m_job.report(diagnostic);
    }
    if (!errors.empty())
        throw Failure(std::move(errors));
    understand(kind, line, [&] { read(answer); });

    // Only a module that says what an answer depends on lets it be used again.
    if (entry.folder().empty() && answer.find("inputs") != nullptr && kind != "compile") {
        const Draft draft;
        writeScratchFile(draft.path() + "/answer.json", line);
        for (std::string& input : inputs)
            input = absolutePath(input, parentOf(m_projectFile));
        entry.publish(draft, std::move(inputs));
    }
}

} // namespace martlet
