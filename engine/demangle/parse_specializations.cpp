// The copies of a function that the optimiser makes for certain types or arguments.

#include "demangle/parser.h"

namespace martlet::mangling {
namespace {

constexpr int maxQuotingLevel = 8;
constexpr std::string_view digits = "0123456789";

constexpr Spelling genericSpecializations[] = {
    {'g', "generic specialization <%1> of %0"},
    {'B', "generic specialization <%1> of %0"},
    {'G', "generic not re-abstracted specialization <%1> of %0"},
    {'s', "generic pre-specialization <%1> of %0"},
    {'i', "inlined generic function <%1> of %0"},
};
constexpr Spelling partialSpecializations[] = {
    {'p', "generic partial specialization <%1> of %0"},
    {'P', "generic not-reabstracted partial specialization <%1> of %0"},
};

constexpr Spelling plainChanges[] = {
    {'i', "Value Promoted from Box"},
    {'s', "Stack Promoted from Box"},
    {'r', "InOut Converted to Out"},
};
/// These combine: the first has a small letter, the others capitals.
constexpr Spelling combinedChanges[] = {
    {'e', "Existential To Protocol Constrained Generic"},
    {'d', "Dead"},
    {'g', "Owned To Guaranteed"},
    {'o', "Guaranteed To Owned"},
    {'x', "Exploded"},
};
constexpr Spelling encodings[] = {
    {'b', "[Constant Propagated String : u8'%0']"},
    {'w', "[Constant Propagated String : u16'%0']"},
    {'c', "[Constant Propagated String : objc'%0']"},
};

/// What a change still needs from the stack. It waits in the `number` of the change's node.
enum Payload : std::uint8_t { None, Symbol, String, Type, KeyPath, Closure };

} // namespace

/// Leaves "serialized" in `scratch` if it applies.
void Parser::readSpecializationInfo() {
    if (accept('q'))
        scratch.push_back(identifier("serialized"));
    takeWhile("ar");
    require(isDigit(next()));
}

const Node* Parser::readSpecialization() {
    // Dropped arguments are not shown.
    while (accept('t'))
        takeWhile(digits);
    const char code = next();
    const std::size_t start = scratch.size();
    readSpecializationInfo();
    std::string_view pattern;
    if (code == 'f') {
        pattern = "function signature specialization <%1> of %0";
        readSignatureChanges();
    } else if (pattern = spellingOf(partialSpecializations, code); !pattern.empty()) {
        scratch.push_back(around("Signature = %0", pop(isType)));
    } else {
        pattern = spellingOf(genericSpecializations, code);
        require(!pattern.empty());
        const Nodes types = popTypeList();
        scratch.insert(scratch.end(), types.begin(), types.end());
    }
    return arena.make(Kind::Phrase, pattern, {pop(isSymbol), list(takeScratch(start))});
}

/// Adds a description of each argument that changed to `scratch`.
void Parser::readSignatureChanges() {
    std::vector<const Node*> changes;
    while (!accept('_'))
        changes.push_back(readChange());
    const Node* result = readChange();
    // The operands of the last argument are on top.
    for (std::size_t i = changes.size(); i-- > 0;)
        if (changes[i])
            changes[i] = popChangeOperands(*changes[i]);
    for (std::size_t i = 0; i < changes.size(); ++i)
        if (changes[i])
            scratch.push_back(arena.make(Kind::Text, "Arg[%n] = %0", {changes[i]}, static_cast<std::int64_t>(i)));
    if (result)
        scratch.push_back(around("Return = %0", popChangeOperands(*result)));
}

/// A List of the parts of one argument's change, or null if there is none.
const Node* Parser::readChange() {
    const char code = next();
    if (code == 'n')
        return nullptr;
    const std::size_t start = scratch.size();
    if (code == 'p') {
        while (const Node* constant = readConstant())
            scratch.push_back(constant);
        return list(takeScratch(start), "");
    }
    if (code == 'c' || code == 'E') {
        // The brackets are swift-demangle's.
        scratch.push_back(arena.make(Kind::Text, "[Closure Propagated : %0, Argument Types : [%1]", {}, Closure));
    } else if (code == 'C') {
        scratch.push_back(around("[Same As Argument %0]", number(readNatural())));
    } else if (const std::string_view text = spellingOf(plainChanges, code); !text.empty()) {
        scratch.push_back(identifier(text));
    } else {
        require(!spellingOf(combinedChanges, code).empty());
        for (const Spelling& change : combinedChanges)
            if (change.code == code || accept(static_cast<char>(change.code - 'a' + 'A')))
                scratch.push_back(identifier(change.text));
    }
    return list(takeScratch(start), " and ");
}

const Node* Parser::readConstant() {
    const auto waiting = [this](std::string_view pattern, Payload payload) {
        return arena.make(Kind::Text, pattern, {}, payload);
    };
    if (accept('f'))
        return waiting("[Constant Propagated Function : %0]", Symbol);
    if (accept('g'))
        return waiting("[Constant Propagated Global : %0]", Symbol);
    if (accept('S'))
        return waiting("[Constant Propagated Struct : %0]", Type);
    if (accept('k'))
        return waiting("[Constant Propagated KeyPath : %0<%1>]", KeyPath);
    if (!spellingOf(encodings, peek(1)).empty() && accept('s'))
        return waiting(readSpelling(encodings), String);
    if (isDigit(peek(1)) && accept('i'))
        return around("[Constant Propagated Integer : %0]", identifier(takeWhile(digits)));
    if (isDigit(peek(1)) && accept('d'))
        return around("[Constant Propagated Float : %0]", identifier(takeWhile(digits)));
    return nullptr;
}

const Node* Parser::popChangeOperands(const Node& change) {
    std::vector<const Node*> parts(change.children.begin(), change.children.end());
    for (std::size_t i = parts.size(); i-- > 0;) {
        const std::string_view pattern = parts[i]->text;
        switch (parts[i]->number) {
        case Symbol:
            parts[i] = around(pattern, popQuotedSymbol());
            break;
        case String: {
            const std::string_view text = pop(Kind::Identifier)->text;
            parts[i] = around(pattern, identifier(text.substr(text.starts_with('_') ? 1 : 0)));
            break;
        }
        case Type:
            parts[i] = around(pattern, pop(isType));
            break;
        case KeyPath:
        case Closure: {
            const Node* types = parts[i]->number == KeyPath ? list(popTypes(2), ",") : list(popAll(isType), "");
            parts[i] = arena.make(Kind::Text, pattern, {pop(Kind::Identifier), types});
            break;
        }
        default:
            break;
        }
    }
    return list(arena.copy(parts), change.text);
}

const Node* Parser::popQuotedSymbol() {
    const Node* name = pop(Kind::Identifier);
    require(level < maxQuotingLevel);
    // The copy counts against the arena, which so bounds the work of parsing one name many times.
    const Node* symbol = Parser(arena, level + 1).parse(arena.copy(name->text));
    return symbol ? arena.make(Kind::Quoted, {}, {symbol}) : name;
}

} // namespace martlet::mangling
