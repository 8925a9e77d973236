#pragma once

// A .NET assembly's metadata tables, as ECMA-335 part II lays them out.

#include "support/byte_reader.h"

#include <array>

namespace martlet::dotnet {

enum Table : std::uint8_t {
    TypeRef = 0x01,
    TypeDef = 0x02,
    MethodDef = 0x06,
    MemberRef = 0x0A,
    CustomAttribute = 0x0C,
    Assembly = 0x20,
    NestedClass = 0x29,
};

class Metadata {
public:
    /// `image` is the whole file.
    explicit Metadata(const ByteReader& image);

    std::uint64_t rowCount(Table table) const { return m_rowCounts.at(table); }
    /// Rows count from 1, columns from 0.
    std::uint64_t cell(Table table, std::uint64_t row, std::size_t column) const;
    std::string_view string(Table table, std::uint64_t row, std::size_t column) const;
    ByteReader blob(Table table, std::uint64_t row, std::size_t column) const;

private:
    struct Layout {
        std::uint64_t start = 0;
        std::vector<std::size_t> offsets{0}; ///< of each column, and then the row's size
    };

    std::size_t widthOf(char column, std::uint64_t heapSizes) const;

    ByteReader m_strings;
    ByteReader m_blobs;
    ByteReader m_rows;
    std::array<std::uint64_t, 64> m_rowCounts{};
    std::vector<Layout> m_layouts;
};

/// The bytes that follow a compressed length.
ByteReader takeCounted(ByteReader& reader);

} // namespace martlet::dotnet
