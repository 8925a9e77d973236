#include "support/files.h"

#include "model/diagnostic.h"
#include "model/text.h"
#include "support/mishap.h"
#include "support/qt_text.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

#include <algorithm>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace martlet {
namespace {

namespace fs = std::filesystem;

std::string_view withoutTrailingSlashes(std::string_view path) {
    while (path.size() > 1 && path.ends_with('/'))
        path.remove_suffix(1);
    return path;
}

/// Qt would take another file for a path that is not UTF-8, and a resource for one that starts with a colon.
QString qtPath(const std::string& path) {
    const QString decoded = toQt(path);
    if (decoded.toStdString() != path)
        throw Failure(decoded.toStdString(), "this path is not UTF-8");
    return path.starts_with(':') ? "./" + decoded : decoded;
}

std::error_code lastError() {
    return {errno, std::generic_category()};
}

template <typename Error>
void check(const std::error_code& error, const std::string& path, std::string_view action) {
    if (error)
        throw Error(path, cat("cannot ", action, ": ", error.message()));
}

template <typename Error>
[[noreturn]] void fail(const QFileDevice& file, std::string_view action) {
    throw Error(file.fileName().toStdString(), cat("cannot ", action, " it: ", file.errorString().toStdString()));
}

void writeAll(QFileDevice& file, std::string_view bytes) {
    makeFolders(parentOf(file.fileName().toStdString()));
    const auto size = static_cast<qint64>(bytes.size());
    // With a buffer, Qt loses the cause of a failed write.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        (size != 0 && file.write(bytes.data(), size) != size))
        fail<Mishap>(file, "write");
}

void collectFiles(const std::string& folder, const std::string& prefix, std::vector<std::string>& files) {
    for (const std::string& path : listFolder(folder)) {
        if (isFile(path))
            files.push_back(prefix + nameOf(path));
        else if (!isLink(path))
            collectFiles(path, cat(prefix, nameOf(path), "/"), files);
    }
}

} // namespace

std::string parentOf(std::string_view path) {
    const std::size_t slash = withoutTrailingSlashes(path).rfind('/');
    return slash == std::string_view::npos ? "." : std::string(path.substr(0, std::max<std::size_t>(slash, 1)));
}

std::string nameOf(std::string_view path) {
    path = withoutTrailingSlashes(path);
    return std::string(path.substr(path.rfind('/') + 1));
}

std::string stemOf(std::string_view path) {
    return fs::path(nameOf(path)).stem();
}

std::string extensionOf(std::string_view path) {
    return fs::path(nameOf(path)).extension();
}

std::string absolutePath(const std::string& path, const std::string& base) {
    return QDir::cleanPath(QDir(qtPath(base)).absoluteFilePath(qtPath(path))).toStdString();
}

std::string relativePath(const std::string& path, const std::string& base) {
    return fs::path(absolutePath(path)).lexically_relative(absolutePath(base));
}

std::string realPath(const std::string& path) {
    std::error_code error;
    return fs::canonical(path, error);
}

bool staysInside(std::string_view path) {
    return !path.empty() && !path.starts_with('/') && path.find('\0') == std::string_view::npos &&
           cat("/", path, "/").find("/../") == std::string::npos;
}

bool isFile(const std::string& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

bool isFolder(const std::string& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

bool isLink(const std::string& path) {
    std::error_code error;
    return fs::is_symlink(path, error);
}

std::uint64_t sizeOf(const std::string& path) {
    std::error_code error;
    const std::uint64_t size = fs::file_size(path, error);
    return error ? 0 : size;
}

std::string stampOf(const std::string& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return {};
    // Unlike the time of modification, the time of change cannot be set back.
#ifdef __APPLE__
    const timespec changed = status.st_ctimespec;
#else
    const timespec changed = status.st_ctim;
#endif
    return cat(std::to_string(status.st_size), "@", std::to_string(changed.tv_sec), ".",
               std::to_string(changed.tv_nsec));
}

std::vector<std::string> listFolder(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        paths.push_back(entry->path());
    if (error && isFolder(folder))
        check<Failure>(error, folder, "list the folder");
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::vector<std::string> filesBelow(const std::string& folder) {
    std::vector<std::string> files;
    collectFiles(folder, {}, files);
    std::sort(files.begin(), files.end());
    return files;
}

std::string readFile(const std::string& path, std::size_t limit) {
    // Opening a pipe or a device could wait for ever.
    if (!isFile(path))
        throw Failure(path, stampOf(path).empty() ? "there is no such file" : "it is not a regular file");
    QFile file(qtPath(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        fail<Failure>(file, "read");
    std::string bytes(std::min(static_cast<std::size_t>(file.size()), limit), '\0');
    const qint64 count = file.read(bytes.data(), static_cast<qint64>(bytes.size()));
    if (count < 0)
        fail<Failure>(file, "read");
    bytes.resize(static_cast<std::size_t>(count));
    return bytes;
}

void writeFile(const std::string& path, std::string_view bytes) {
    QSaveFile file(qtPath(path));
    writeAll(file, bytes);
    // Some file systems report a full disk only now, and QSaveFile would replace the file all the same.
    if (::fsync(file.handle()) != 0 && errno != EINVAL)
        check<Mishap>(lastError(), path, "write it");
    if (!file.commit())
        fail<Mishap>(file, "write");
}

void writeScratchFile(const std::string& path, std::string_view bytes) {
    QFile file(qtPath(path));
    writeAll(file, bytes);
}

void copyTree(const std::string& from, const std::string& to) {
    if (isFolder(from)) {
        for (const std::string& file : filesBelow(from))
            copyTree(cat(from, "/", file), cat(to, "/", file));
        return;
    }
    readFile(from, 0); // tells a source that cannot be read from a copy that cannot be written
    makeFolders(parentOf(to));
    std::error_code error;
    fs::copy_file(from, to, fs::copy_options::overwrite_existing, error);
    // The standard library calls any failed write an I/O error.
    check<Mishap>(error == std::errc::io_error && errno != 0 ? lastError() : error, to, "write it");
    fs::permissions(to, fs::perms::owner_write, fs::perm_options::add, error);
}

void makeFolders(const std::string& path) {
    std::error_code error;
    fs::create_directories(qtPath(path).toStdString(), error);
    check<Mishap>(error, path, "make the folder");
}

void makeLink(const std::string& path, const std::string& target) {
    makeFolders(parentOf(path));
    std::error_code error;
    fs::create_symlink(target, path, error);
    check<Mishap>(error, path, "make the link");
}

void removeTree(const std::string& path) noexcept {
    std::error_code error;
    fs::remove_all(path, error);
}

TemporaryFolder::TemporaryFolder(const std::string& parent) {
    const std::string where = parent.empty() ? QDir::tempPath().toStdString() : parent;
    makeFolders(where);
    QTemporaryDir folder(qtPath(where + "/martlet-XXXXXX"));
    if (!folder.isValid())
        throw Mishap(where, "cannot make a folder here: " + folder.errorString().toStdString());
    folder.setAutoRemove(false);
    m_path = absolutePath(folder.path().toStdString());
}

} // namespace martlet
