#include "demangle/parser.h"

namespace martlet::mangling {
namespace {

constexpr std::size_t maxOperands = 1 << 14;

constexpr Node emptyList{Kind::EmptyList};
constexpr Node separator{Kind::Separator};
constexpr Node variadic{Kind::Variadic};
constexpr Node firstParameter{Kind::Parameter};
constexpr Node swiftModule{.kind = Kind::Module, .text = "Swift"};
constexpr Node untypedThrows{.kind = Kind::Throws, .text = " throws"};

} // namespace

const Node* Parser::parse(std::string_view symbol) {
    rest = symbol;
    stack.clear();
    substitutions.clear();
    scratch.clear();
    literals.clear();
    splitLiterals = 0;
    words.clear();
    try {
        if (accept("_Tt"))
            return readRuntimeName();
        if (!accept("@__swiftmacro_")) {
            accept('_');
            if (!accept('$') || !(accept('s') || accept('S') || accept('e')))
                return nullptr;
        }
        return readSymbol();
    } catch (const Malformed&) {
        return nullptr;
    }
}

const Node* Parser::readSymbol() {
    while (!rest.empty() && rest.front() != '.') {
        const Node* node = readOperator();
        stack.push_back(node);
    }
    const Node* symbol = pop(isSymbol);
    require(stack.empty());
    return withSuffix(symbol);
}

const Node* Parser::withSuffix(const Node* symbol) {
    if (rest.empty())
        return symbol;
    return arena.make(Kind::Suffixed, "%0 with unmangled suffix \"%1\"", {symbol, identifier(rest)});
}

const Node* Parser::readOperator() {
    const char code = peek();
    if (isDigit(code))
        return remember(readIdentifier());
    if (code == 'M' || code == 'N' || code == 'T' || code == 'W' || code == 'w' || code == 'H')
        return readGlobal();
    switch (next()) {
    case 'y':
        return &emptyList;
    case '_':
        return &separator;
    case 'd':
        return &variadic;
    case 'K':
        return &untypedThrows;
    case 's':
        return &swiftModule;
    case 'A':
        return readSubstitution();
    case 'S':
        return readStandardType();
    case 'L':
        return readDiscriminator();
    case 'o':
        return readOperatorName();

    case 'C':
        return popNominal(Kind::Class);
    case 'V':
        return popNominal(Kind::Struct);
    case 'O':
        return popNominal(Kind::Enum);
    case 'P':
        return popNominal(Kind::Protocol);
    case 'a':
        return popNominal(Kind::TypeAlias);
    case 't':
        return popTuple();
    case 'c':
        return popFunctionType();
    case 'p':
        return popExistential(nullptr, false);
    case 'm':
        return arena.make(Kind::Metatype, {}, {pop(isType)});
    case 'z':
        return popSpecified("inout %0");
    case 'h':
        return popSpecified("__shared %0");
    case 'n':
        return popSpecified("__owned %0");
    case 'Y':
        return readAnnotation();
    case 'B':
        return readBuiltin();
    case 'X':
        return readSpecialType();
    case 'I':
        return readLoweredFunction();
    case '$': {
        const int sign = accept('n') ? -1 : 1;
        return arena.make(Kind::SimpleType, "%n", {}, sign * readIndex());
    }

    case 'x':
        return &firstParameter;
    case 'q':
        return readParameter();
    case 'Q':
        return readDependentType();
    case 'G':
        return popBound();
    case 'R':
        return readRequirement();
    case 'l':
        return readSignature(false);
    case 'r':
        return readSignature(true);
    case 'u': {
        const Node* signature = pop(Kind::Signature);
        return arena.make(Kind::GenericType, {}, {signature, pop(isType)});
    }
    case 'g':
        return arena.make(Kind::Retroactive, {}, {pop(Kind::Evidence)}, readIndex());

    case 'E': {
        const Node* signature = popIf(Kind::Signature);
        const Node* module = pop(isModule);
        return extension(pop(isNominalType), module, signature);
    }
    case 'F':
        return popFunction();
    case 'v':
        return readAccessor(popDecl(Kind::Variable, pop(isType)));
    case 'i':
        return readSubscript();
    case 'f':
        return readSpecialEntity();
    case 'Z':
        return arena.make(Kind::Static, "static %0", {pop(isEntity)});
    case 'D':
        return popDebuggerType();
    default:
        throw Malformed();
    }
}

std::string_view Parser::acceptSpelling(std::span<const Spelling> table) {
    const std::string_view text = spellingOf(table, peek());
    if (!text.empty())
        next();
    return text;
}

std::string_view Parser::readSpelling(std::span<const Spelling> table) {
    const std::string_view text = acceptSpelling(table);
    require(!text.empty());
    return text;
}

std::int64_t Parser::readIndex() {
    if (accept('_'))
        return 0;
    const std::int64_t value = readNatural();
    require(accept('_'));
    return value + 1;
}

Nodes Parser::popSome(std::size_t count) {
    require(count <= stack.size());
    const Nodes nodes = arena.copy(Nodes(stack).last(count));
    stack.resize(stack.size() - count);
    return nodes;
}

Nodes Parser::popAll(Test test) {
    std::size_t count = 0;
    while (count < stack.size() && test(stack[stack.size() - 1 - count]->kind))
        ++count;
    return popSome(count);
}

/// Pushes all but the last repeat, which the caller returns as its result.
const Node* Parser::repeated(const Node* node, std::int64_t count) {
    for (; count > 1; --count) {
        require(stack.size() < maxOperands);
        stack.push_back(node);
    }
    return node;
}

} // namespace martlet::mangling
