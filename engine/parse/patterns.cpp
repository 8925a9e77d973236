#include "parse/patterns.h"

#include "parse/types.h"

namespace martlet::parse {
namespace {

/// It goes no deeper than the type, whose depth is limited.
void match(Cursor& cursor, Type type, PatternVariables& variables) {
    if (cursor.takeWord("_"))
        return;
    if (!cursor.at('(')) {
        type.label.clear();
        variables.emplace_back(cursor.expectName("a name"), std::move(type));
        return;
    }
    if (type.kind != TypeKind::Tuple)
        cursor.expected("a name, since the type is no tuple");
    cursor.advance();
    for (Type& element : type.children) {
        if (&element != type.children.data())
            cursor.expect(',');
        match(cursor, std::move(element), variables);
    }
    cursor.expect(')');
}

} // namespace

PatternVariables parseTuplePattern(Cursor& cursor) {
    Cursor pattern = cursor;
    cursor.takeGroup();
    cursor.expect(':');
    PatternVariables variables;
    match(pattern, parseType(cursor), variables);
    return variables;
}

} // namespace martlet::parse
