#pragma once

// For the tests of the stages that touch files and tools.

#include "model/text.h"
#include "support/files.h"
#include "support/mishap.h"
#include "support/process.h"

#include <QTest>

#include <csignal>
#include <map>
#include <optional>
#include <sys/stat.h>

#define VERIFY_HOLDS(text, part)                                                                                       \
    do {                                                                                                               \
        const std::string whole = martlet::cat(text);                                                                  \
        QVERIFY2(whole.find(part) != std::string::npos, whole.c_str());                                                \
    } while (false)

namespace martlet {

using Files = std::map<std::string, std::string>;

/// Sets an environment variable while it exists.
class Setting {
public:
    Setting(const char* name, const std::string& value) : m_name(name) {
        if (qEnvironmentVariableIsSet(name))
            m_previous = qgetenv(name);
        qputenv(name, QByteArray::fromStdString(value));
    }
    Setting(const Setting&) = delete;
    Setting& operator=(const Setting&) = delete;
    ~Setting() {
        if (m_previous)
            qputenv(m_name, *m_previous);
        else
            qunsetenv(m_name);
    }

private:
    const char* m_name;
    std::optional<QByteArray> m_previous;
};

/// A temporary folder with an awkward name, and a cache of its own.
class Sandbox {
public:
    std::string path(const std::string& name) const { return cat(realPath(m_folder.path()), "/a café/", name); }

    /// Returns the folder.
    std::string write(const std::string& folder, const Files& files) const {
        makeFolders(path(folder));
        for (const auto& [name, text] : files)
            writeScratchFile(cat(path(folder), "/", name), text);
        return path(folder);
    }

    std::string script(const std::string& name, const std::string& body) const {
        writeScratchFile(path(name), "#!/bin/sh\n" + body);
        ::chmod(path(name).c_str(), S_IRWXU);
        return path(name);
    }

private:
    TemporaryFolder m_folder;
    Setting m_cache{"MARTLET_CACHE", path("the cache")};
};

/// A Job that keeps what it is told.
struct Recorder : Job {
    Words commands;
    Words diagnostics;

    Recorder() {
        onLog = [this](std::string_view line) { commands.emplace_back(line); };
        onDiagnostic = [this](const Diagnostic& diagnostic) { diagnostics.push_back(format(diagnostic)); };
    }
};

/// The errors that the work throws, as a user sees them.
inline std::string failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        Words lines;
        for (const Diagnostic& diagnostic : failure.diagnostics)
            lines.push_back(format(diagnostic));
        return join(lines, "\n");
    } catch (const Mishap& mishap) {
        return format(mishap.diagnostic);
    }
    return "nothing failed";
}

inline Files contentsOf(const std::string& folder) {
    Files files;
    for (const std::string& file : filesBelow(folder))
        files[file] = readFile(cat(folder, "/", file));
    return files;
}

/// Runs a program from PATH that has to succeed, and returns what it printed.
inline std::string runIn(const std::string& folder, const std::string& program, const Words& arguments) {
    const std::string path = isFile(program) ? program : findProgram(program);
    const Outcome outcome = runCommand({path.empty() ? program : path, arguments, folder}, Job());
    if (!outcome.succeeded)
        throw Failure(program, outcome.out + outcome.err);
    return outcome.out;
}

/// Words joined for QCOMPARE, which can print a QString.
inline QString shown(const Words& words) {
    return QString::fromStdString(join(words, " "));
}

inline QString namesOf(const Words& paths) {
    Words names;
    for (const std::string& path : paths)
        names.push_back(nameOf(path));
    std::sort(names.begin(), names.end());
    return shown(names);
}

} // namespace martlet
