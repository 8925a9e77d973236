// The operators that turn a type, a conformance or a declaration into the name of something generated for it.

#include "demangle/parser.h"
#include "demangle/phrases.h"

#include <array>

namespace martlet::mangling {
namespace {

constexpr Spelling derivatives[] = {
    {'f', "forward-mode derivative"},
    {'r', "reverse-mode derivative"},
    {'d', "differential"},
    {'p', "pullback"},
};
constexpr Spelling witnessModes[] = {{'f', "forward-mode"}, {'r', "reverse-mode"}, {'d', "normal"}, {'l', "linear"}};
constexpr std::string_view errorFlags[] = {"", " nonzero on error", " zero on error"};

} // namespace

const Node* Parser::popOperand(char shape) {
    switch (shape) {
    case 'a':
        return pop(isSymbol);
    case 't':
        return pop(isType);
    case 'p':
        return popProtocol();
    case 'c':
        return popConformance();
    case 'x':
        return pop(isContext);
    case 'm':
        return pop(isModule);
    case 'i':
        return pop(Kind::Identifier);
    case 'n':
        return popAssociatedName();
    case 'l':
        return topIs(Kind::Parameter) ? pop(isType) : list(popAssociatedPath(), ".");
    case 'g':
        return popIf(Kind::Signature);
    case 's':
        return around("%0 ", popIf(Kind::Signature));
    case 'f':
        return around(" for %0", popIf(isSymbol));
    default: { // 'v': the variables of one pattern
        const std::size_t start = scratch.size();
        while (popIf(Kind::Separator))
            scratch.push_back(pop(isName));
        std::reverse(scratch.begin() + static_cast<std::ptrdiff_t>(start), scratch.end());
        const Nodes names = takeScratch(start);
        return names.size() == 1 ? names.front() : around("(%0)", list(names));
    }
    }
}

const Node* Parser::readGlobal() {
    const Phrase* phrase = findPhrase(rest);
    if (!phrase)
        return readIrregularGlobal();
    take(phrase->code.size());
    const bool hasIndex = phrase->operands.back() == '#';
    const std::size_t count = phrase->operands.size() - (hasIndex ? 1 : 0);
    std::array<const Node*, 4> operands{};
    for (std::size_t i = count; i-- > 0;)
        operands[i] = popOperand(phrase->operands[i]);
    return arena.adopt(Kind::Phrase, phrase->pattern, arena.copy(Nodes(operands.data(), count)),
                       hasIndex ? readIndex() : 0);
}

const Node* Parser::readIrregularGlobal() {
    if (accept('H'))
        return readEvidence();
    if (accept("WJ")) {
        const Node* signature = around(" with %0", popIf(Kind::Signature));
        return arena.make(Kind::Phrase, "%1 differentiability witness for %0%2%3",
                          {pop(isSymbol), identifier(readSpelling(witnessModes)), readDifferentiated(), signature});
    }
    require(accept('T'));
    if (accept('W')) {
        const Node* requirement = pop(isEntity);
        return arena.make(Kind::Witness, "protocol witness for %1 in conformance %0", {popConformance(), requirement});
    }
    if (accept('K'))
        return readKeyPathAccessor("key path getter for %0 : %1%2%3");
    if (accept("kmu"))
        return readKeyPathAccessor("key path unapplied method %0 : %1%2%3");
    if (accept("kMA"))
        return readKeyPathAccessor("key path applied method %0 : %1%2%3");
    if (accept('k'))
        return readKeyPathAccessor("key path setter for %0 : %1%2%3");
    if (peek() == 'H' || peek() == 'h') {
        const std::string_view pattern =
            next() == 'H' ? "key path index equality operator for %0(%1)" : "key path index hash operator for %0(%1)";
        accept('q');
        return arena.make(Kind::Phrase, pattern, {popIf(Kind::Signature), list(popAll(isType))});
    }
    if (peek() == 'z' || peek() == 'Z')
        return readCompletionHandler();
    if (accept('v')) {
        const std::int64_t index = readIndex();
        return arena.make(Kind::Phrase,
                          accept('r') ? "outlined read-only object #%n of %0" : "outlined variable #%n of %0",
                          {pop(isSymbol)}, index);
    }
    if (accept('e')) {
        const Node* bridging = identifier(takeWhile("apmonbg"));
        require(accept('_'));
        return arena.make(Kind::Phrase, "outlined bridged method (%1) of %0", {pop(isSymbol), bridging});
    }
    return accept('J') ? readDerivative() : readSpecialization();
}

const Node* Parser::readKeyPathAccessor(std::string_view pattern) {
    const Node* serialized = accept('q') ? identifier(", serialized") : nullptr;
    const Node* types = list(popAll(isType), "");
    const Node* signature = popIf(Kind::Signature);
    return arena.make(Kind::Phrase, pattern, {pop(isSymbol), signature, types, serialized});
}

const Node* Parser::readCompletionHandler() {
    const std::string_view pattern =
        next() == 'Z' ? "checked @objc completion handler block implementation for %2%0 with result type %1%3"
                      : "@objc completion handler block implementation for %2%0 with result type %1%3";
    const auto flag = static_cast<std::size_t>(readIndex());
    require(flag < std::size(errorFlags));
    const Node* signature = popIf(Kind::Signature);
    const Nodes types = popTypes(2);
    return arena.make(Kind::Phrase, pattern, {types[0], types[1], signature, identifier(errorFlags[flag])});
}

const Node* Parser::readDerivative() {
    const auto readKind = [this] { return identifier(readSpelling(derivatives)); };
    if (accept('O')) {
        const Node* signature = around("%0 ", popIf(Kind::Signature));
        const Nodes types = popTypes(2);
        return arena.make(Kind::Phrase, "autodiff self-reordering reabstraction thunk for %2%3 from %0 to %1",
                          {types[0], types[1], readKind(), signature});
    }
    if (accept('S')) {
        const Node* type = stack.size() > 1 ? around(" of type %0", pop(isType)) : nullptr;
        return arena.make(Kind::Phrase, "autodiff subset parameters thunk for %1 from %0%2 to parameters {%3}%4",
                          {pop(isSymbol), readKind(), readDifferentiated(), readIndexSubset('P'), type});
    }
    const std::string_view pattern = accept('V') ? "vtable thunk for %1 of %0%2%3" : "%1 of %0%2%3";
    const Node* signature = around(" with %0", popIf(Kind::Signature));
    return arena.make(Kind::Phrase, pattern, {pop(isSymbol), readKind(), readDifferentiated(), signature});
}

const Node* Parser::readDifferentiated() {
    return arena.make(Kind::Text, " with respect to parameters {%0} and results {%1}",
                      {readIndexSubset('p'), readIndexSubset('r')});
}

const Node* Parser::readIndexSubset(char terminator) {
    const std::string_view bits = takeWhile("SU");
    require(!bits.empty() && accept(terminator));
    const std::size_t start = scratch.size();
    for (std::size_t i = 0; i < bits.size(); ++i)
        if (bits[i] == 'S')
            scratch.push_back(number(static_cast<std::int64_t>(i)));
    return list(takeScratch(start));
}

} // namespace martlet::mangling
