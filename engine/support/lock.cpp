#include "support/lock.h"

#include "model/text.h"
#include "support/files.h"
#include "support/mishap.h"

#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace martlet {
namespace {

int openFolder(const std::string& folder) {
    return ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/// False only if somebody else holds the lock: a file system without locks must not stop the work.
bool tryLock(int descriptor) {
    return ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

} // namespace

FolderLock::FolderLock(const std::string& folder, const Job& job) {
    makeFolders(folder);
    m_descriptor = openFolder(folder);
    if (m_descriptor < 0)
        throw Mishap(folder, cat("cannot open the folder: ", std::strerror(errno)));
    constexpr int pauseInMicroseconds = 5000;
    constexpr int pausesBeforeTelling = 100;
    try {
        for (int pauses = 0; !tryLock(m_descriptor); ++pauses) {
            if (pauses == pausesBeforeTelling)
                job.progress({"wait for another build", folder});
            job.checkCancelled();
            ::usleep(pauseInMicroseconds);
        }
    } catch (...) {
        ::close(m_descriptor);
        throw;
    }
}

FolderLock::~FolderLock() {
    ::close(m_descriptor);
}

bool FolderLock::isHeld(const std::string& folder) {
    const int descriptor = openFolder(folder);
    if (descriptor < 0)
        return false;
    const bool wasFree = ::flock(descriptor, LOCK_EX | LOCK_NB) == 0;
    ::close(descriptor);
    return !wasFree;
}

} // namespace martlet
