#include "typedb/metadata.h"

#include <algorithm>
#include <bit>

namespace martlet::dotnet {
namespace {

/// The columns of the tables up to NestedClass. A digit is a size in bytes; `s`, `g` and `b` index the heaps of
/// strings, GUIDs and blobs; a capital indexes the tables that `targetsOf` gives.
constexpr std::array<std::string_view, NestedClass + 1> schemas{
    "2sggg", "Rss", "4ssXFM", "F", "2sb",       "M", "422sbA", "A",         "22s", "TX",   "Qsb", "2Cb",   "HKb",  "Lb",
    "2Db",   "24T", "4F",     "b", "TE",        "E", "2sX",    "TP",        "P",   "2sb",  "2MS", "TOO",   "s",    "b",
    "2WsU",  "4F",  "44",     "4", "422224bss", "4", "444",    "22224bssb", "4Y",  "444Y", "4sb", "44ssI", "44sI", "TT",
};

constexpr std::uint8_t unusedTag = 63;

std::vector<std::uint8_t> targetsOf(char column) {
    switch (column) {
    case 'T': // TypeDef
        return {0x02};
    case 'F': // Field
        return {0x04};
    case 'M': // MethodDef
        return {0x06};
    case 'A': // Param
        return {0x08};
    case 'E': // Event
        return {0x14};
    case 'P': // Property
        return {0x17};
    case 'U': // ModuleRef
        return {0x1A};
    case 'Y': // AssemblyRef
        return {0x23};
    case 'X': // TypeDefOrRef
        return {0x02, 0x01, 0x1B};
    case 'C': // HasConstant
        return {0x04, 0x08, 0x17};
    case 'H': // HasCustomAttribute
        return {0x06, 0x04, 0x01, 0x02, 0x08, 0x09, 0x0A, 0x00, 0x0E, 0x17, 0x14,
                0x11, 0x1A, 0x1B, 0x20, 0x23, 0x26, 0x27, 0x28, 0x2A, 0x2C, 0x2B};
    case 'L': // HasFieldMarshal
        return {0x04, 0x08};
    case 'D': // HasDeclSecurity
        return {0x02, 0x06, 0x20};
    case 'Q': // MemberRefParent
        return {0x02, 0x01, 0x1A, 0x06, 0x1B};
    case 'S': // HasSemantics
        return {0x14, 0x17};
    case 'O': // MethodDefOrRef
        return {0x06, 0x0A};
    case 'W': // MemberForwarded
        return {0x04, 0x06};
    case 'I': // Implementation
        return {0x26, 0x23, 0x27};
    case 'K': // CustomAttributeType
        return {unusedTag, unusedTag, 0x06, 0x0A, unusedTag};
    default: // ResolutionScope
        return {0x00, 0x1A, 0x23, 0x01};
    }
}

/// Finds the metadata through the PE headers and the CLI header.
ByteReader metadataRoot(const ByteReader& image) {
    ByteReader header = image.after(image.after(0x3C).number(4));
    if (header.take(4) != std::string_view("PE\0\0", 4))
        header.fail();
    const std::uint64_t sectionCount = header.after(2).number(2);
    const ByteReader optional = header.after(20);
    const ByteReader sections = optional.after(header.after(16).number(2));
    const auto atAddress = [&](std::uint64_t address) {
        for (std::uint64_t index = 0; index < sectionCount; ++index) {
            ByteReader section = sections.after((index * 40) + 12);
            const std::uint64_t start = section.number(4);
            const std::uint64_t size = section.number(4);
            if (address >= start && address < start + size)
                return image.after(section.number(4) + address - start);
        }
        image.fail();
    };
    const bool is64Bit = optional.after(0).number(2) == 0x20B;
    const ByteReader cliHeader = atAddress(optional.after(is64Bit ? 224 : 208).number(4));
    return atAddress(cliHeader.after(8).number(4));
}

ByteReader streamOf(const ByteReader& root, std::string_view wanted) {
    ByteReader header = root.after(16 + root.after(12).number(4) + 2);
    for (std::uint64_t count = header.number(2); count > 0; --count) {
        const std::uint64_t offset = header.number(4);
        const std::uint64_t size = header.number(4);
        const std::string_view name = header.text();
        header.take(3 - (name.size() % 4));
        if (name == wanted)
            return root.after(offset).part(size);
    }
    root.fail();
}

} // namespace

Metadata::Metadata(const ByteReader& image)
    : m_strings(streamOf(metadataRoot(image), "#Strings")), m_blobs(streamOf(metadataRoot(image), "#Blob")),
      m_rows(streamOf(metadataRoot(image), "#~")) {
    const std::uint64_t heapSizes = m_rows.after(6).number(1);
    const std::uint64_t present = m_rows.after(8).number(8);
    m_rows.take(24);
    for (std::size_t table = 0; table < m_rowCounts.size(); ++table)
        m_rowCounts.at(table) = ((present >> table) & 1U) != 0 ? m_rows.number(4) : 0;
    std::uint64_t start = 0;
    for (std::size_t table = 0; table < schemas.size(); ++table) {
        Layout& layout = m_layouts.emplace_back(Layout{start});
        for (const char column : schemas.at(table))
            layout.offsets.push_back(layout.offsets.back() + widthOf(column, heapSizes));
        start += m_rowCounts.at(table) * layout.offsets.back();
    }
    m_rows = m_rows.part(start);
}

std::size_t Metadata::widthOf(char column, std::uint64_t heapSizes) const {
    if (column == '2' || column == '4')
        return column - '0';
    if (const std::size_t heap = std::string_view("sgb").find(column); heap != std::string_view::npos)
        return ((heapSizes >> heap) & 1U) != 0 ? 4 : 2;
    const std::vector<std::uint8_t> targets = targetsOf(column);
    const std::uint64_t narrowLimit = std::uint64_t{0x10000} / std::bit_ceil(targets.size());
    return std::ranges::any_of(targets, [&](std::uint8_t table) { return m_rowCounts.at(table) >= narrowLimit; }) ? 4
                                                                                                                  : 2;
}

std::uint64_t Metadata::cell(Table table, std::uint64_t row, std::size_t column) const {
    if (row == 0 || row > rowCount(table))
        m_rows.fail();
    const auto& [start, offsets] = m_layouts[table];
    return m_rows.after(start + ((row - 1) * offsets.back()) + offsets[column])
        .number(offsets[column + 1] - offsets[column]);
}

std::string_view Metadata::string(Table table, std::uint64_t row, std::size_t column) const {
    return m_strings.after(cell(table, row, column)).text();
}

ByteReader Metadata::blob(Table table, std::uint64_t row, std::size_t column) const {
    ByteReader reader = m_blobs.after(cell(table, row, column));
    return takeCounted(reader);
}

ByteReader takeCounted(ByteReader& reader) {
    std::uint64_t length = reader.number(1);
    if (length >= 0x80) {
        const int further = length >= 0xC0 ? 3 : 1;
        length &= 0x3FU;
        for (int index = 0; index < further; ++index)
            length = (length << 8U) | reader.number(1);
    }
    return reader.part(length);
}

} // namespace martlet::dotnet
