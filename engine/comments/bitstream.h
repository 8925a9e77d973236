#pragma once

#include "support/byte_reader.h"

namespace martlet {

struct BlobRecord {
    std::uint64_t block = 0;
    std::vector<std::uint64_t> fields; ///< the record's code comes first
    std::string_view blob;
};

/// The records of an LLVM bitstream that end in a blob. `stream` starts after the signature.
std::vector<BlobRecord> blobRecordsOf(const ByteReader& stream);

} // namespace martlet
