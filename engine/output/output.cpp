#include "output/output.h"

#include "model/text.h"
#include "output/moves.h"
#include "support/files.h"
#include "support/lock.h"
#include "support/parallel.h"
#include "support/words.h"

#include <filesystem>
#include <map>
#include <set>
#include <unistd.h>

namespace martlet {
namespace {

using Paths = std::set<std::string>;

constexpr std::string_view manifestHeading = "# The files that Martlet wrote here. It replaces and removes no others.";
constexpr std::string_view stagingName = ".martlet-staging";

bool isPresent(const std::string& path) {
    return isLink(path) || !stampOf(path).empty();
}

/// Empty if it is no link.
std::string linkTextOf(const std::string& path) {
    std::error_code error;
    return std::filesystem::read_symlink(path, error);
}

/// The manifest may have come with a checkout, so nothing in it is trusted to lie in the folder.
Paths readManifest(const std::string& folder, std::string_view name) {
    const std::string manifest = cat(folder, "/", name);
    const std::string inside = realPath(folder) + "/";
    std::map<std::string, bool> insideByFolder;
    const auto liesInside = [&](const std::string& path) {
        const auto [known, isNew] = insideByFolder.try_emplace(parentOf(path));
        if (isNew)
            known->second = (realPath(known->first) + "/").starts_with(inside);
        return known->second;
    };
    Paths paths;
    for (std::string& line : linesIn(isFile(manifest) ? readFile(manifest) : std::string())) {
        const std::string path = cat(folder, "/", line);
        if (staysInside(line) && (isFile(path) || isLink(path)) && liesInside(path))
            paths.insert(std::move(line));
    }
    return paths;
}

Paths pathsOf(const std::string& folder, const std::vector<OutputFile>& files) {
    Paths paths;
    for (const OutputFile& file : files) {
        if (!staysInside(file.path) || file.path.find_first_of("\r\n") != std::string::npos)
            throw Failure(folder, cat("'", file.path, "' cannot be the name of a file in this folder"));
        if (!paths.insert(file.path).second)
            throw Failure(cat(folder, "/", file.path), "two files of the output have this name");
    }
    return paths;
}

bool isUnchanged(const std::string& path, const OutputFile& file) {
    if (!file.linkTo.empty())
        return linkTextOf(path) == file.linkTo;
    if (!isFile(path))
        return false;
    if (file.copyOf.empty())
        return sizeOf(path) == file.text.size() && readFile(path) == file.text;
    return sizeOf(path) == sizeOf(file.copyOf) && readFile(path) == readFile(file.copyOf);
}

void removeEmptyFolders(const std::string& folder, std::string subfolder) {
    for (; subfolder != "."; subfolder = parentOf(subfolder))
        ::rmdir(cat(folder, "/", subfolder).c_str());
}

void writeAs(const std::string& path, const OutputFile& file) {
    if (!file.linkTo.empty())
        makeLink(path, file.linkTo);
    else if (file.copyOf.empty())
        writeScratchFile(path, file.text);
    else
        copyTree(file.copyOf, path);
}

/// Changes that are prepared out of sight and then made at once.
class Changes {
public:
    explicit Changes(const std::string& folder) : m_folder(folder), m_staging(cat(folder, "/", stagingName)) {
        removeTree(m_staging);
    }
    Changes(const Changes&) = delete;
    Changes& operator=(const Changes&) = delete;
    ~Changes() {
        removeTree(m_staging);
        for (const std::string& subfolder : m_touched)
            removeEmptyFolders(m_folder, subfolder);
    }

    void remove(const std::string& path) {
        m_touched.insert(parentOf(path));
        m_moves.push_back({cat(m_folder, "/", path), cat(m_staging, "/", std::to_string(m_moves.size()))});
    }

    /// The file must last until the commit.
    void write(const OutputFile& file, bool replaces) {
        if (replaces)
            remove(file.path);
        m_writes.push_back(&file);
        if (const std::string path = outermostNew(file.path); m_arriving.insert(path).second)
            m_moves.push_back({staged(path), cat(m_folder, "/", path)});
    }

