#include "support/process.h"

#include "model/text.h"
#include "support/child.h"
#include "support/environment.h"
#include "support/mishap.h"
#include "support/process_tree.h"
#include "support/qt_text.h"
#include "support/tool_folder.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>
#include <QThread>

#include <csignal>
#include <deque>
#include <optional>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace martlet {
namespace {

constexpr int pollMilliseconds = 5;
constexpr int graceMilliseconds = 2000;
constexpr int interruptMilliseconds = 100;
constexpr int limitsMilliseconds = 500;
constexpr std::uint64_t defaultSeconds = 3600;

struct Task {
    Command command;
    std::function<void(Outcome)> onExit;
    std::size_t rank = 0;
    std::unique_ptr<QProcess> process;
    QElapsedTimer age;
};

std::string shellWord(const std::string& word) {
    const bool isPlain = !word.empty() && std::all_of(word.begin(), word.end(), [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view("+,-./:=@_").find(static_cast<char>(c)) != std::string::npos;
    });
    return isPlain ? word : shellQuoted(word);
}

/// Runs in the child. Compiler drivers move their children out of the group, but pass SIGINT on to them. The session
/// still tells whose they are once the driver has ended.
void prepareToBeInterrupted() {
    ::setsid();
    ::signal(SIGINT, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
#ifdef __linux__
    ::prctl(PR_SET_PDEATHSIG, SIGINT);
    // A server that it starts must not keep a lock or a pipe of our caller's.
    ::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
#endif
}

bool hasEnded(QProcess& process, int milliseconds) {
    return process.state() == QProcess::NotRunning || process.waitForFinished(milliseconds);
}

/// A limit on address space would stop .NET, which reserves far more than it uses, so the memory in use is watched.
void enforceLimits(const Task& task) {
    const auto limit = [&](const char* name, std::uint64_t otherwise, std::uint64_t used, std::string_view unit) {
        if (const std::uint64_t most = numberInEnvironment(name, otherwise); used >= most)
            throw Mishap(task.command.program, cat("it was stopped at its limit of ", std::to_string(most), unit,
                                                   ". If it needs more, set ", name, "."));
    };
    limit("MARTLET_TOOL_LIMIT_SECONDS", defaultSeconds, static_cast<std::uint64_t>(task.age.elapsed() / 1000), " s");
    for (const ProcessUse& member : processTree({static_cast<pid_t>(task.process->processId())}))
        limit("MARTLET_TOOL_LIMIT_MB", physicalMemory() / mebibyte / 4 * 3, member.residentBytes / mebibyte,
              " MB of memory");
}

Outcome outcomeOf(QProcess& process) {
    const bool crashed = process.exitStatus() == QProcess::CrashExit;
    return {!crashed && process.exitCode() == 0, crashed ? process.exitCode() : 0,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace

std::unique_ptr<QProcess> startChild(const Command& command, const std::string& temporaryFolder, bool hasInput) {
    auto process = std::make_unique<QProcess>();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", toQt(temporaryFolder));
    for (const std::string_view setting : command.environment) {
        const std::size_t equals = setting.find('=');
        environment.insert(toQt(setting.substr(0, equals)), toQt(setting.substr(equals + 1)));
    }
    QStringList arguments;
    for (const std::string& argument : command.arguments)
        arguments.append(toQt(argument));
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(toQt(command.folder));
    if (!hasInput)
        process->setStandardInputFile(QProcess::nullDevice());
    process->setChildProcessModifier(prepareToBeInterrupted);
    process->start(toQt(command.program), arguments);
    if (!process->waitForStarted(-1))
        throw Failure(command.program, "cannot run it: " + process->errorString().toStdString());
    return process;
}

void stopChild(QProcess& process) {
    const auto leader = static_cast<pid_t>(process.processId());
    if (leader <= 0)
        return;
    std::set<pid_t> sessions{leader};
    std::set<pid_t> groups{leader};
    const auto findsMoreGroups = [&] {
        const std::size_t known = groups.size();
        for (const ProcessUse& member : processTree(sessions)) {
            // One that is being reaped shows -1, and kill() reads the numbers up to 1 as other targets.
            if (member.group <= 1)
                continue;
            sessions.insert(member.session);
            groups.insert(member.group);
        }
        return groups.size() > known;
    };
    // Swift's driver loses an interrupt that comes before it has started its compiler.
    for (int waited = 0; waited < graceMilliseconds; waited += interruptMilliseconds) {
        findsMoreGroups();
        ::kill(-leader, SIGINT);
        if (hasEnded(process, interruptMilliseconds))
            break;
    }
    // A signal to a group also reaches a child that is being forked, which one to each process would miss.
    findsMoreGroups();
    do {
        for (const pid_t group : groups)
            ::kill(-group, SIGKILL);
    } while (findsMoreGroups());
    hasEnded(process, graceMilliseconds);
}

struct ProcessPool::State {
    const Job& job;
    std::deque<Task> waiting;
    std::vector<Task> running;
    std::optional<ToolFolder> temporary;
};

ProcessPool::ProcessPool(const Job& job) : m_state(new State{job}) {}

ProcessPool::~ProcessPool() {
    for (const Task& task : m_state->running)
        stopChild(*task.process);
}

void ProcessPool::add(Command command, std::function<void(Outcome)> onExit, std::size_t rank) {
    std::deque<Task>& waiting = m_state->waiting;
    waiting.insert(std::ranges::upper_bound(waiting, rank, {}, &Task::rank),
                   {std::move(command), std::move(onExit), rank});
}

void ProcessPool::wait() {
    auto& [job, waiting, running, temporary] = *m_state;
    QElapsedTimer sinceLimits;
    sinceLimits.start();
    const int cores = std::max(2, QThread::idealThreadCount());
    while (!waiting.empty() || !running.empty()) {
        job.checkCancelled();
        const auto width = static_cast<std::size_t>(std::max(1, cores - job.takenCores));
        for (; !waiting.empty() && running.size() < width; waiting.pop_front()) {
            job.log(shellLine(waiting.front().command));
            waiting.front().process =
                startChild(waiting.front().command, (temporary ? *temporary : temporary.emplace()).path());
            waiting.front().age.start();
            running.push_back(std::move(waiting.front()));
        }
        if (sinceLimits.hasExpired(limitsMilliseconds)) {
            std::ranges::for_each(running, enforceLimits);
            sinceLimits.restart();
        }
        const int slice = std::max(1, pollMilliseconds / static_cast<int>(running.size()));
        const auto ended = std::find_if(running.begin(), running.end(),
                                        [slice](const Task& task) { return hasEnded(*task.process, slice); });
        if (ended == running.end())
            continue;
        const Task task = std::move(*ended);
        running.erase(ended);
        task.onExit(outcomeOf(*task.process));
    }
}

Outcome runCommand(const Command& command, const Job& job) {
    Outcome result;
    ProcessPool pool(job);
    pool.add(command, [&](Outcome outcome) { result = std::move(outcome); });
    pool.wait();
    return result;
}

std::string shellQuoted(std::string_view text) {
    return cat("'", withReplaced(text, "'", "'\\''"), "'");
}

std::string shellLine(const Command& command) {
    std::string line = shellWord(command.program);
    for (const std::string& argument : command.arguments)
        line += cat(" ", shellWord(argument));
    return line;
}

std::string findProgram(const std::string& name) {
    // Given no folders, Qt would search the system's default ones.
    const QStringList folders = qEnvironmentVariable("PATH").split(':', Qt::SkipEmptyParts);
    return folders.isEmpty() ? std::string() : QStandardPaths::findExecutable(toQt(name), folders).toStdString();
}

} // namespace martlet
