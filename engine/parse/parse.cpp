#include "parse/parse.h"

#include "model/limits.h"
#include "model/text.h"
#include "parse/accessors.h"
#include "parse/attributes.h"
#include "parse/conditions.h"
#include "parse/expressions.h"
#include "parse/modifiers.h"
#include "parse/patterns.h"
#include "parse/signatures.h"
#include "parse/types.h"

#include <algorithm>
#include <unordered_set>

namespace martlet::parse {
namespace {

[[noreturn]] void failAsTooLarge(const std::string& path) {
    throw Failure(path, cat("the interface is larger than the limit of ",
                            std::to_string(limits::interfaceBytes / 1'000'000), " MB"));
}

std::optional<DeclKind> containerKind(std::string_view word) {
    static const std::unordered_map<std::string_view, DeclKind> kinds{
        {"struct", DeclKind::Struct}, {"enum", DeclKind::Enum},         {"class", DeclKind::Class},
        {"actor", DeclKind::Actor},   {"protocol", DeclKind::Protocol}, {"extension", DeclKind::Extension}};
    const auto found = kinds.find(word);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

class DeclParser {
public:
    DeclParser(Cursor cursor, Graph& graph, AvailabilityMacros macros, Platform platform, const Job& job)
        : m_cursor(cursor), m_graph(graph), m_module(graph.modules.back()), m_macros(std::move(macros)),
          m_platform(std::move(platform)), m_job(job) {}

    void parseModule() {
        const Scope scope{m_module.decl};
        for (parseMembers(scope); !m_cursor.atEnd(); parseMembers(scope)) {
            warn(m_cursor.peek().offset, "this '}' closes nothing");
            m_cursor.advance();
        }
        if (m_warnings > limits::warnings)
            m_job.report({Severity::Warning,
                          cat(std::to_string(m_warnings - limits::warnings), " more declarations cannot be read"),
                          m_module.path});
    }

private:
    struct Scope {
        DeclId parent;
        Access defaultAccess = Access::Internal;
        std::size_t depth = 0;
    };

    /// A declaration whose attributes and modifiers have been read.
    struct Draft {
        Decl decl;
        Modifiers modifiers;
        std::size_t start = 0;
        std::size_t sharedBytes = 0; ///< of the text that all of a list have in common
    };

    void parseMembers(const Scope& scope) {
        while (!m_cursor.atEnd() && !m_cursor.at('}')) {
            if (m_cursor.take(';'))
                continue;
            m_job.checkCancelled();
            Draft draft;
            draft.start = m_cursor.position();
            std::size_t keyword = draft.start;
            try {
                do {
                    parseAttributes(m_cursor, m_macros, draft.decl);
                    keyword = m_cursor.position();
                } while (takeModifier(m_cursor, draft.decl, draft.modifiers));
                parseDeclaration(draft, scope);
            } catch (const SyntaxError& error) {
                recover(error, keyword);
                m_graph.decls[scope.parent.index].hasUnreadMembers = true;
            }
        }
    }

    /// Goes on to the next declaration. If the file ends inside this one, it was cut off.
    void recover(const SyntaxError& error, std::size_t keyword) {
        m_cursor.seek(error.token);
        const Token culprit = m_cursor.peek();
        bool isOpen = false;
        m_cursor.seek(keyword);
        while (!m_cursor.atEnd() && !m_cursor.at('}')) {
            isOpen |= (m_cursor.at('(') || m_cursor.at('[')) && m_cursor.peek().partner == 0;
            m_cursor.skipItem();
            if (m_cursor.position() >= error.token &&
                (m_cursor.at(';') || (m_cursor.peek().startsLine && atDeclaration(m_cursor))))
                break;
        }
        const bool endsInLine = !m_cursor.source().text().ends_with('\n');
        if (culprit.kind == TokenKind::End || (m_cursor.atEnd() && (isOpen || endsInLine)))
            m_cursor.source().fail(culprit.offset, "the file is cut off: " + error.message);
        warn(culprit.offset, error.message + "; the declaration is left out");
    }

    void warn(std::size_t offset, std::string message) {
        const Place place = m_cursor.source().placeOf(offset);
        if (++m_warnings <= limits::warnings)
            m_job.report({Severity::Warning, std::move(message), m_module.path, place.line, place.column});
    }

    void parseDeclaration(Draft& draft, const Scope& scope) {
        Decl& decl = draft.decl;
        const Place place = m_cursor.source().placeOf(m_cursor.peek().offset);
        decl.line = place.line;
        decl.column = place.column;
        decl.parent = scope.parent;
        decl.access = draft.modifiers.access.value_or(scope.defaultAccess);
        decl.isUnavailable = !decl.availability.empty() && isUnavailable(decl.availability, m_platform);

        const std::string_view word = m_cursor.text();
        if (word == "var" || word == "let")
            parseVariables(draft);
        else if (word == "func" || word == "init" || word == "subscript" || word == "macro")
            parseCallable(draft);
        else if (word == "case")
            parseCases(draft);
        else if (word == "typealias" || word == "associatedtype")
            parseAlias(draft);
        else if (const std::optional<DeclKind> kind = containerKind(word))
            parseContainer(draft, *kind, scope);
        else if (word == "import")
            parseImport(draft);
        else
            skipUnbindable();
    }

    void expectEnd() const {
        if (!m_cursor.peek().startsLine && !m_cursor.at(';') && !m_cursor.at('}'))
            m_cursor.expected("the end of the declaration");
    }

    void skipBody() {
        if (m_cursor.at('{'))
            m_cursor.takeGroup();
        expectEnd();
    }

    void checkCount(std::size_t count) const {
        if (count >= limits::declarations)
            m_cursor.source().fail(m_cursor.peek().offset, "there are more declarations than the limit of " +
                                                               std::to_string(limits::declarations));
    }

    DeclId add(Decl&& decl) {
        checkCount(m_graph.decls.size());
        const DeclId id{static_cast<std::uint32_t>(m_graph.decls.size())};
        m_graph.decls[decl.parent.index].children.push_back(id);
        m_graph.decls.push_back(std::move(decl));
        return id;
    }

    Decl& addToList(const Draft& draft) {
        // Each has its own copy of the attributes.
        if ((m_repeatedBytes += m_list.empty() ? 0 : draft.sharedBytes) > limits::interfaceBytes)
            failAsTooLarge(m_module.path);
        checkCount(m_graph.decls.size() + m_list.size());
        return m_list.emplace_back(draft.decl);
    }

    /// Reads `a, b, c`, each of which starts as a copy of the draft. `parseOne` returns where its text ends.
    template <typename ParseOne>
    void parseList(Draft& draft, ParseOne parseOne) {
        m_list.clear();
        std::string_view text;
        draft.sharedBytes = m_cursor.textSince(draft.start).size();
        do {
            text = parseOne(addToList(draft));
        } while (m_cursor.take(','));
        expectEnd();
        for (Decl& decl : m_list) {
            decl.text = text;
            add(std::move(decl));
        }
    }

    /// Reads the accessors if there are any, and returns the declaration's text, which has them unless they hold code.
    std::string_view finishStorage(const Draft& draft, Decl& decl) {
        const std::string_view head = m_cursor.textSince(draft.start);
        const bool hasCode = m_cursor.at('{') && parseAccessors(m_cursor, m_macros, m_platform, decl);
        decl.hasSetter &= !draft.modifiers.isSetterHidden;
        return hasCode ? head : m_cursor.textSince(draft.start);
    }

    void parseVariables(Draft& draft) {
        const bool isConstant = m_cursor.atWord("let");
        m_cursor.advance();
        draft.decl.kind = DeclKind::Variable;
        parseList(draft, [&](Decl& decl) {
            if (m_cursor.at('('))
                return parsePattern(draft, isConstant);
            decl.name = m_cursor.expectName("a name");
            m_cursor.expect(':');
            decl.type = parseType(m_cursor);
            if (m_cursor.take('='))
                skipInitialValue(m_cursor);
            const bool isPlain = !m_cursor.at('{');
            decl.hasSetter = isPlain && !isConstant;
            decl.isMutating = isPlain && draft.modifiers.isLazy;
            decl.isStored =
                decl.attribute("_hasStorage") || (isPlain && !draft.modifiers.isLazy && !decl.attribute("NSManaged") &&
                                                  m_graph[decl.parent].kind != DeclKind::Protocol);
            return finishStorage(draft, decl);
        });
    }

    /// `(a, (b, _)): (Int, (Int, Int))`, whose stored variables replace the last of the list.
    std::string_view parsePattern(const Draft& draft, bool isConstant) {
        m_list.pop_back();
        for (auto& [name, type] : parseTuplePattern(m_cursor)) {
            Decl& decl = addToList(draft);
            decl.name = name;
            decl.type = std::move(type);
            decl.isStored = true;
            // The attribute stands for accessors, which a pattern cannot have, and which would show a hidden setter.
            decl.hasSetter = !isConstant && !draft.modifiers.isSetterHidden && !decl.attribute("_hasStorage");
        }
        if (m_cursor.take('='))
            skipInitialValue(m_cursor);
        return m_cursor.textSince(draft.start);
    }

    void parseCases(Draft& draft) {
        m_cursor.advance();
        const Decl& parent = m_graph[draft.decl.parent];
        if (parent.kind != DeclKind::Enum)
            throw SyntaxError(m_cursor.position() - 1, "a case must be in an enum");
        draft.decl.kind = DeclKind::Case;
        draft.decl.access = parent.access;
        parseList(draft, [&](Decl& decl) {
            decl.name = m_cursor.expectName("a name");
            if (m_cursor.at('('))
                parseParameters(m_cursor, decl);
            decl.isIndirect |= parent.isIndirect && !decl.parameters.empty();
            if (m_cursor.take('='))
                skipInitialValue(m_cursor);
            return m_cursor.textSince(draft.start);
        });
    }

    void parseCallable(Draft& draft) {
        Decl& decl = draft.decl;
        const std::string_view word = m_cursor.text();
        m_cursor.advance();
        if (word == "func" || word == "macro") {
            decl.kind = word == "func" ? DeclKind::Function : DeclKind::Macro;
            parseFunctionName(m_cursor, decl);
        } else {
            decl.kind = word == "init" ? DeclKind::Initializer : DeclKind::Subscript;
            decl.name = word;
            decl.isFailable = word == "init" && (m_cursor.take('?') || m_cursor.take('!'));
            if (m_graph[decl.parent].kind == DeclKind::Module)
                throw SyntaxError(m_cursor.position() - 1, cat("'", word, "' must be in a type"));
        }
        parseSignature(m_cursor, decl);
        decl.text = decl.kind == DeclKind::Subscript ? finishStorage(draft, decl) : m_cursor.textSince(draft.start);
        skipBody();
        add(std::move(decl));
    }

    /// A dot would make the type's path ambiguous.
    std::string_view typeName() {
        if (m_cursor.text().find('.') != std::string_view::npos)
            m_cursor.expected("a name without a dot");
        return m_cursor.expectName("a name");
    }

    void parseAlias(Draft& draft) {
        Decl& decl = draft.decl;
        decl.kind = m_cursor.atWord("typealias") ? DeclKind::TypeAlias : DeclKind::AssociatedType;
        if (decl.kind == DeclKind::AssociatedType && m_graph[decl.parent].kind != DeclKind::Protocol)
            throw SyntaxError(m_cursor.position(), "an associated type must be in a protocol");
        m_cursor.advance();
        decl.name = typeName();
        parseGenerics(m_cursor, decl);
        parseInheritance(m_cursor, decl);
        if (m_cursor.take('='))
            decl.type = parseType(m_cursor);
        else if (decl.kind == DeclKind::TypeAlias)
            m_cursor.expected("'='");
        parseWhereClause(m_cursor, decl);
        decl.text = m_cursor.textSince(draft.start);
        expectEnd();
        add(std::move(decl));
    }

    void parseContainer(Draft& draft, DeclKind kind, const Scope& scope) {
        m_cursor.source().checkNesting(scope.depth + 1, m_cursor.peek().offset, "declarations");
        if (kind == DeclKind::Extension && scope.depth > 0)
            throw SyntaxError(m_cursor.position(), "an extension must be at the top level");
        m_cursor.advance();
        Decl& decl = draft.decl;
        decl.kind = kind;
        Scope inner{{}, kind == DeclKind::Protocol ? decl.access : Access::Internal, scope.depth + 1};
        if (kind == DeclKind::Extension) {
            const std::size_t start = m_cursor.position();
            decl.type = parseType(m_cursor);
            if (decl.type.kind != TypeKind::Named)
                throw SyntaxError(start, "only a named type can be extended");
            decl.name = decl.type.name.substr(decl.type.name.rfind('.') + 1);
            inner.defaultAccess = decl.access;
            decl.access = draft.modifiers.access.value_or(Access::Public);
        } else {
            decl.name = typeName();
            parseGenerics(m_cursor, decl);
        }
        parseInheritance(m_cursor, decl);
        parseWhereClause(m_cursor, decl);
        decl.text = m_cursor.textSince(draft.start);
        const std::size_t close = m_cursor.peek().partner;
        m_cursor.expect('{');
        inner.parent = add(std::move(decl));
        parseMembers(inner);
        m_cursor.seek(close + 1);
    }

    void parseImport(const Draft& draft) {
        m_cursor.advance();
        // `import struct Foundation.Data`
        if (m_cursor.atName(1) && !m_cursor.peek(1).startsLine)
            m_cursor.advance();
        const std::string name(withoutModuleAlias(m_cursor.expectName("a module")));
        while (!m_cursor.peek().startsLine && !m_cursor.at(';') && !m_cursor.at('}'))
            m_cursor.skipItem();
        if (name == m_module.name || draft.modifiers.access == Access::Internal ||
            draft.decl.attribute("_implementationOnly") || draft.decl.attribute("_spiOnly"))
            return;
        if (m_imports.insert(name).second)
            m_module.imports.push_back(name);
        if (draft.decl.attribute("_exported") && m_imports.insert('@' + name).second)
            m_module.reexports.push_back(name);
    }

    /// What the model has no use for.
    void skipUnbindable() {
        if (m_cursor.takeWord("operator")) {
            Decl unused;
            parseFunctionName(m_cursor, unused);
            parseInheritance(m_cursor, unused);
        } else if (m_cursor.takeWord("precedencegroup")) {
            m_cursor.expectName("a name");
        } else if (m_cursor.peek().kind == TokenKind::Pound) {
            m_cursor.advance();
            if (m_cursor.touches('<'))
                skipGenericArguments(m_cursor);
            if (m_cursor.at('('))
                m_cursor.takeGroup();
        } else if (!m_cursor.takeWord("deinit")) {
            m_cursor.expected("a declaration");
        }
        skipBody();
    }

    Cursor m_cursor;
    Graph& m_graph;
    Module& m_module;
    AvailabilityMacros m_macros;
    Platform m_platform;
    const Job& m_job;
    std::vector<Decl> m_list;
    std::unordered_set<std::string> m_imports;
    std::size_t m_warnings = 0;
    std::size_t m_repeatedBytes = 0;
};

} // namespace
} // namespace martlet::parse

namespace martlet {

void parseInterface(Graph& graph, std::string path, std::string text, ModuleRole role, const Job& job) {
    if (text.size() > limits::interfaceBytes)
        parse::failAsTooLarge(path);
    parse::normalizeText(text);
    Module module{.role = role,
                  .decl = {static_cast<std::uint32_t>(graph.decls.size())},
                  .path = std::move(path),
                  .source = std::make_shared<const std::string>(std::move(text))};
    const parse::Source source(module.path, *module.source);
    parse::AvailabilityMacros macros = parse::readHeader(source, module);
    parse::Platform platform = parse::platformOf(module.target);
    std::vector<parse::Token> tokens = parse::tokenize(source);
    parse::applyConditions(tokens, source, platform);
    parse::pairBrackets(tokens, source);

    graph.decls.push_back({.kind = DeclKind::Module, .access = Access::Public, .name = module.name});
    graph.modules.push_back(std::move(module));
    parse::DeclParser({source, tokens}, graph, std::move(macros), std::move(platform), job).parseModule();
}

} // namespace martlet
