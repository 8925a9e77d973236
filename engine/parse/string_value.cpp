#include "parse/lexer.h"

#include "model/utf8.h"

#include <charconv>

namespace martlet::parse {
namespace {

/// `rest` starts after the backslash. Returns what follows the escape.
std::string_view appendEscape(std::string& value, std::string_view rest) {
    if (rest.starts_with("u{")) {
        std::uint32_t scalar = 0;
        const char* end = std::from_chars(rest.data() + 2, rest.data() + rest.size(), scalar, 16).ptr;
        appendUtf8(value, scalar > 0x10FFFF || (scalar >= 0xD800 && scalar <= 0xDFFF) ? 0xFFFD : scalar);
        return rest.substr(std::min<std::size_t>(end - rest.data() + 1, rest.size()));
    }
    const char c = rest[0];
    if (c != '\n')
        value += c == 'n' ? '\n' : c == 't' ? '\t' : c == 'r' ? '\r' : c == '0' ? '\0' : c;
    return rest.substr(1);
}

} // namespace

std::string stringValue(std::string_view literal) {
    const std::size_t hashes = literal.find('"');
    std::string_view rest = literal.substr(hashes + 1, literal.size() - 2 * (hashes + 1));
    std::string_view indent;
    if (const std::size_t last = rest.rfind('\n'); last != std::string_view::npos && rest.starts_with("\"\"")) {
        const std::size_t first = rest.find('\n');
        indent = rest.substr(last + 1, rest.size() - last - 3);
        rest = first == last ? std::string_view() : rest.substr(first + 1, last - first - 1);
    }
    const std::string escape = '\\' + std::string(hashes, '#');
    std::string value;
    for (bool startsLine = true; !rest.empty();) {
        if (startsLine && !indent.empty() && rest.starts_with(indent)) {
            rest.remove_prefix(indent.size());
            startsLine = false;
        } else if (rest.size() > escape.size() && rest.starts_with(escape)) {
            startsLine = rest[escape.size()] == '\n';
            rest = appendEscape(value, rest.substr(escape.size()));
        } else {
            startsLine = rest[0] == '\n';
            value += rest[0];
            rest.remove_prefix(1);
        }
    }
    return value;
}

} // namespace martlet::parse
