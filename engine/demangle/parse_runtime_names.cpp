// The names under which the Objective-C runtime knows Swift's classes and protocols, such as _TtC4Shop4Cart.
// They keep an older mangling, in which an operator comes before its operands.

#include "demangle/parser.h"

namespace martlet::mangling {

const Node* Parser::readRuntimeName() {
    const bool isProtocol = accept('P');
    const Node* type = isProtocol ? readRuntimeNominal(Kind::Protocol, 0) : readRuntimeContext(0);
    require(isNominalType(type->kind) && (!isProtocol || accept('_')));
    return withSuffix(type);
}

const Node* Parser::readRuntimeContext(int depth) {
    require(static_cast<std::size_t>(depth) < Arena::maxHeight);
    if (isDigit(peek()))
        return remember(identifier(readLiteral()));
    switch (next()) {
    case 's':
        return identifier("Swift");
    case 'S': {
        if (accept('o'))
            return identifier("__C");
        const auto index = static_cast<std::size_t>(readIndex());
        require(index < substitutions.size());
        return substitutions[index];
    }
    case 'C':
        return readRuntimeNominal(Kind::Class, depth);
    case 'V':
        return readRuntimeNominal(Kind::Struct, depth);
    case 'O':
        return readRuntimeNominal(Kind::Enum, depth);
    case 'E': {
        const Node* module = readRuntimeContext(depth + 1);
        const Node* type = readRuntimeContext(depth + 1);
        require(isModule(module->kind) && isNominalType(type->kind));
        return extension(type, module, nullptr);
    }
    default:
        throw Malformed();
    }
}

const Node* Parser::readRuntimeNominal(Kind kind, int depth) {
    const Node* context = readRuntimeContext(depth + 1);
    const Node* file = accept('P') ? identifier(readLiteral()) : nullptr;
    const Node* name = identifier(readLiteral());
    return remember(arena.make(kind, {}, {context, file ? privateName(name, file) : name}));
}

} // namespace martlet::mangling
