// Identifiers, operators and the abbreviations for what has come before.

#include "demangle/parser.h"
#include "demangle/punycode.h"
#include "demangle/standard_types.h"

namespace martlet::mangling {
namespace {

constexpr std::size_t maxWords = 26;

constexpr Node importedModule{.kind = Kind::Module, .text = "__C"};
constexpr Node synthesizedModule{.kind = Kind::Module, .text = "__C_Synthesized"};

constexpr Spelling fixities[] = {{'i', "%0 infix"}, {'p', "%0 prefix"}, {'P', "%0 postfix"}};

/// A word starts at a letter, and ends before an underscore or a capital that follows no capital.
void splitWords(std::string_view literal, std::vector<std::string_view>& words) {
    for (std::size_t start = 0; start < literal.size() && words.size() < maxWords;) {
        if (isDigit(literal[start]) || literal[start] == '_') {
            ++start;
            continue;
        }
        std::size_t end = start + 1;
        while (end < literal.size() && literal[end] != '_' && (!isUpper(literal[end]) || isUpper(literal[end - 1])))
            ++end;
        if (end - start > 1)
            words.emplace_back(literal.data() + start, end - start);
        start = end;
    }
}

} // namespace

std::string_view Parser::readLiteral() {
    const std::string_view literal = take(static_cast<std::size_t>(readNatural()));
    literals.push_back(literal);
    return literal;
}

std::string_view Parser::word(std::size_t index) {
    while (index >= words.size()) {
        require(splitLiterals < literals.size());
        splitWords(literals[splitLiterals++], words);
    }
    return words[index];
}

const Node* Parser::readIdentifier() {
    if (!accept('0'))
        return identifier(readLiteral());
    if (accept('0')) {
        const auto length = static_cast<std::size_t>(readNatural());
        accept('_');
        const std::optional<std::string> decoded = decodePunycode(take(length));
        require(decoded && !decoded->empty());
        return identifier(arena.copy(*decoded));
    }
    spelling.clear();
    while (!isUpper(peek())) {
        spelling += isLower(peek()) ? word(static_cast<std::size_t>(next() - 'a')) : readLiteral();
        require(spelling.size() < Arena::maxWeight);
    }
    spelling += word(static_cast<std::size_t>(next() - 'A'));
    if (!accept('0'))
        spelling += readLiteral();
    return identifier(arena.copy(spelling));
}

const Node* Parser::readOperatorName() {
    constexpr std::string_view letters = "acdeglmnopqrstxz";
    constexpr std::string_view characters = "&@/=><*!|+?%-~^.";
    spelling = pop(Kind::Identifier)->text;
    for (char& c : spelling) {
        if (c & 0x80)
            continue;
        const std::size_t position = letters.find(c);
        require(position != std::string_view::npos);
        c = characters[position];
    }
    return arena.make(Kind::Operator, readSpelling(fixities), {identifier(arena.copy(spelling))});
}

const Node* Parser::readDiscriminator() {
    if (accept('L')) {
        const Node* file = pop(Kind::Identifier);
        return privateName(pop(isName), file);
    }
    if (accept('l'))
        return arena.make(Kind::FileDiscriminator, "(in %0)", {pop(Kind::Identifier)});
    if (isLower(peek()) || isUpper(peek()))
        return arena.make(Kind::RelatedName, "related decl '%1' for %0", {pop(isName), identifier(take(1))});
    return arena.make(Kind::LocalName, "%0 #%n", {pop(isName)}, readIndex() + 1);
}

const Node* Parser::readSubstitution() {
    const auto earlier = [this](std::int64_t index) {
        require(static_cast<std::size_t>(index) < substitutions.size());
        return substitutions[static_cast<std::size_t>(index)];
    };
    constexpr std::int64_t letterCount = 26;
    while (true) {
        const std::int64_t count = isDigit(peek()) ? readNatural() : -1;
        const char letter = next();
        if (letter == '_')
            return earlier(letterCount + count + 1);
        if (isUpper(letter))
            return repeated(earlier(letter - 'A'), count);
        require(isLower(letter));
        stack.push_back(repeated(earlier(letter - 'a'), count));
    }
}

const Node* Parser::readStandardType() {
    if (accept('o'))
        return &importedModule;
    if (accept('C'))
        return &synthesizedModule;
    if (accept('g'))
        return remember(popStandardGeneric('q', 1));
    const std::int64_t count = isDigit(peek()) ? readNatural() : 1;
    const bool isConcurrency = accept('c');
    const Node* type = standardType(next(), isConcurrency);
    require(type != nullptr);
    return repeated(type, count);
}

} // namespace martlet::mangling
