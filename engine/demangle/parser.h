#pragma once

#include "demangle/arena.h"

#include <string>
#include <vector>

namespace martlet::mangling {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}

/// A row of a table that gives a text for each code letter.
struct Spelling {
    char code;
    std::string_view text;
};

/// The text for `code`; empty if the table has none.
constexpr std::string_view spellingOf(std::span<const Spelling> table, char code) {
    for (const Spelling& row : table)
        if (row.code == code)
            return row.text;
    return {};
}

constexpr Spelling differentiabilities[] = {
    {'d', "@differentiable "},
    {'l', "@differentiable(_linear) "},
    {'f', "@differentiable(_forward) "},
    {'r', "@differentiable(reverse) "},
};

/// Reads the mangling that Swift's docs/ABI/Mangling.rst specifies. It is postfix: each operator pops its operands
/// from a stack and pushes one node. `read` functions consume text, `pop` functions only operands, and all throw
/// Malformed.
class Parser {
public:
    explicit Parser(Arena& storage, int nestingLevel = 0) : arena(storage), level(nestingLevel) {}

    /// Null if the symbol is not understood. The nodes point into `symbol` and the arena.
    const Node* parse(std::string_view symbol);

private:
    using Test = bool (*)(Kind);

    // The text.
    char peek(std::size_t ahead = 0) const { return ahead < rest.size() ? rest[ahead] : '\0'; }
    char next() { return take(1)[0]; }
    std::string_view take(std::size_t count) {
        require(count <= rest.size());
        const std::string_view taken(rest.data(), count);
        rest.remove_prefix(count);
        return taken;
    }
    bool accept(char c) {
        if (peek() != c)
            return false;
        rest.remove_prefix(1);
        return true;
    }
    bool accept(std::string_view word) { return rest.starts_with(word) && !take(word.size()).empty(); }
    std::string_view takeWhile(std::string_view letters) {
        return take(std::min(rest.find_first_not_of(letters), rest.size()));
    }
    std::string_view acceptSpelling(std::span<const Spelling> table);
    std::string_view readSpelling(std::span<const Spelling> table);
    std::int64_t readNatural() {
        require(isDigit(peek()));
        std::int64_t value = 0;
        while (isDigit(peek())) {
            value = value * 10 + (next() - '0');
            require(value < INT32_MAX - 2);
        }
        return value;
    }
    std::int64_t readIndex();

    // The operands.
    bool topIs(Kind kind) const { return !stack.empty() && stack.back()->kind == kind; }
    bool topIs(Test test) const { return !stack.empty() && test(stack.back()->kind); }
    template <typename Wanted>
    const Node* popIf(Wanted wanted) {
        if (!topIs(wanted))
            return nullptr;
        const Node* top = stack.back();
        stack.pop_back();
        return top;
    }
    template <typename Wanted>
    const Node* pop(Wanted wanted) {
        const Node* top = popIf(wanted);
        require(top != nullptr);
        return top;
    }
    /// The top `count` operands, in the order in which they were pushed.
    Nodes popSome(std::size_t count);
    Nodes popAll(Test test);
    /// `y`, or elements with a separator after the first.
    template <typename PopElement>
    Nodes popList(const PopElement& popElement) {
        if (popIf(Kind::EmptyList))
            return {};
        const std::size_t start = scratch.size();
        for (bool isFirst = false; !isFirst;) {
            isFirst = popIf(Kind::Separator) != nullptr;
            const Node* element = popElement();
            scratch.push_back(element);
        }
        std::reverse(scratch.begin() + static_cast<std::ptrdiff_t>(start), scratch.end());
        return takeScratch(start);
    }
    /// Moves what has been gathered since `start` to the arena.
    Nodes takeScratch(std::size_t start) {
        const Nodes elements = arena.copy(Nodes(scratch).subspan(start));
        scratch.resize(start);
        return elements;
    }
    const Node* remember(const Node* node) {
        substitutions.push_back(node);
        return node;
    }
    const Node* repeated(const Node* node, std::int64_t count);

