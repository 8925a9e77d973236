#include "parse/expressions.h"

#include "model/limits.h"
#include "parse/accessors.h"
#include "parse/modifiers.h"

namespace martlet::parse {
namespace {

bool atSeparator(const Cursor& cursor) {
    const char symbol = cursor.peek().symbol;
    return cursor.atEnd() || symbol == ',' || symbol == ';' || symbol == ')' || symbol == ']' || symbol == '}';
}

void skipOperand(Cursor& cursor) {
    if (cursor.at('(') || cursor.at('[') || cursor.at('{')) {
        cursor.takeGroup();
        return;
    }
    const bool isName = cursor.atName();
    cursor.advance();
    if (isName && cursor.touches('<'))
        skipGenericArguments(cursor);
}

} // namespace

bool skipGenericArguments(Cursor& cursor) {
    const std::size_t start = cursor.position();
    for (std::size_t depth = 0; depth <= limits::nesting && !cursor.atEnd();) {
        if (cursor.takeSymbols("->"))
            continue;
        const char symbol = cursor.peek().symbol;
        const bool isInType = symbol == 0 ? cursor.peek().kind != TokenKind::String
                                          : std::string_view("<>,.?!&([@~").find(symbol) != std::string_view::npos;
        if (cursor.takeSymbols("::"))
            continue;
        if (!isInType)
            break;
        depth = depth + (symbol == '<') - (symbol == '>');
        cursor.skipItem();
        if (depth == 0)
            return true;
    }
    cursor.seek(start);
    return false;
}

std::string_view takeDefaultValue(Cursor& cursor) {
    const std::size_t start = cursor.position();
    while (!atSeparator(cursor))
        skipOperand(cursor);
    if (cursor.position() == start)
        cursor.expected("a default value");
    return cursor.textSince(start);
}

void skipInitialValue(Cursor& cursor) {
    if (atSeparator(cursor))
        cursor.expected("a value");
    do
        skipOperand(cursor);
    while (!atSeparator(cursor) && !cursor.atWord("where") && !atAccessorBlock(cursor) &&
           !(cursor.peek().startsLine && atDeclaration(cursor)));
}

} // namespace martlet::parse
