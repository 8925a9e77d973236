#include "parse/cursor.h"

#include "model/limits.h"
#include "model/text.h"

namespace martlet::parse {

std::string_view Cursor::textSince(std::size_t start) const {
    if (m_position <= start)
        return {};
    const Token& last = m_tokens[m_position - 1];
    return m_source.text().substr(m_tokens[start].offset, last.offset + last.length - m_tokens[start].offset);
}

bool Cursor::atSymbols(std::string_view symbols, std::size_t ahead) const {
    if (!at(symbols[0], ahead))
        return false;
    for (std::size_t index = 1; index < symbols.size(); ++index)
        if (!touches(symbols[index], ahead + index))
            return false;
    return true;
}

bool Cursor::take(char symbol) {
    const bool isThere = at(symbol);
    m_position += isThere;
    return isThere;
}

bool Cursor::takeWord(std::string_view word) {
    const bool isThere = atWord(word);
    m_position += isThere;
    return isThere;
}

bool Cursor::takeSymbols(std::string_view symbols) {
    const bool isThere = atSymbols(symbols);
    m_position += isThere ? symbols.size() : 0;
    return isThere;
}

void Cursor::expect(char symbol) {
    if (!take(symbol))
        expected(std::string{'\'', symbol, '\''});
}

std::string_view Cursor::expectName(std::string_view what) {
    if (!atName())
        expected(what);
    const std::string_view name = text();
    return m_tokens[m_position++].kind == TokenKind::Backticked ? name.substr(1, name.size() - 2) : name;
}

std::string_view Cursor::takeGroup() {
    const std::size_t open = m_position;
    if (peek().partner == 0)
        throw SyntaxError(open, cat("this '", text(), "' is not closed"));
    seek(peek().partner);
    const std::string_view inside = textSince(open + 1);
    advance();
    return inside;
}

void Cursor::expected(std::string_view what) const {
    const std::string_view found = text();
    const bool isQuotable = !found.empty() && found.size() <= 60 && peek().kind != TokenKind::String &&
                            peek().kind != TokenKind::Regex && static_cast<unsigned char>(found[0]) >= ' ';
    throw SyntaxError(m_position,
                      isQuotable ? cat("expected ", what, ", found '", found, "'") : cat("expected ", what));
}

void Cursor::checkLength(std::size_t length, std::string_view what) const {
    if (length > limits::listLength)
        m_source.fail(peek().offset,
                      cat("there are more ", what, " than the limit of ", std::to_string(limits::listLength)));
}

} // namespace martlet::parse
