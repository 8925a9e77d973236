#pragma once

#include "project/project.h"
#include "support/job.h"
#include "support/words.h"
#include "json/message.h"

#include <memory>

namespace martlet {

/// The module that reads C and Objective-C. A project need not enable it.
constexpr std::string_view cModuleName = "c";

/// An interop module, as the engine talks to it. Its program starts only for an answer that the cache lacks, and
/// ends with this object. Whatever goes wrong with it throws one Failure that names the module.
class InteropSession {
public:
    InteropSession(const Project& project, const std::string& name, const Job& job);
    InteropSession(const InteropSession&) = delete;
    InteropSession& operator=(const InteropSession&) = delete;
    ~InteropSession();

    bool can(std::string_view ability);

    /// Sends the request and gives the answer to `read`. The answer's warnings go to the job, and its errors are
    /// thrown. A Failure from `read` counts as the module's nonsense.
    void ask(const std::string& kind, Json request, const std::function<void(const Json&)>& read);

    /// Changes with the program and with its settings.
    const std::string& identity() const { return m_identity; }

    [[noreturn]] void fail(std::string_view what) const;

private:
    struct Process;

    Json greet();
    std::string exchange(const std::string& kind, const std::string& request);
    std::string nextLine(const std::string& kind);
    void understand(const std::string& kind, const std::string& line, const std::function<void()>& reading) const;

    const Job& m_job;
    InteropModule m_module;
    std::string m_projectFile;
    std::string m_program;
    std::string m_identity;
    std::optional<Words> m_abilities;
    std::unique_ptr<Process> m_process;
};

} // namespace martlet
