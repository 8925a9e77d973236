// A .swiftdoc file is an LLVM bitstream around a hash table from USR to comment. Its format is stable since Swift 5.

#include "comments/comments.h"

#include "comments/bitstream.h"

#include <algorithm>

namespace martlet {
namespace {

constexpr std::string_view signature = "\xE2\x9C\xA8\x07";
constexpr std::uint64_t commentBlock = 97;
constexpr std::uint64_t commentTable = 1;
constexpr std::string_view blanks = " \t\r";

using Lines = std::vector<std::string_view>;

std::size_t indentOf(std::string_view line) {
    return line.find_first_not_of(blanks);
}

/// Adds the lines of one `///` or `/** */` comment.
void appendLines(Lines& lines, std::string_view comment) {
    const bool isBlock = comment.starts_with("/**") && comment.ends_with("*/") && comment.size() >= 5;
    if (!isBlock && !comment.starts_with("///"))
        return;
    comment = comment.substr(3, comment.size() - (isBlock ? 5 : 3));
    Lines own;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = comment.find('\n', start);
        const std::string_view line = comment.substr(start, end - start);
        own.push_back(line.substr(0, line.find_last_not_of(blanks) + 1));
    }
    if (!isBlock)
        own.resize(1);
    const auto hasStar = [](std::string_view line) { return line.empty() || line[indentOf(line)] == '*'; };
    if (std::all_of(own.begin() + 1, own.end(), hasStar))
        for (auto line = own.begin() + 1; line != own.end(); ++line)
            line->remove_prefix(line->empty() ? 0 : indentOf(*line) + 1);
    lines.insert(lines.end(), own.begin(), own.end());
}

std::string markdownOf(const Lines& lines) {
    std::size_t indent = std::string_view::npos;
    for (const std::string_view line : lines)
        indent = std::min(indent, indentOf(line));
    std::string text;
    for (const std::string_view line : lines)
        if (!line.empty() || !text.empty())
            text.append(line.substr(std::min(indent, line.size()))).append("\n");
    text.erase(text.find_last_not_of('\n') + 1);
    return text;
}

DocEntry readEntry(ByteReader& table) {
    table.take(4); // the hash
    const std::uint64_t keySize = table.number(4);
    const std::uint64_t dataSize = table.number(4);
    const std::string_view usr = table.take(keySize);
    ByteReader data = table.part(dataSize);
    data.take(data.number(4)); // the first paragraph again
    Lines lines;
    for (std::uint64_t count = data.number(4); count > 0; --count) {
        data.take(4); // the column
        appendLines(lines, data.take(data.number(4)));
    }
    return {std::string(usr), markdownOf(lines)};
}

} // namespace

std::vector<DocEntry> decodeSwiftdoc(std::string_view bytes, const std::string& file) {
    const Failure damage(file, "the doc comments cannot be read: the file is damaged, or in a newer format");
    ByteReader stream(bytes, damage);
    if (stream.take(signature.size()) != signature)
        stream.fail();
    std::vector<DocEntry> entries;
    for (const BlobRecord& record : blobRecordsOf(stream)) {
        if (record.block != commentBlock || record.fields.size() != 2 || record.fields[0] != commentTable)
            continue;
        const ByteReader blob(record.blob, damage);
        const std::uint64_t total = blob.after(record.fields[1] + 4).number(4);
        ByteReader buckets = blob.after(4);
        while (entries.size() < total)
            for (std::uint64_t count = buckets.number(2); count > 0; --count)
                entries.push_back(readEntry(buckets));
    }
    std::erase_if(entries, [](const DocEntry& entry) { return entry.markdown.empty(); });
    return entries;
}

} // namespace martlet
