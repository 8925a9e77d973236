#include "parse/source.h"

#include "model/limits.h"
#include "model/text.h"
#include "support/words.h"

#include <algorithm>

namespace martlet::parse {

Source::Source(std::string path, std::string_view text) : m_path(std::move(path)), m_text(text), m_lineStarts{0} {
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1))
        m_lineStarts.push_back(static_cast<std::uint32_t>(end + 1));
}

Place Source::placeOf(std::size_t offset) const {
    const auto next = std::upper_bound(m_lineStarts.begin(), m_lineStarts.end(), offset);
    return {static_cast<std::uint32_t>(next - m_lineStarts.begin()), static_cast<std::uint32_t>(offset - next[-1] + 1)};
}

void Source::fail(std::size_t offset, std::string message) const {
    const Place place = placeOf(offset);
    throw Failure(m_path, std::move(message), place.line, place.column);
}

void Source::checkNesting(std::size_t depth, std::size_t offset, std::string_view what) const {
    if (depth > limits::nesting)
        fail(offset, cat(what, " are nested deeper than the limit of ", std::to_string(limits::nesting)));
}

void normalizeText(std::string& text) {
    text.erase(0, text.size() - withoutByteOrderMark(text).size());
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos)
        return;
    for (std::size_t index = kept; index < text.size(); ++index)
        if (text[index] != '\r' || text[index + 1] != '\n')
            text[kept++] = text[index] == '\r' ? '\n' : text[index];
    text.resize(kept);
}

} // namespace martlet::parse
