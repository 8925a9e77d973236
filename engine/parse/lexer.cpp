#include "parse/lexer.h"

#include <algorithm>
#include <array>

namespace martlet::parse {
namespace {

constexpr auto npos = std::string_view::npos;

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr std::array<bool, 256> wordBytes = [] {
    std::array<bool, 256> table{};
    for (std::size_t c = 0; c < table.size(); ++c)
        table[c] = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '$' ||
                   c >= 0x80;
    return table;
}();

bool isWordByte(char c) {
    return wordBytes[static_cast<unsigned char>(c)];
}

class Lexer {
public:
    explicit Lexer(const Source& source) : m_source(source), m_text(source.text()) {}

    Token next() {
        Token token;
        token.startsLine = m_at == 0;
        skipTrivia(token);
        token.offset = static_cast<std::uint32_t>(m_at);
        if (m_at < m_text.size())
            token.kind = scan(token);
        token.length = static_cast<std::uint32_t>(m_at - token.offset);
        if (token.kind == TokenKind::Symbol)
            token.symbol = m_text[token.offset];
        return m_previous = token;
    }

private:
    char at(std::size_t offset) const { return offset < m_text.size() ? m_text[offset] : '\0'; }

    void skipTrivia(Token& token) {
        for (;; token.followsSpace = true) {
            const char c = at(m_at);
            if (c == ' ' || (c >= '\t' && c <= '\r')) {
                token.startsLine |= c == '\n';
                ++m_at;
            } else if (c == '/' && at(m_at + 1) == '/') {
                m_at = std::min(m_text.find('\n', m_at), m_text.size());
            } else if (c == '/' && at(m_at + 1) == '*') {
                skipBlockComment(token);
            } else {
                return;
            }
        }
    }

    void skipBlockComment(Token& token) {
        const std::size_t start = m_at;
        std::size_t depth = 0;
        do {
            if (m_at >= m_text.size())
                m_source.fail(start, "the file is cut off: this comment is not closed");
            const bool opens = at(m_at) == '/' && at(m_at + 1) == '*';
            const bool closes = at(m_at) == '*' && at(m_at + 1) == '/';
            token.startsLine |= at(m_at) == '\n';
            depth = depth + opens - closes;
            m_at += opens || closes ? 2 : 1;
        } while (depth > 0);
    }

    TokenKind scan(const Token& token) {
        const char c = m_text[m_at];
        if (isWordByte(c)) {
            skipWord();
            while (isDigit(c) && at(m_at) == '.' && isDigit(at(m_at + 1))) {
                ++m_at;
                skipWord();
            }
            return isDigit(c) ? TokenKind::Number : TokenKind::Word;
        }
        if (c == '"') {
            skipString(0);
            return TokenKind::String;
        }
        if (c == '#')
            return scanPound();
        if (c == '`') {
            if (const std::size_t end = m_text.find_first_of("`\n", m_at + 1); at(end) == '`' && end > m_at + 1) {
                m_at = end + 1;
                return TokenKind::Backticked;
            }
        }
        if (c == '/' && expectsOperand(token) && skipBareRegex())
            return TokenKind::Regex;
        ++m_at;
        return TokenKind::Symbol;
    }

    void skipWord() {
        while (m_at < m_text.size() && isWordByte(m_text[m_at]))
            ++m_at;
    }

    TokenKind scanPound() {
        const std::size_t hashes = std::min(m_text.find_first_not_of('#', m_at), m_text.size()) - m_at;
        if (at(m_at + hashes) == '"') {
            skipString(hashes);
            return TokenKind::String;
        }
        if (at(m_at + hashes) == '/') {
            skipExtendedRegex(hashes);
            return TokenKind::Regex;
        }
        m_at += hashes;
        skipWord();
        return TokenKind::Pound;
    }

    bool hasRun(std::size_t offset, char c, std::size_t count) const {
        for (std::size_t index = 0; index < count; ++index)
            if (at(offset + index) != c)
                return false;
        return true;
    }

    bool startsMultiline(std::size_t quote) const {
        return hasRun(quote, '"', 3) && at(m_text.find_first_not_of(" \t", quote + 3)) == '\n';
    }

    void skipString(std::size_t hashes) {
        const std::size_t start = m_at;
        const std::size_t quotes = startsMultiline(m_at + hashes) ? 3 : 1;
        m_at += hashes + quotes;
        while (!hasRun(m_at, '"', quotes) || !hasRun(m_at + quotes, '#', hashes)) {
            if (m_at >= m_text.size() || (quotes == 1 && m_text[m_at] == '\n'))
                m_source.fail(start, "this string is not closed");
            if (m_text[m_at++] != '\\' || !hasRun(m_at, '#', hashes))
                continue;
            m_at += hashes;
            if (at(m_at) == '(')
                skipInterpolation(start);
            else
                ++m_at;
        }
        m_at += quotes + hashes;
    }

    void skipInterpolation(std::size_t stringStart) {
        m_source.checkNesting(++m_depth, m_at, "string interpolations");
        std::size_t open = 0;
        do {
            const Token token = next();
            if (token.kind == TokenKind::End)
                m_source.fail(stringStart, "this string is not closed");
            open = open + (token.symbol == '(') - (token.symbol == ')');
        } while (open > 0);
        --m_depth;
    }

