#include "apple/merge.h"

#include "model/diagnostic.h"
#include "model/text.h"
#include "support/files.h"

#include <llvm/Object/MachOUniversal.h>
#include <llvm/Object/MachOUniversalWriter.h>

#include <deque>

namespace martlet {
namespace {

namespace object = llvm::object;

template <typename T>
T take(llvm::Expected<T> result, const std::string& path) {
    if (!result)
        throw Failure(path, "it cannot be merged: " + toString(result.takeError()));
    return std::move(*result);
}

std::unique_ptr<object::MachOObjectFile> readThin(const std::string& bytes, const ThinBinary& binary) {
    const llvm::MemoryBufferRef buffer(bytes, binary.path);
    if (llvm::identify_magic(bytes) == llvm::file_magic::macho_universal_binary)
        return take(
            take(object::MachOUniversalBinary::create(buffer), binary.path)->getMachOObjectForArch(binary.architecture),
            binary.path);
    return take(object::ObjectFile::createMachOObjectFile(buffer), binary.path);
}

} // namespace

std::string mergeBinaries(const std::vector<ThinBinary>& binaries) {
    std::deque<std::string> contents;
    std::vector<std::unique_ptr<object::MachOObjectFile>> files;
    std::vector<object::Slice> slices;
    for (const ThinBinary& binary : binaries) {
        files.push_back(readThin(contents.emplace_back(readFile(binary.path)), binary));
        const std::string found = slices.emplace_back(*files.back()).getArchString();
        if (found != binary.architecture)
            throw Failure(binary.path, cat("it holds code for ", found, ", not for ", binary.architecture));
    }
    // As lipo orders them, which wastes least on alignment.
    std::sort(slices.begin(), slices.end());
    std::string merged;
    llvm::raw_string_ostream out(merged);
    if (llvm::Error error = object::writeUniversalBinaryToStream(slices, out))
        throw Failure(binaries.front().path, "it cannot be merged: " + toString(std::move(error)));
    return merged;
}

} // namespace martlet
