#pragma once

#include "parse/source.h"

#include <algorithm>

namespace martlet::parse {

enum class TokenKind : std::uint8_t {
    End,
    Word,       ///< an identifier or a keyword
    Backticked, ///< with its backticks
    Number,
    String,
    Regex,
    Pound,  ///< `#if`, `#file`
    Symbol, ///< one character. Operators are joined by the parser, which alone knows what `>>` is.
};

struct Token {
    std::uint32_t offset = 0;
    std::uint32_t length = 0;
    std::uint32_t partner = 0; ///< for an opening bracket, the index of the one that closes it, or 0
    TokenKind kind = TokenKind::End;
    char symbol = 0; ///< 0 unless it is a Symbol
    bool startsLine = false;
    bool followsSpace = false;
};

/// All the tokens, and an End. Throws Failure for a comment or a string that is not closed.
std::vector<Token> tokenize(const Source& source);

/// Sets Token::partner. Throws Failure for a brace that is not closed; the other brackets cost one declaration.
void pairBrackets(std::vector<Token>& tokens, const Source& source);

inline bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

bool isOperatorSymbol(char symbol);
/// Whether a word starts with a character that Swift keeps for operators, such as `√`.
bool isUnicodeOperator(std::string_view word);

/// The value of a string literal, given with its quotes.
std::string stringValue(std::string_view literal);

} // namespace martlet::parse
