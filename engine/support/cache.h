#pragma once

// Results kept between runs, each in a folder named by its Key. An entry appears whole or not at all, one that was
// damaged is made again, and none is removed while a process that has used it runs.

#include "support/files.h"
#include "support/hash.h"
#include "support/lock.h"

namespace martlet {

/// $MARTLET_CACHE, or "martlet" in the user's cache folder.
std::string cacheFolder();
/// In bytes: $MARTLET_CACHE_LIMIT_MB, or 4 GiB.
std::uint64_t cacheLimit();
std::uint64_t cacheSize();
/// Removes the entries that were used longest ago, down to the limit. Publishing does this now and then.
void trimCache();

/// The entry's folder. Empty if it is missing or damaged.
std::string findEntry(const Key& key);

/// An entry in the making. Unless it is published, it is removed.
class Draft {
public:
    Draft();

    const std::string& path() const { return m_folder.path(); }
    /// Returns the entry's folder. If another build was quicker, that build's entry stays.
    std::string publish(const Key& key) const;

private:
    TemporaryFolder m_folder;
};

/// The entry's folder. If there is none, `fill` first writes the entry's files into the folder that it is given.
std::string cachedEntry(const Key& key, const std::function<void(const std::string&)>& fill);

/// A folder of the cache that a tool changes in place, for one build at a time.
/// It starts empty if it is not as the last build left it.
class Workspace {
public:
    Workspace(const Key& key, const Job& job);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    const std::string& path() const { return m_path; }

private:
    std::string m_path;
    FolderLock m_lock;
};

} // namespace martlet
