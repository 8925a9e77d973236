#include "locate/zip.h"

#include "model/text.h"
#include "support/cache.h"
#include "support/mishap.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <cstring>
#include <fstream>
#include <memory>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace martlet {
namespace {

constexpr std::uint64_t largestSize = std::uint64_t{4} << 30U;
constexpr int mostEntries = 200'000;
constexpr std::size_t longestName = 1024;
constexpr std::size_t blockSize = 1U << 18U;

/// libarchive gives names in the thread's locale, and drops those that it cannot.
class Utf8Locale {
public:
    Utf8Locale() : m_locale(::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), m_previous(::uselocale(m_locale)) {}
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() {
        ::uselocale(m_previous);
        if (m_locale != nullptr)
            ::freelocale(m_locale);
    }

private:
    locale_t m_locale;
    locale_t m_previous;
};

/// Goes through a zip's entries, keeping to the limits.
class Reader {
public:
    explicit Reader(const std::string& path) : m_path(path), m_archive(archive_read_new(), archive_read_free) {
        archive_read_support_format_zip_seekable(m_archive.get());
        check(archive_read_open_filename(m_archive.get(), path.c_str(), blockSize));
    }

    /// Null at the end.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_archive.get(), &entry);
        if (status == ARCHIVE_EOF)
            return nullptr;
        check(status == ARCHIVE_WARN ? ARCHIVE_OK : status);
        if (++m_entries > mostEntries)
            throw Failure(m_path, "it has more than 200,000 entries, the limit for a zip");
        const char* name = archive_entry_pathname(entry);
        if (name == nullptr || std::strlen(name) > longestName)
            throw Failure(m_path, "an entry's name is unreadable or longer than 1,024 bytes");
        if (!staysInside(name))
            throw Failure(m_path, cat("the entry '", name, "' would lie outside the zip's folder"));
        return entry;
    }

    void count(std::uint64_t bytes) {
        m_size += std::min(bytes, largestSize + 1);
        if (m_size > largestSize)
            throw Failure(m_path, "it unpacks to more than 4 GiB, the limit for a zip");
    }

    /// The next part of the entry; empty at its end.
    std::string_view read() {
        const la_ssize_t size = archive_read_data(m_archive.get(), m_block.data(), m_block.size());
        check(size);
        count(static_cast<std::uint64_t>(size));
        return {m_block.data(), static_cast<std::size_t>(size)};
    }

private:
    void check(la_ssize_t status) const {
        if (status >= 0)
            return;
        const char* cause = archive_error_string(m_archive.get());
        throw Failure(m_path, cat("it is not a zip, or it is damaged or cut off: ", cause == nullptr ? "" : cause));
    }

    std::string m_path;
    Utf8Locale m_locale;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    std::string m_block = std::string(blockSize, '\0');
    std::uint64_t m_size = 0;
    int m_entries = 0;
};

/// Refuses a zip by its table of contents, before anything is written.
void checkContents(const std::string& path) {
    Reader reader(path);
    while (archive_entry* entry = reader.next())
        reader.count(static_cast<std::uint64_t>(archive_entry_size(entry)));
}

void unpack(const std::string& path, const std::string& folder, const Job& job) {
    Reader reader(path);
    while (archive_entry* entry = reader.next()) {
        job.checkCancelled();
        const std::string name = archive_entry_pathname(entry);
        const std::string destination = cat(folder, "/", name);
        if (name.starts_with("__MACOSX/"))
            continue;
        makeFolders(archive_entry_filetype(entry) == AE_IFDIR ? destination : parentOf(destination));
        if (archive_entry_filetype(entry) == AE_IFDIR)
            continue;
        std::ofstream file(destination, std::ios::binary);
        if (const char* link = archive_entry_symlink(entry))
            file << link;
        for (std::string_view block = reader.read(); file && !block.empty(); block = reader.read()) {
            job.checkCancelled();
            file << block;
        }
        if (!file.flush())
            throw Mishap(path, cat("cannot unpack '", name, "': ", std::strerror(errno)));
    }
}

} // namespace

std::string unpackZip(const std::string& path, const Job& job) {
    checkContents(path);
    return cachedEntry(Key("zip").add(hashOfContents(path)), [&](const std::string& folder) {
        job.progress({"unpack", nameOf(path)});
        try {
            unpack(path, folder, job);
        } catch (Failure& failure) {
            failure.diagnostics.front().file = path;
            throw;
        } catch (Mishap& mishap) {
            mishap.diagnostic.file = path;
            throw;
        }
    });
}

} // namespace martlet