    void commit(const Job& job) const {
        if (!m_moves.empty())
            makeFolders(m_staging);
        inParallel(m_writes.size(), [&](std::size_t index) {
            job.checkCancelled();
            writeAs(staged(m_writes[index]->path), *m_writes[index]);
        });
        job.checkCancelled();
        moveAll(m_moves);
    }

private:
    std::string staged(const std::string& path) const { return cat(m_staging, "/new/", path); }

    /// A folder that is not there yet moves as a whole.
    std::string outermostNew(const std::string& path) const {
        for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
            std::string folder = path.substr(0, slash);
            const std::string place = cat(m_folder, "/", folder);
            if (m_arriving.contains(folder) || !isPresent(place))
                return folder;
            if (!isFolder(place))
                throw Failure(place,
                              "the output needs a folder here. Move this away, or choose another output folder.");
        }
        return path;
    }

    std::string m_folder;
    std::string m_staging;
    std::vector<const OutputFile*> m_writes;
    std::vector<Move> m_moves;
    Paths m_touched;  ///< the subfolders that lose a file
    Paths m_arriving; ///< the files and folders that move in
};

enum class Finding : std::uint8_t { Absent, Different, Same };

Finding compare(const std::string& folder, const OutputFile& file) {
    const std::string path = cat(folder, "/", file.path);
    return !isPresent(path) ? Finding::Absent : isUnchanged(path, file) ? Finding::Same : Finding::Different;
}

void update(const std::string& folder, const std::vector<OutputFile>& files, std::string_view manifestName,
            bool keepsEarlier, const Job& job) {
    Paths wanted = pathsOf(folder, files);
    const FolderLock lock(folder, job);
    job.progress({"write", folder});
    const Paths owned = readManifest(folder, manifestName);
    if (keepsEarlier)
        wanted.insert(owned.begin(), owned.end());

    Changes changes(folder);
    for (const std::string& path : owned) {
        if (!wanted.contains(path))
            changes.remove(path);
    }
    std::vector<Finding> findings(files.size());
    inParallel(files.size(), [&](std::size_t index) {
        job.checkCancelled();
        findings[index] = compare(folder, files[index]);
    });
    for (std::size_t index = 0; index < files.size(); ++index) {
        const OutputFile& file = files[index];
        if (findings[index] == Finding::Different && !owned.contains(file.path))
            throw Failure(cat(folder, "/", file.path), "Martlet did not write this file and will not replace it. Move "
                                                       "it away, or choose another output folder.");
        if (findings[index] != Finding::Same)
            changes.write(file, findings[index] == Finding::Different);
    }
    const OutputFile manifest{std::string(manifestName),
                              cat(manifestHeading, "\n", join(Words(wanted.begin(), wanted.end()), "\n"), "\n")};
    if (const Finding finding = compare(folder, manifest); finding != Finding::Same)
        changes.write(manifest, finding == Finding::Different);
    changes.commit(job);
}

} // namespace

std::vector<OutputFile> copiesOf(const std::string& folder) {
    std::vector<OutputFile> files;
    for (const std::string& path : listFolder(folder)) {
        if (const std::string text = linkTextOf(path); staysInside(text)) {
            files.push_back({.path = nameOf(path), .linkTo = text});
        } else if (isFile(path) && text.empty()) {
            files.push_back({.path = nameOf(path), .copyOf = path});
        } else if (text.empty()) {
            for (OutputFile& file : copiesOf(path))
                files.emplace_back(std::move(file)).path.insert(0, nameOf(path) + "/");
        }
    }
    return files;
}

void writeOutput(const std::string& folder, const std::vector<OutputFile>& files, const Job& job) {
    update(folder, files, outputManifestName, false, job);
}

void addPackages(const std::string& folder, const std::vector<OutputFile>& files, const Job& job) {
    update(folder, files, ".martlet-packages", true, job);
}

} // namespace martlet
