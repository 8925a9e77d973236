#include "support/cache.h"

#include "model/text.h"
#include "support/environment.h"
#include "support/mishap.h"

#include <QStandardPaths>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <map>
#include <mutex>
#include <sys/stat.h>
#include <utime.h>

namespace martlet {
namespace {

constexpr std::uint64_t defaultLimitInMebibytes = 4096;
constexpr std::string_view sealName = ".seal";

const Job uncancellable;

std::string entriesFolder() {
    return cacheFolder() + "/martlet-entries";
}

std::string usersFolder() {
    return cacheFolder() + "/martlet-users";
}

std::time_t modifiedAt(const std::string& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? status.st_mtime : 0;
}

std::uint64_t sizeOfFolder(const std::string& folder) {
    std::uint64_t size = 0;
    try {
        for (const std::string& file : filesBelow(folder))
            size += sizeOf(cat(folder, "/", file));
    } catch (const Failure&) {
        // Another build is changing its workspace.
    }
    return size;
}

/// This process's folder in a cache. It holds the drafts, its lock shows that the process lives, and its time of
/// modification tells since when.
struct User {
    TemporaryFolder folder{usersFolder()};
    FolderLock lock{folder.path(), uncancellable};
    std::string drafts = folder.path() + "/drafts";
    std::uint64_t bytesUntilTrim = 0;
};

/// Clears up after the processes that were killed.
void removeDeadUsers() {
    for (const std::string& user : listFolder(usersFolder())) {
        if (!FolderLock::isHeld(user))
            removeTree(user);
    }
}

/// While one exists, no other thread or process adds, claims or removes an entry.
class Access {
public:
    Access() : m_threadLock(mutex()), m_processLock(entriesFolder(), uncancellable) {
        static std::map<std::string, std::unique_ptr<User>> users;
        std::unique_ptr<User>& user = users[cacheFolder()];
        if (!user || !isFolder(user->drafts)) {
            removeDeadUsers();
            user = std::make_unique<User>();
            makeFolders(user->drafts);
        }
        m_user = user.get();
    }

    User& user() const { return *m_user; }

private:
    static std::mutex& mutex() {
        static std::mutex instance;
        return instance;
    }

    std::lock_guard<std::mutex> m_threadLock;
    FolderLock m_processLock;
    User* m_user = nullptr;
};

/// Returns the entry's path, after marking it as in use.
std::string claim(const Key& key) {
    const Access access;
    std::string entry = cat(entriesFolder(), "/", key.name());
    if (isFile(entry))
        removeTree(entry);
    ::utime(entry.c_str(), nullptr);
    return entry;
}

std::string stampsOf(const std::string& folder) {
    std::string stamps = "sealed\n";
    for (const std::string& file : filesBelow(folder)) {
        if (file != sealName)
            stamps += cat(stampOf(cat(folder, "/", file)), " ", file, "\n");
    }
    return stamps;
}

void seal(const std::string& folder) {
    writeScratchFile(cat(folder, "/", sealName), stampsOf(folder));
}

bool isWhole(const std::string& entry) {
    const std::string path = cat(entry, "/", sealName);
    return isFile(path) && readFile(path) == stampsOf(entry);
}

/// When the oldest living process began.
std::time_t oldestUser() {
    removeDeadUsers();
    std::time_t oldest = std::time(nullptr);
    for (const std::string& user : listFolder(usersFolder()))
        oldest = std::min(oldest, modifiedAt(user));
    return oldest;
}

void trim(const Access& access) {
    const std::uint64_t limit = cacheLimit();
    access.user().bytesUntilTrim = limit / 16;
    const std::time_t inUseSince = oldestUser();
    std::multimap<std::time_t, std::string, std::greater<>> newestFirst;
    for (std::string& entry : listFolder(entriesFolder()))
        newestFirst.emplace(modifiedAt(entry), std::move(entry));
    std::uint64_t total = 0;
    for (const auto& [usedAt, entry] : newestFirst) {
        total += sizeOfFolder(entry);
        if (total > limit && usedAt < inUseSince)
            removeTree(entry);
    }
}

} // namespace

std::string cacheFolder() {
    const std::string chosen = qEnvironmentVariable("MARTLET_CACHE").toStdString();
    if (!chosen.empty())
        return absolutePath(chosen);
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString() + "/martlet";
}

std::uint64_t cacheLimit() {
    return numberInEnvironment("MARTLET_CACHE_LIMIT_MB", defaultLimitInMebibytes) * mebibyte;
}

std::uint64_t cacheSize() {
    return sizeOfFolder(entriesFolder());
}

void trimCache() {
    trim(Access());
}

std::string findEntry(const Key& key) {
    const std::string entry = claim(key);
    return isWhole(entry) ? entry : std::string();
}

Draft::Draft() : m_folder(Access().user().drafts) {}

std::string Draft::publish(const Key& key) const {
    seal(path());
    const std::uint64_t size = sizeOfFolder(path());
    std::string entry = claim(key);
    const Access access;
    if (isWhole(entry))
        return entry;
    removeTree(entry);
    if (std::rename(path().c_str(), entry.c_str()) != 0)
        throw Mishap(entry, cat("cannot add it to the cache: ", std::strerror(errno)));
    if (size >= access.user().bytesUntilTrim)
        trim(access);
    else
        access.user().bytesUntilTrim -= size;
    return entry;
}

std::string cachedEntry(const Key& key, const std::function<void(const std::string&)>& fill) {
    if (std::string entry = findEntry(key); !entry.empty())
        return entry;
    const Draft draft;
    fill(draft.path());
    return draft.publish(key);
}

Workspace::Workspace(const Key& key, const Job& job) : m_path(claim(key)), m_lock(m_path, job) {
    if (isWhole(m_path))
        return;
    for (const std::string& path : listFolder(m_path))
        removeTree(path);
}

Workspace::~Workspace() {
    try {
        seal(m_path);
    } catch (const std::exception&) {
        // Without its seal it is merely emptied next time.
    }
}

} // namespace martlet
