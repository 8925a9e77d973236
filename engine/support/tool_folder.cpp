#include "support/tool_folder.h"

#include "model/text.h"

#include <QDir>

#include <algorithm>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

namespace martlet {
namespace {

/// Made once its parent is locked, so a parent that has it and no lock is abandoned.
constexpr std::string_view innerName = "/martlet-tools";

/// swiftc crashes if the path of its temporary folder is not ASCII.
std::string systemFolder() {
    const std::string chosen = QDir::tempPath().toStdString();
    return std::ranges::all_of(chosen, [](unsigned char byte) { return byte < 0x80; }) ? chosen : "/tmp";
}

bool isOwnFolder(const std::string& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == ::geteuid();
}

void removeAbandoned(const QDir& parent) {
    for (const QString& name : parent.entryList({"martlet-??????"}, QDir::Dirs, QDir::Unsorted)) {
        const std::string path = parent.filePath(name).toStdString();
        if (isOwnFolder(path) && isFolder(cat(path, innerName)) && !FolderLock::isHeld(path))
            removeTree(path);
    }
}

} // namespace

ToolFolder::ToolFolder()
    : m_folder(systemFolder()), m_lock(m_folder.path(), Job()), m_path(cat(m_folder.path(), innerName)) {
    makeFolders(m_path);
    static std::once_flag once;
    std::call_once(once, removeAbandoned, QDir(QString::fromStdString(parentOf(m_folder.path()))));
}

} // namespace martlet
