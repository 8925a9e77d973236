#include "parse/signatures.h"

#include "parse/attributes.h"
#include "parse/expressions.h"
#include "parse/types.h"

namespace martlet::parse {
namespace {

Type parseConstraint(Cursor& cursor) {
    if (cursor.takeWord("class"))
        return namedType("Swift.AnyObject");
    // An isolated conformance: `nonisolated P`.
    if (cursor.atName(1) && !cursor.atWord("where", 1))
        cursor.takeWord("nonisolated");
    Type type = parseType(cursor);
    // Such as `@unchecked` and `@retroactive`, which are about the conformance.
    type.attributes.clear();
    // A layout: `_Trivial(64)`.
    if (cursor.touches('('))
        cursor.takeGroup();
    return type;
}

bool atOperatorPart(const Cursor& cursor) {
    return isOperatorSymbol(cursor.peek().symbol) || isUnicodeOperator(cursor.text());
}

std::string nameOrNothing(std::string_view name) {
    return std::string(name == "_" ? std::string_view() : name);
}

Parameter parseParameter(Cursor& cursor, const Decl& decl) {
    Parameter parameter;
    const bool isPayload = decl.kind == DeclKind::Case;
    while (!isPayload && cursor.at('@'))
        parseAttribute(cursor);
    const std::size_t names = cursor.atName(1) ? 2 : 1;
    if (!isPayload || (cursor.atName() && cursor.at(':', names) && !cursor.atSymbols("::", names))) {
        parameter.label = nameOrNothing(cursor.expectName("a parameter"));
        parameter.name = names == 2 ? nameOrNothing(cursor.expectName("a parameter")) : parameter.label;
        if (decl.isOperator || (decl.kind == DeclKind::Subscript && names == 1))
            parameter.label.clear();
        cursor.expect(':');
    }
    parameter.type = parseParameterType(cursor);
    if (cursor.take('='))
        parameter.defaultValue = takeDefaultValue(cursor);
    return parameter;
}

} // namespace

void parseGenerics(Cursor& cursor, Decl& decl) {
    if (!cursor.take('<'))
        return;
    do {
        while (cursor.at('@'))
            parseAttribute(cursor);
        GenericParameter parameter;
        parameter.isPack = cursor.atName(1) && cursor.takeWord("each");
        parameter.isValue = cursor.takeWord("let");
        parameter.name = cursor.expectName("a generic parameter");
        if (cursor.take(':')) {
            Requirement requirement{Requirement::Kind::Conforms, namedType(parameter.name), parseConstraint(cursor)};
            if (parameter.isPack)
                requirement.subject =
                    wrappedType(TypeKind::Pack, wrappedType(TypeKind::Pack, requirement.subject, "each"), "repeat");
            if (!parameter.isValue)
                decl.requirements.push_back(std::move(requirement));
        }
        decl.generics.push_back(std::move(parameter));
        cursor.checkLength(decl.generics.size(), "generic parameters");
    } while (cursor.take(',') && !cursor.at('>'));
    cursor.expect('>');
}

void parseInheritance(Cursor& cursor, Decl& decl) {
    if (!cursor.take(':'))
        return;
    do {
        decl.inherited.push_back(parseConstraint(cursor));
        cursor.checkLength(decl.inherited.size(), "inherited types");
    } while (cursor.take(','));
}

void parseWhereClause(Cursor& cursor, Decl& decl) {
    if (!cursor.takeWord("where"))
        return;
    do {
        Type subject = parseType(cursor);
        if (cursor.take(':'))
            decl.requirements.push_back({Requirement::Kind::Conforms, std::move(subject), parseConstraint(cursor)});
        else if (cursor.takeSymbols("=="))
            decl.requirements.push_back({Requirement::Kind::SameType, std::move(subject), parseType(cursor)});
        else
            cursor.expected("':' or '=='");
        cursor.checkLength(decl.requirements.size(), "requirements");
    } while (cursor.take(','));
}

void parseParameters(Cursor& cursor, Decl& decl) {
    cursor.expect('(');
    while (!cursor.at(')')) {
        decl.parameters.push_back(parseParameter(cursor, decl));
        if (!cursor.take(','))
            break;
    }
    cursor.expect(')');
}

void parseSignature(Cursor& cursor, Decl& decl) {
    parseGenerics(cursor, decl);
    parseParameters(cursor, decl);
    parseEffects(cursor, decl.isAsync, decl.throws, decl.thrown);
    if (cursor.takeSymbols("->"))
        decl.type = parseType(cursor);
    else if (decl.kind == DeclKind::Subscript)
        cursor.expected("'->'");
    if (decl.kind == DeclKind::Macro && cursor.take('='))
        skipInitialValue(cursor);
    parseWhereClause(cursor, decl);
}

void parseFunctionName(Cursor& cursor, Decl& decl) {
    decl.isOperator = atOperatorPart(cursor);
    if (!decl.isOperator) {
        decl.name = cursor.expectName("a name");
        return;
    }
    const std::size_t start = cursor.position();
    do
        cursor.advance();
    while (atOperatorPart(cursor) && !cursor.peek().followsSpace &&
           !(cursor.at('<') && cursor.atName(1) && !cursor.peek(1).followsSpace && !isUnicodeOperator(cursor.text(1))));
    decl.name = cursor.textSince(start);
}

} // namespace martlet::parse
