#include "pack/zip_writer.h"

#include "support/files.h"

#define ZLIB_CONST
#include <zlib.h>

#include <cstdint>

namespace martlet {
namespace {

constexpr std::size_t largestSize = INT32_MAX;
constexpr std::size_t mostFiles = UINT16_MAX;
constexpr std::uint32_t formatVersion = 20;

void checkLimits(std::size_t size, std::size_t count) {
    if (size > largestSize || count > mostFiles)
        throw Failure({}, "a package can hold at most 2 GiB and 65,535 files");
}

/// Little-endian numbers of one width.
template <typename Number, typename... Values>
void put(std::string& bytes, Values... values) {
    for (const std::uint64_t value : {static_cast<std::uint64_t>(values)...})
        for (std::size_t index = 0; index < sizeof(Number); ++index)
            bytes += static_cast<char>(value >> (8 * index));
}

const Bytef* dataOf(std::string_view bytes) {
    return static_cast<const Bytef*>(static_cast<const void*>(bytes.data()));
}

std::string deflated(std::string_view bytes) {
    constexpr int memoryLevel = 8;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    std::string result(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = dataOf(bytes);
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = static_cast<Bytef*>(static_cast<void*>(result.data()));
    stream.avail_out = static_cast<uInt>(result.size());
    deflate(&stream, Z_FINISH);
    result.resize(stream.total_out);
    deflateEnd(&stream);
    return result;
}

/// NuGet gives a file its entry's time, and MSBuild does not copy a file whose size and time are the same as before.
/// With one fixed time an app would keep the previous version's files, so the time comes from the contents.
std::uint32_t dosTimeFor(std::uint32_t checksum) {
    std::uint32_t time = 0;
    const auto field = [&](std::uint32_t shift, std::uint32_t first, std::uint32_t count) {
        time |= (first + (checksum % count)) << shift;
        checksum /= count;
    };
    field(0, 0, 30);   // pairs of seconds
    field(5, 0, 60);   // minute
    field(11, 0, 24);  // hour
    field(16, 1, 28);  // day
    field(21, 1, 12);  // month
    field(25, 20, 20); // years since 1980
    return time;
}

} // namespace

std::string zipOf(const std::vector<OutputFile>& files, const Job& job) {
    std::string zip;
    std::string directory;
    for (const OutputFile& file : files) {
        job.checkCancelled();
        checkLimits(file.copyOf.empty() ? file.text.size() : sizeOf(file.copyOf), files.size());
        const std::string bytes = file.copyOf.empty() ? file.text : readFile(file.copyOf);
        const std::string packed = deflated(bytes);
        const auto checksum = static_cast<std::uint32_t>(crc32_z(0, dataOf(bytes), bytes.size()));
        std::string header;
        put<std::uint16_t>(header, formatVersion, 0, Z_DEFLATED);
        put<std::uint32_t>(header, dosTimeFor(checksum), checksum, packed.size(), bytes.size());
        put<std::uint16_t>(header, file.path.size(), 0);

        directory += "PK\1\2";
        put<std::uint16_t>(directory, formatVersion);
        directory += header;
        put<std::uint16_t>(directory, 0, 0, 0);
        put<std::uint32_t>(directory, 0, zip.size());
        directory += file.path;
        zip.append("PK\3\4").append(header).append(file.path).append(packed);
        checkLimits(zip.size(), files.size());
    }
    const std::size_t start = zip.size();
    zip.append(directory).append("PK\5\6");
    put<std::uint16_t>(zip, 0, 0, files.size(), files.size());
    put<std::uint32_t>(zip, directory.size(), start);
    put<std::uint16_t>(zip, 0);
    return zip;
}

} // namespace martlet
