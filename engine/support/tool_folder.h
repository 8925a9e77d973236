#pragma once

#include "support/files.h"
#include "support/lock.h"

namespace martlet {

/// Where tools put their temporary files, since swiftc and SwiftPM do not clear up after themselves.
/// It is removed with all that it holds: if this process is killed, by the next one that runs a tool.
class ToolFolder {
public:
    ToolFolder();

    const std::string& path() const { return m_path; }

private:
    TemporaryFolder m_folder;
    FolderLock m_lock;
    std::string m_path;
};

} // namespace martlet
