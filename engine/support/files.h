#pragma once

// Paths and files. Paths are UTF-8. What cannot be read throws Failure and what cannot be written throws Mishap,
// naming the file and the cause.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace martlet {

/// "/a/b/Shop.swift" has the parent "/a/b", the name "Shop.swift", the stem "Shop" and the extension ".swift".
std::string parentOf(std::string_view path);
std::string nameOf(std::string_view path);
std::string stemOf(std::string_view path);
std::string extensionOf(std::string_view path);
/// Without "." and "..". A relative path starts from `base`, or else from the working folder.
std::string absolutePath(const std::string& path, const std::string& base = {});
std::string relativePath(const std::string& path, const std::string& base);
/// With links followed. Empty if there is no such file.
std::string realPath(const std::string& path);
/// Whether the path is relative and names something below the folder that it starts from.
bool staysInside(std::string_view path);

bool isFile(const std::string& path);
bool isFolder(const std::string& path);
bool isLink(const std::string& path);
std::uint64_t sizeOf(const std::string& path);
/// Changes whenever the file does. Empty if there is no such file.
std::string stampOf(const std::string& path);

/// The paths of what a folder holds, hidden entries too, sorted. None if there is no such folder.
std::vector<std::string> listFolder(const std::string& folder);
/// The files at any depth, relative to the folder and sorted. Links to folders are not followed.
std::vector<std::string> filesBelow(const std::string& folder);

/// The bytes of a regular file, or the first `limit` of them.
std::string readFile(const std::string& path, std::size_t limit = SIZE_MAX);
/// Replaces the file atomically, making its folders.
void writeFile(const std::string& path, std::string_view bytes);
/// Quicker than writeFile, for a file that nobody reads until its folder is complete.
void writeScratchFile(const std::string& path, std::string_view bytes);
/// Copies a file, or a folder's files, making the folders of `to`.
void copyTree(const std::string& from, const std::string& to);
void makeFolders(const std::string& path);
/// Makes its folders too.
void makeLink(const std::string& path, const std::string& target);
/// Removes as much as it can of a file or folder, and never follows a link.
void removeTree(const std::string& path) noexcept;

/// A new folder, removed with all that it holds.
class TemporaryFolder {
public:
    /// In `parent`, or else in the system's folder for temporary files.
    explicit TemporaryFolder(const std::string& parent = {});
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() { removeTree(m_path); }

    const std::string& path() const { return m_path; }

private:
    std::string m_path;
};

} // namespace martlet
