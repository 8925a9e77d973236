#pragma once

#include "parse/lexer.h"

#include <span>

namespace martlet::parse {

/// Ends the reading of one declaration.
struct SyntaxError : std::exception {
    std::size_t token;
    std::string message;

    SyntaxError(std::size_t where, std::string cause) : token(where), message(std::move(cause)) {}
};

/// A position among tokens. It never passes the End.
class Cursor {
public:
    Cursor(const Source& source, std::span<const Token> tokens) : m_source(source), m_tokens(tokens) {}

    const Source& source() const { return m_source; }
    std::size_t position() const { return m_position; }
    void seek(std::size_t position) { m_position = position < m_tokens.size() ? position : m_tokens.size() - 1; }
    void advance(std::size_t count = 1) { seek(m_position + count); }

    const Token& peek(std::size_t ahead = 0) const {
        return m_position + ahead < m_tokens.size() ? m_tokens[m_position + ahead] : m_tokens.back();
    }
    std::string_view text(std::size_t ahead = 0) const {
        const Token& token = peek(ahead);
        return {m_source.text().data() + token.offset, token.length};
    }
    /// The source from the token at `start` to the last one taken.
    std::string_view textSince(std::size_t start) const;

    bool atEnd() const { return peek().kind == TokenKind::End; }
    bool at(char symbol, std::size_t ahead = 0) const { return peek(ahead).symbol == symbol; }
    /// With no space before it.
    bool touches(char symbol, std::size_t ahead = 0) const { return at(symbol, ahead) && !peek(ahead).followsSpace; }
    bool atWord(std::string_view word, std::size_t ahead = 0) const {
        return peek(ahead).length == word.size() && text(ahead) == word;
    }
    bool atName(std::size_t ahead = 0) const {
        return peek(ahead).kind == TokenKind::Word || peek(ahead).kind == TokenKind::Backticked;
    }
    /// At symbols with no space between them, such as `->`.
    bool atSymbols(std::string_view symbols, std::size_t ahead = 0) const;

    bool take(char symbol);
    bool takeWord(std::string_view word);
    bool takeSymbols(std::string_view symbols);
    void expect(char symbol);
    /// Without its backticks. `what` is for the error: "a type".
    std::string_view expectName(std::string_view what);
    /// Passes one token, or a pair of brackets and what they hold.
    void skipItem() { seek((peek().partner != 0 ? peek().partner : m_position) + 1); }
    /// Passes a pair of brackets, and returns the text between them.
    std::string_view takeGroup();

    [[noreturn]] void expected(std::string_view what) const;
    /// Fails if a list has grown past the limit. `what` is a plural.
    void checkLength(std::size_t length, std::string_view what) const;

private:
    const Source& m_source;
    std::span<const Token> m_tokens;
    std::size_t m_position = 0;
};

} // namespace martlet::parse