    void skipExtendedRegex(std::size_t hashes) {
        const std::size_t start = m_at;
        for (m_at += hashes + 1; at(m_at) != '/' || !hasRun(m_at + 1, '#', hashes); m_at += at(m_at) == '\\' ? 2 : 1)
            if (m_at >= m_text.size())
                m_source.fail(start, "the file is cut off: this regular expression is not closed");
        m_at += hashes + 1;
    }

    /// Whether a `/` here cannot be a division.
    bool expectsOperand(const Token& token) const {
        static constexpr std::array<std::string_view, 10> leaders{"return", "try", "await", "case",  "in",
                                                                  "if",     "of",  "while", "guard", "where"};
        if (token.startsLine)
            return true;
        if (m_previous.kind == TokenKind::Word)
            return std::ranges::count(leaders, m_text.substr(m_previous.offset, m_previous.length)) > 0;
        if (isOperatorSymbol(m_previous.symbol))
            return token.followsSpace;
        return m_previous.kind == TokenKind::Symbol && std::string_view(")]}").find(m_previous.symbol) == npos;
    }

    /// As in Swift, a space at either end or a stray `)` makes it an operator, as in `reduce(1, /) / 2`.
    bool skipBareRegex() {
        if (at(m_at + 1) == ' ' || m_at < m_noRegexBefore)
            return false;
        int groups = 0;
        int classes = 0;
        std::size_t end = m_at + 1;
        for (; end < m_text.size() && m_text[end] != '/' && m_text[end] != '\n' && groups >= 0; ++end) {
            const char c = m_text[end];
            end += c == '\\' && at(end + 1) != '\n';
            classes += (c == '[') - (c == ']' && classes > 0);
            groups += classes > 0 ? 0 : (c == '(') - (c == ')');
        }
        if (at(end) != '/' || groups != 0 || (m_text[end - 1] == ' ' && m_text[end - 2] != '\\')) {
            m_noRegexBefore = end;
            return false;
        }
        m_at = end + 1;
        return true;
    }

    const Source& m_source;
    std::string_view m_text;
    std::size_t m_at = 0;
    std::size_t m_depth = 0;
    std::size_t m_noRegexBefore = 0; ///< so that no text is searched twice
    Token m_previous;
};

} // namespace

std::vector<Token> tokenize(const Source& source) {
    std::vector<Token> tokens;
    tokens.reserve(source.text().size() / 4);
    Lexer lexer(source);
    do
        tokens.push_back(lexer.next());
    while (tokens.back().kind != TokenKind::End);
    tokens.back().startsLine = true;
    return tokens;
}

void pairBrackets(std::vector<Token>& tokens, const Source& source) {
    std::vector<std::uint32_t> open;
    for (std::uint32_t index = 0; index < tokens.size(); ++index) {
        const char symbol = tokens[index].symbol;
        if (symbol == '(' || symbol == '[' || symbol == '{') {
            open.push_back(index);
        } else if (symbol == ')' || symbol == ']' || symbol == '}') {
            while (symbol == '}' && !open.empty() && tokens[open.back()].symbol != '{')
                open.pop_back();
            const char opener = symbol == ')' ? '(' : symbol == ']' ? '[' : '{';
            if (!open.empty() && tokens[open.back()].symbol == opener) {
                tokens[open.back()].partner = index;
                open.pop_back();
            }
        }
    }
    for (; !open.empty(); open.pop_back())
        if (tokens[open.back()].symbol == '{')
            source.fail(tokens[open.back()].offset, "the file is cut off: this '{' is not closed");
}

bool isOperatorSymbol(char symbol) {
    return std::string_view("/=-+!*%<>&|^~?.").find(symbol) != npos;
}

bool isUnicodeOperator(std::string_view word) {
    // UTF-8 sorts as its code points do. Each range ends before its second string.
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 20> ranges{{
        {"\u00A1", "\u00A8"}, {"\u00A9", "\u00AA"}, {"\u00AB", "\u00AD"}, {"\u00AE", "\u00AF"}, {"\u00B0", "\u00B2"},
        {"\u00B6", "\u00B7"}, {"\u00BB", "\u00BC"}, {"\u00BF", "\u00C0"}, {"\u00D7", "\u00D8"}, {"\u00F7", "\u00F8"},
        {"\u2016", "\u2018"}, {"\u2020", "\u2028"}, {"\u2030", "\u203F"}, {"\u2041", "\u2054"}, {"\u2055", "\u205F"},
        {"\u2190", "\u2400"}, {"\u2500", "\u2776"}, {"\u2794", "\u2C00"}, {"\u2E00", "\u2E80"}, {"\u3001", "\u3004"},
    }};
    return !word.empty() && static_cast<unsigned char>(word[0]) >= 0x80 &&
           std::ranges::any_of(ranges, [&](const auto& range) { return word >= range.first && word < range.second; });
}

} // namespace martlet::parse