    const Node* list(Nodes elements, std::string_view separator = ", ") {
        return arena.adopt(Kind::List, separator, elements);
    }
    const Node* identifier(std::string_view text) { return arena.make(Kind::Identifier, text); }
    const Node* number(std::int64_t value) { return arena.make(Kind::Text, "%n", {}, value); }
    const Node* privateName(const Node* name, const Node* file) {
        return arena.make(Kind::PrivateName, "(%0 in %1)", {name, file});
    }
    const Node* extension(const Node* type, const Node* module, const Node* signature) {
        return arena.make(Kind::Extension, "(extension in %1):%0%2", {type, module, signature});
    }
    /// The pattern around `node`, or null without one.
    const Node* around(std::string_view pattern, const Node* node) {
        return node ? arena.make(Kind::Text, pattern, {node}) : nullptr;
    }

    // parser.cpp
    const Node* readSymbol();
    const Node* withSuffix(const Node* symbol);
    const Node* readOperator();

    // parse_names.cpp
    const Node* readIdentifier();
    std::string_view readLiteral();
    std::string_view word(std::size_t index);
    const Node* readOperatorName();
    const Node* readDiscriminator();
    const Node* readSubstitution();
    const Node* readStandardType();

    // parse_runtime_names.cpp
    const Node* readRuntimeName();
    const Node* readRuntimeContext(int depth);
    const Node* readRuntimeNominal(Kind kind, int depth);

    // parse_types.cpp
    const Node* popNominal(Kind kind);
    const Node* popProtocol();
    const Node* popTuple();
    Nodes popTypeList();
    Nodes popTypes(std::size_t count);
    const Node* popExistential(const Node* superclass, bool hasAnyObject);
    const Node* popFunctionType(const Node* convention = nullptr);
    const Node* popSpecified(std::string_view pattern);
    const Node* popStandardGeneric(char code, std::size_t argumentCount);
    const Node* readAnnotation();
    const Node* readBuiltin();
    const Node* readSpecialType();
    const Node* readSugar();
    const Node* readConvention(char code, bool hasCType);

    // parse_generics.cpp
    const Node* readParameter();
    const Node* popAssociatedName();
    Nodes popAssociatedPath();
    const Node* popMember(const Node* base, bool isPath);
    const Node* readDependentType();
    Nodes popArgumentLists();
    const Node* popBound();
    const Node* bind(const Node& context, Nodes lists);
    const Node* readRequirement();
    const Node* readLayout();
    const Node* readSignature(bool hasCounts);
    const Node* popConformance();
    const Node* readEvidence();

    // parse_entities.cpp
    const Node* popLabels(const Node& type);
    const Node* popDecl(Kind kind, const Node* type, const Node* name = nullptr);
    const Node* popDebuggerType();
    const Node* popFunction();
    const Node* popInitializer(bool isAllocating);
    const Node* readAccessor(const Node* storage);
    const Node* readSubscript();
    const Node* readSpecialEntity();
    const Node* readMacroExpansion();

    // parse_lowered.cpp
    const Node* readLoweredFunction();
    const Node* readLoweredAttributes();
    bool readLoweredValue(std::string_view role, std::span<const Spelling> conventions);
    const Node* popBox(bool isGeneric);

    // parse_globals.cpp
    const Node* readGlobal();
    const Node* popOperand(char shape);
    const Node* readIrregularGlobal();
    const Node* readKeyPathAccessor(std::string_view pattern);
    const Node* readCompletionHandler();
    const Node* readDerivative();
    const Node* readDifferentiated();
    const Node* readIndexSubset(char terminator);

    // parse_specializations.cpp
    const Node* readSpecialization();
    void readSpecializationInfo();
    void readSignatureChanges();
    const Node* readChange();
    const Node* readConstant();
    const Node* popChangeOperands(const Node& change);
    const Node* popQuotedSymbol();

    Arena& arena;
    int level; ///< how many symbols this one is quoted in
    std::string_view rest;
    std::vector<const Node*> stack;
    std::vector<const Node*> substitutions;
    std::vector<const Node*> scratch;
    std::string spelling;
    // Most symbols refer to no word, so literals are split only on demand.
    std::vector<std::string_view> literals;
    std::size_t splitLiterals = 0;
    std::vector<std::string_view> words;
};

} // namespace martlet::mangling
