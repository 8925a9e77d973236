#include "parse/types.h"

#include "model/text.h"
#include "parse/attributes.h"
#include "parse/modifiers.h"

namespace martlet::parse {
namespace {

Type sugarFor(std::string name, Type argument) {
    return wrappedType(TypeKind::Named, std::move(argument), std::move(name));
}

/// `any P.Type` and `any P?` are read as `any` before `P.Type` and `P?`, but it belongs to `P`.
void applyKeyword(Type& type, TypeKind kind) {
    if (type.kind == TypeKind::Metatype || (type.name == "Swift.Optional" && type.children.size() == 1))
        applyKeyword(type.children[0], kind);
    else if (type.kind == TypeKind::Existential)
        type.kind = kind;
    else
        type = wrappedType(kind, std::move(type));
}

class TypeParser {
public:
    explicit TypeParser(Cursor& cursor) : m_cursor(cursor) {}

    Type type() {
        checkNesting(++m_depth);
        Type place;
        readPrefixes(place);
        Type result = m_cursor.atWord("repeat") ? pack() : composition();
        takePosition(result, place);
        if (!place.attributes.empty())
            result.attributes = std::move(place.attributes);
        --m_depth;
        return result;
    }

    Type parameter() {
        Type result = type();
        result.isVariadic = m_cursor.takeSymbols("...");
        return result;
    }

    void effects(bool& isAsync, bool& throws, std::vector<Type>& thrown) {
        for (;;) {
            if (m_cursor.takeWord("async") || m_cursor.takeWord("reasync")) {
                isAsync = true;
            } else if (m_cursor.takeWord("throws") || m_cursor.takeWord("rethrows")) {
                throws = true;
                if (m_cursor.take('(')) {
                    thrown.assign(1, type());
                    m_cursor.expect(')');
                }
            } else {
                return;
            }
        }
    }

private:
    void checkNesting(std::size_t depth) const {
        m_cursor.source().checkNesting(depth, m_cursor.peek().offset, "types");
    }

    /// A word such as `some` or `isolated` is a keyword only before a type on the same line.
    bool isBeforeType() const {
        return m_cursor.peek().kind == TokenKind::Word && !m_cursor.peek(1).startsLine &&
               ((m_cursor.atName(1) && !m_cursor.atWord("where", 1)) || m_cursor.at('(', 1) || m_cursor.at('[', 1) ||
                m_cursor.at('@', 1) || m_cursor.at('~', 1));
    }

    void readPrefixes(Type& place) {
        for (;;) {
            if (m_cursor.at('@') && !m_cursor.atWord("_opaqueReturnTypeOf", 1))
                readAttribute(place);
            else if (!isBeforeType() || !takeSpecifier(place))
                return;
            m_cursor.checkLength(place.attributes.size(), "attributes");
        }
    }

    void readAttribute(Type& place) {
        const auto [name, arguments] = parseAttribute(m_cursor);
        if (name == "escaping")
            place.isEscaping = true;
        else if (name == "autoclosure")
            place.isAutoclosure = true;
        else
            place.attributes.push_back(arguments.empty() ? '@' + name : cat("@", name, "(", arguments, ")"));
    }

    bool takeSpecifier(Type& place) {
        const std::string_view word = m_cursor.text();
        if (word == "inout")
            place.ownership = Ownership::Inout;
        else if (word == "borrowing" || word == "__shared" || word == "_borrowing")
            place.ownership = Ownership::Borrowing;
        else if (word == "consuming" || word == "__owned" || word == "_consuming")
            place.ownership = Ownership::Consuming;
        else if (word == "isolated")
            place.isIsolated = true;
        else if (word == "sending" || word == "transferring")
            place.isSending = true;
        else if (word != "_const" && word != "nonisolated" && word != "dependsOn")
            return false;
        m_cursor.advance();
        if ((word == "nonisolated" || word == "dependsOn") && m_cursor.touches('('))
            if (m_cursor.takeGroup() == "nonsending")
                place.attributes.emplace_back("nonisolated(nonsending)");
        return true;
    }

    Type pack() {
        m_cursor.advance();
        return wrappedType(TypeKind::Pack, type(), "repeat");
    }

    Type composition() {
        const bool hasKeyword = isBeforeType();
        if (hasKeyword && m_cursor.takeWord("each")) {
            Type element = wrappedType(TypeKind::Pack, namedType(std::string(m_cursor.expectName("a pack"))), "each");
            readSuffixes(element, false);
            return element;
        }
        const bool isOpaque = hasKeyword && m_cursor.takeWord("some");
        const bool isExistential = hasKeyword && !isOpaque && m_cursor.takeWord("any");
        Type result = term();
        if (m_cursor.at('&'))
            result = wrappedType(TypeKind::Existential, std::move(result));
        while (m_cursor.take('&')) {
            result.children.push_back(term());
            m_cursor.checkLength(result.children.size(), "protocols in a composition");
        }
        if (isOpaque || isExistential)
            applyKeyword(result, isOpaque ? TypeKind::Opaque : TypeKind::Existential);
        return result;
    }

    Type term() {
        const bool isSuppressed = m_cursor.take('~');
        const bool isBoxed = m_cursor.at('(') && m_cursor.atWord("any", 1);
        Type result = primary();
        result.isSuppressed |= isSuppressed;
        readSuffixes(result, isBoxed);
        return result;
    }

    Type primary() {
        if (m_cursor.at('('))
            return tupleOrFunction();
        if (m_cursor.at('['))
            return collection();
        if (m_cursor.atName() || !(m_cursor.at('@') || m_cursor.at('-') || m_cursor.peek().kind == TokenKind::Number))
            return path();
        return verbatim();
    }

