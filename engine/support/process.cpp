#include "support/process.h"

#include "model/text.h"
#include "support/qt_text.h"

#include <QProcess>
#include <QStandardPaths>
#include <QThread>

#include <csignal>
#include <deque>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace martlet {
namespace {

constexpr int pollMilliseconds = 5;
constexpr int graceMilliseconds = 2000;

struct Task {
    Command command;
    std::function<void(Outcome)> onExit;
    std::unique_ptr<QProcess> process;
};

std::string shellWord(const std::string& word) {
    const bool isPlain = !word.empty() && std::all_of(word.begin(), word.end(), [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view("+,-./:=@_").find(static_cast<char>(c)) != std::string::npos;
    });
    return isPlain ? word : cat("'", withReplaced(word, "'", "'\\''"), "'");
}

/// Runs in the child. Compiler drivers move their own children out of reach, but pass SIGINT on to them.
void prepareToBeInterrupted() {
    ::setpgid(0, 0);
    ::signal(SIGINT, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
#ifdef __linux__
    ::prctl(PR_SET_PDEATHSIG, SIGINT);
#endif
}

std::unique_ptr<QProcess> start(const Command& command) {
    auto process = std::make_unique<QProcess>();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const std::string_view setting : command.environment) {
        const std::size_t equals = setting.find('=');
        environment.insert(toQt(setting.substr(0, equals)), toQt(setting.substr(equals + 1)));
    }
    QStringList arguments;
    for (const std::string& argument : command.arguments)
        arguments.append(toQt(argument));
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(toQt(command.folder));
    process->setStandardInputFile(QProcess::nullDevice());
    process->setChildProcessModifier(prepareToBeInterrupted);
    process->start(toQt(command.program), arguments);
    if (!process->waitForStarted(-1))
        throw Failure(command.program, "cannot run it: " + process->errorString().toStdString());
    return process;
}

bool hasEnded(QProcess& process, int milliseconds) {
    return process.state() == QProcess::NotRunning || process.waitForFinished(milliseconds);
}

void stop(QProcess& process) {
    const auto group = static_cast<pid_t>(process.processId());
    if (group <= 0)
        return;
    ::kill(-group, SIGINT);
    hasEnded(process, graceMilliseconds);
    ::kill(-group, SIGKILL);
    hasEnded(process, graceMilliseconds);
}

Outcome outcomeOf(QProcess& process) {
    const bool crashed = process.exitStatus() == QProcess::CrashExit;
    return {!crashed && process.exitCode() == 0, crashed, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace

struct ProcessPool::State {
    const Job& job;
    std::deque<Task> waiting;
    std::vector<Task> running;
};

ProcessPool::ProcessPool(const Job& job) : m_state(new State{job}) {}

ProcessPool::~ProcessPool() {
    for (const Task& task : m_state->running)
        stop(*task.process);
}

void ProcessPool::add(Command command, std::function<void(Outcome)> onExit) {
    m_state->waiting.push_back({std::move(command), std::move(onExit)});
}

void ProcessPool::wait() {
    auto& [job, waiting, running] = *m_state;
    const auto width = static_cast<std::size_t>(std::max(2, QThread::idealThreadCount()));
    while (!waiting.empty() || !running.empty()) {
        job.checkCancelled();
        for (; !waiting.empty() && running.size() < width; waiting.pop_front()) {
            job.log(shellLine(waiting.front().command));
            waiting.front().process = start(waiting.front().command);
            running.push_back(std::move(waiting.front()));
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
