// Types as the language has them, apart from generics.

#include "demangle/parser.h"
#include "demangle/standard_types.h"

namespace martlet::mangling {
namespace {

constexpr Node emptyTuple{Kind::Tuple};

constexpr Spelling specifiers[] = {
    {'g', "@const %0"}, {'i', "isolated %0"}, {'k', "@noDerivative %0"}, {'t', "_const %0"}, {'u', "sending %0"},
};
constexpr Spelling references[] = {{'o', "unowned %0"}, {'u', "unowned(unsafe) %0"}, {'w', "weak %0"}};
constexpr Spelling isolations[] = {{'A', "@isolated(any) "}, {'C', "nonisolated(nonsending) "}};
constexpr Spelling representations[] = {{'t', "@thin "}, {'T', "@thick "}, {'o', "@objc_metatype "}};
constexpr Spelling conventions[] = {
    {'f', "@convention(thin) "},
    {'A', "@autoclosure "},
    {'K', "@autoclosure "},
    {'B', "@convention(block%0) "},
    {'L', "@escaping @convention(block%0) "},
    {'C', "@convention(c%0) "},
    {'O', "@called(atMostOnce) "},
};
constexpr Spelling builtins[] = {
    {'A', "ImplicitActor"},
    {'b', "BridgeObject"},
    {'B', "UnsafeValueBuffer"},
    {'c', "RawUnsafeContinuation"},
    {'d', "NonDefaultDistributedActorStorage"},
    {'D', "DefaultActorStorage"},
    {'e', "Executor"},
    {'I', "IntLiteral"},
    {'j', "Job"},
    {'o', "NativeObject"},
    {'O', "UnknownObject"},
    {'p', "RawPointer"},
    {'P', "PackIndex"},
    {'t', "SILToken"},
    {'T', "TheTupleType"},
    {'w', "Word"},
};
constexpr std::string_view builtinPattern = "Builtin.%0";

} // namespace

const Node* Parser::popNominal(Kind kind) {
    const Node* name = pop(isName);
    return remember(arena.make(kind, {}, {pop(isContext), name}));
}

/// Where only a protocol can stand, the `P` is left out.
const Node* Parser::popProtocol() {
    if (const Node* protocol = popIf(Kind::Protocol))
        return protocol;
    const Node* name = pop(isName);
    return arena.make(Kind::Protocol, {}, {pop(isContext), name});
}

const Node* Parser::popTuple() {
    return arena.adopt(Kind::Tuple, {}, popList([this]() -> const Node* {
                           const bool isVariadic = popIf(Kind::Variadic) != nullptr;
                           const Node* label = popIf(Kind::Identifier);
                           const Node* type = pop(isType);
                           if (!label && !isVariadic)
                               return type;
                           return arena.make(Kind::Element, label ? label->text : "", {type}, isVariadic ? 1 : 0);
                       }));
}

Nodes Parser::popTypeList() {
    return popList([this] { return pop(isType); });
}

const Node* Parser::popExistential(const Node* superclass, bool hasAnyObject) {
    const Node* protocols = list(popList([this] { return popProtocol(); }), " & ");
    return arena.make(Kind::Existential, {}, {protocols, superclass}, hasAnyObject ? 1 : 0);
}

const Node* Parser::popFunctionType(const Node* convention) {
    const auto popTypeOrVoid = [this] { return popIf(Kind::EmptyList) ? &emptyTuple : pop(isType); };
    int flags = popIf(Kind::SendingResult) ? FunctionFlags::SendingResult : 0;
    const Node* isolation = popIf(Kind::Isolation);
    const Node* differentiable = popIf(Kind::Differentiable);
    const Node* throws = popIf(Kind::Throws);
    flags |= popIf(Kind::Sendable) ? FunctionFlags::Sendable : 0;
    flags |= popIf(Kind::Async) ? FunctionFlags::Async : 0;
    const Node* parameters = popTypeOrVoid();
    const Node* result = popTypeOrVoid();
    return arena.make(Kind::FunctionType, {}, {parameters, result, throws, convention, isolation, differentiable},
                      flags);
}

const Node* Parser::popSpecified(std::string_view pattern) {
    return arena.make(Kind::Specifier, pattern, {pop(isType)});
}

const Node* Parser::popStandardGeneric(char code, std::size_t argumentCount) {
    return arena.make(Kind::Bound, {}, {standardType(code), list(popTypes(argumentCount))});
}

Nodes Parser::popTypes(std::size_t count) {
    const Nodes types = popSome(count);
    for (const Node* type : types)
        require(isType(type->kind));
    return types;
}

const Node* Parser::readAnnotation() {
    if (const std::string_view pattern = acceptSpelling(specifiers); !pattern.empty())
        return popSpecified(pattern);
    if (const std::string_view text = acceptSpelling(isolations); !text.empty())
        return arena.make(Kind::Isolation, text);
    switch (next()) {
    case 'a':
        return arena.make(Kind::Async, {});
    case 'b':
        return arena.make(Kind::Sendable, {});
    case 'T':
        return arena.make(Kind::SendingResult, {});
    case 'c':
        return arena.make(Kind::Isolation, "@%0 ", {pop(isType)});
    case 'K':
        return arena.make(Kind::Throws, " throws(%0)", {pop(isType)});
    case 'j':
        return arena.make(Kind::Differentiable, readSpelling(differentiabilities));
    default:
        throw Malformed();
    }
}

const Node* Parser::readBuiltin() {
    const auto sized = [this](std::string_view pattern, const Node* element) {
        return arena.make(Kind::Text, pattern, {element}, readIndex() - 1);
    };
    const Node* name = nullptr;
    if (accept('i')) {
        name = sized("Int%n", nullptr);
    } else if (accept('f')) {
        name = sized("FPIEEE%n", nullptr);
    } else if (accept('v')) {
        const Node* element = pop(Kind::SimpleType);
        require(element->text == builtinPattern);
        name = sized("Vec%nx%0", element->children[0]);
    } else if (accept('V')) {
        name = arena.adopt(Kind::Text, "FixedArray<%0, %1>", popTypes(2));
    } else {
        name = identifier(readSpelling(builtins));
    }
    return arena.make(Kind::SimpleType, builtinPattern, {name});
}

const Node* Parser::readConvention(char code, bool hasCType) {
    const std::string_view pattern = spellingOf(conventions, code);
    require(!pattern.empty());
    const Node* cType = hasCType ? identifier(take(static_cast<std::size_t>(readNatural()))) : nullptr;
    return arena.make(Kind::Text, pattern, {around(", mangledCType: \"%0\"", cType)});
}

const Node* Parser::readSugar() {
    switch (const char code = next()) {
    case 'q':
    case 'a':
        return popStandardGeneric(code, 1);
    case 'D':
        return popStandardGeneric(code, 2);
    case 'A':
        return arena.adopt(Kind::SimpleType, "[%0 of %1]", popTypes(2));
    case 'p':
        return arena.adopt(Kind::SimpleType, "(%0)", popTypes(1));
    default:
        throw Malformed();
    }
}

const Node* Parser::readSpecialType() {
    if (const std::string_view pattern = acceptSpelling(references); !pattern.empty())
        return popSpecified(pattern);
    switch (const char code = next()) {
    case 'E':
    case 'U':
        return popFunctionType();
    case 'z':
        return popFunctionType(readConvention(next(), true));
    case 'l':
        return popExistential(nullptr, true);
    case 'c':
        return popExistential(pop(isType), false);
    case 'P': {
        const Node* requirements = list(popList([this] { return pop(isRequirement); }));
        return arena.make(Kind::ConstrainedExistential, "any %0<%1>", {pop(isType), requirements});
    }
    case 'M':
        return arena.make(Kind::Metatype, readSpelling(representations), {pop(isType)});
    case 'p':
        return arena.make(Kind::ExistentialMetatype, "%0.Type", {pop(isType)});
    case 'm':
        return arena.make(Kind::ExistentialMetatype, "%1%0.Type",
                          {pop(isType), identifier(readSpelling(representations))});
    case 'D':
        return arena.make(Kind::DynamicSelf, "Self", {pop(isType)});
    case 'S':
        return readSugar();
    case 'Y':
        return popNominal(Kind::TypeAlias);
    case 'e':
        return arena.make(Kind::SimpleType, "<ERROR TYPE>");
    case 'b':
        return arena.make(Kind::SimpleType, "@box %0", {pop(isType)});
    case 'x':
    case 'X':
        return popBox(code == 'X');
    // These two follow swift-demangle, which loses the last operand.
    case 'g':
        return arena.make(Kind::Phrase, "existential shape for any <null node pointer>", {pop(isType)});
    case 'G':
        return arena.make(Kind::Phrase, "existential shape for %0 any <null node pointer>",
                          {pop(isType), pop(Kind::Signature)});
    case 'Z': {
        const Nodes arguments = popTypeList();
        const Node* name = pop(Kind::Identifier);
        return arena.make(Kind::Anonymous, "%0.(unknown context at %1)%2",
                          {pop(isContext), name, arguments.empty() ? nullptr : around("<%0>", list(arguments, ""))});
    }
    default:
        return popFunctionType(readConvention(code, false));
    }
}

} // namespace martlet::mangling
