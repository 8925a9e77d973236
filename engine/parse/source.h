#pragma once

#include "model/diagnostic.h"

#include <string_view>

namespace martlet::parse {

struct Place {
    std::uint32_t line = 0;
    std::uint32_t column = 0; ///< in bytes
};

/// A file's text, which it does not own, and the way from an offset to a place.
class Source {
public:
    Source(std::string path, std::string_view text);

    const std::string& path() const { return m_path; }
    std::string_view text() const { return m_text; }
    Place placeOf(std::size_t offset) const;

    [[noreturn]] void fail(std::size_t offset, std::string message) const;
    /// Fails if `depth` is past the limit. `what` is a plural.
    void checkNesting(std::size_t depth, std::size_t offset, std::string_view what) const;

private:
    std::string m_path;
    std::string_view m_text;
    std::vector<std::uint32_t> m_lineStarts;
};

/// Removes a byte-order mark and turns CRLF into LF.
void normalizeText(std::string& text);

} // namespace martlet::parse
