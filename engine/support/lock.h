#pragma once

#include "support/job.h"

#include <string>

namespace martlet {

/// Keeps other threads and processes out of a folder. It leaves no file, and ends with its process.
class FolderLock {
public:
    /// Makes the folder and waits for its lock. Throws Mishap or Cancelled.
    FolderLock(const std::string& folder, const Job& job);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    static bool isHeld(const std::string& folder);

private:
    int m_descriptor = -1;
};

} // namespace martlet