    /// An integer, or `@_opaqueReturnTypeOf("$s...", 0) __<T>`.
    Type verbatim() {
        const std::size_t start = m_cursor.position();
        if (m_cursor.at('@')) {
            parseAttribute(m_cursor);
            path();
        } else {
            m_cursor.take('-');
            if (m_cursor.peek().kind != TokenKind::Number)
                m_cursor.expected("an integer");
            m_cursor.advance();
        }
        return {.kind = TypeKind::Verbatim, .name = std::string(m_cursor.textSince(start))};
    }

    bool atMetatype() const { return m_cursor.atWord("Type", 1) || m_cursor.atWord("Protocol", 1); }

    /// Only the first module selector says something that the path does not.
    std::string_view memberName() {
        if (m_cursor.atSymbols("::", 1))
            m_cursor.advance(3);
        return m_cursor.expectName("a type");
    }

    Type path() {
        if (m_cursor.peek().startsLine && atDeclarationKeyword())
            m_cursor.expected("a type");
        Type result = namedType({});
        std::string_view name = withoutModuleAlias(m_cursor.expectName("a type"));
        if (m_cursor.takeSymbols("::")) {
            result.name = name;
            name = m_cursor.expectName("a type");
        }
        for (std::size_t length = 1;; ++length) {
            checkNesting(length);
            appendComponent(result, name, m_cursor.at('<') ? arguments() : std::vector<Type>());
            if (!m_cursor.at('.') || !m_cursor.atName(1) || atMetatype())
                break;
            m_cursor.advance();
            name = memberName();
        }
        if (result.name == "Any" || result.name == "Swift.Any")
            return {.kind = TypeKind::Existential};
        return result;
    }

    /// Keeps a declaration that lacks its type from swallowing the next one.
    bool atDeclarationKeyword() const {
        return m_cursor.atName(1) && !m_cursor.peek(1).startsLine && atDeclaration(m_cursor);
    }

    std::vector<Type> arguments() {
        std::vector<Type> all;
        m_cursor.expect('<');
        while (!m_cursor.at('>')) {
            all.push_back(type());
            m_cursor.checkLength(all.size(), "generic arguments");
            if (!m_cursor.take(','))
                break;
        }
        m_cursor.expect('>');
        return all;
    }

    Type collection() {
        m_cursor.expect('[');
        Type result = sugarFor("Swift.Array", type());
        if (m_cursor.at(':') || m_cursor.atWord("of")) {
            result.name = m_cursor.at(':') ? "Swift.Dictionary" : "Swift.InlineArray";
            m_cursor.advance();
            result.children.push_back(type());
        }
        m_cursor.expect(']');
        return result;
    }

    Type element() {
        std::string_view label;
        const std::size_t names = !m_cursor.atName() ? 0 : m_cursor.atName(1) ? 2 : 1;
        if (names > 0 && m_cursor.at(':', names) && !m_cursor.atSymbols("::", names)) {
            label = m_cursor.expectName("a label");
            m_cursor.advance(names);
        }
        Type result = parameter();
        if (label != "_")
            result.label = label;
        return result;
    }

    Type tupleOrFunction() {
        Type result;
        m_cursor.expect('(');
        while (!m_cursor.at(')')) {
            result.children.push_back(element());
            if (!m_cursor.take(','))
                break;
        }
        m_cursor.expect(')');
        const std::size_t end = m_cursor.position();
        effects(result.isAsync, result.throws, result.thrown);
        if (m_cursor.takeSymbols("->")) {
            result.kind = TypeKind::Function;
            for (Type& child : result.children)
                child.label.clear();
            result.children.push_back(type());
        } else if (m_cursor.position() != end) {
            m_cursor.expected("'->'");
        } else if (result.children.size() == 1 &&
                   !(result.children[0].kind == TypeKind::Pack && result.children[0].name == "repeat")) {
            takePosition(result.children[0], {});
            return std::move(result.children[0]);
        }
        return result;
    }

    /// `isBoxed` is for `(any P)`, whose `.Type` is the metatype of the box.
    void readSuffixes(Type& result, bool isBoxed) {
        for (std::size_t depth = 0;; isBoxed = false) {
            const bool isOptional = m_cursor.touches('?') || m_cursor.touches('!');
            if (!isOptional && !(m_cursor.at('.') && m_cursor.atName(1)))
                return;
            depth = (depth == 0 ? depthOf(result) : depth) + 1;
            checkNesting(m_depth + depth - 1);
            if (isOptional) {
                m_cursor.advance();
                result = sugarFor("Swift.Optional", std::move(result));
            } else if (atMetatype()) {
                const bool isOfBox =
                    m_cursor.atWord("Protocol", 1) ||
                    (isBoxed && (result.kind == TypeKind::Existential || result.kind == TypeKind::Metatype));
                m_cursor.advance(2);
                result = wrappedType(TypeKind::Metatype, std::move(result), isOfBox ? "Protocol" : "");
            } else {
                m_cursor.advance();
                const std::string_view name = memberName();
                if (result.kind == TypeKind::Named)
                    appendComponent(result, name, m_cursor.at('<') ? arguments() : std::vector<Type>());
                else
                    result = wrappedType(TypeKind::Member, std::move(result), std::string(name));
            }
        }
    }

    Cursor& m_cursor;
    std::size_t m_depth = 0;
};

} // namespace

Type parseType(Cursor& cursor) {
    return TypeParser(cursor).type();
}

Type parseParameterType(Cursor& cursor) {
    return TypeParser(cursor).parameter();
}

void parseEffects(Cursor& cursor, bool& isAsync, bool& throws, std::vector<Type>& thrown) {
    TypeParser(cursor).effects(isAsync, throws, thrown);
}

} // namespace martlet::parse
