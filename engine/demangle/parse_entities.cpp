// Functions, storage and the other declarations that are not types.

#include "demangle/parser.h"

namespace martlet::mangling {
namespace {

constexpr Node noLabels{Kind::List};
constexpr Node subscriptName{.kind = Kind::Identifier, .text = "subscript"};
constexpr Node initializerName{.kind = Kind::Identifier, .text = "init"};
constexpr Node allocatorName{.kind = Kind::Identifier, .text = "__allocating_init"};

constexpr Spelling accessors[] = {
    {'g', "getter"},
    {'s', "setter"},
    {'M', "modify"},
    {'r', "read"},
    {'G', "getter"},
    {'w', "willset"},
    {'W', "didset"},
    {'i', "init"},
    {'x', "modify2"},
    {'y', "read2"},
    {'b', "borrow"},
    {'z', "mutate"},
    {'m', "materializeForSet"},
};
constexpr Spelling addressors[] = {
    {'u', "unsafeAddressor"},
    {'O', "owningAddressor"},
    {'o', "nativeOwningAddressor"},
    {'p', "nativePinningAddressor"},
};
constexpr Spelling mutableAddressors[] = {
    {'u', "unsafeMutableAddressor"},
    {'O', "owningMutableAddressor"},
    {'o', "nativeOwningMutableAddressor"},
    {'P', "nativePinningMutableAddressor"},
};
constexpr Spelling untypedMembers[] = {
    {'d', "deinit"},
    {'D', "__deallocating_deinit"},
    {'Z', "__isolated_deallocating_deinit"},
    {'e', "__ivar_initializer"},
    {'E', "__ivar_destroyer"},
};
constexpr Spelling initialValues[] = {
    {'i', "variable initialization expression of %0"},
    {'P', "property wrapper backing initializer of %0"},
    {'W', "property wrapper init from projected value of %0"},
    {'F', "property wrapped field init accessor of %0"},
};
constexpr Spelling closures[] = {{'U', "closure #%n%1 in %0"}, {'u', "implicit closure #%n%1 in %0"}};
constexpr Spelling macroRoles[] = {
    {'a', "accessor"},    {'r', "memberAttribute"}, {'m', "member"},   {'p', "peer"},
    {'c', "conformance"}, {'e', "extension"},       {'q', "preamble"}, {'b', "body"},
};
constexpr Spelling expansions[] = {
    {'f', "freestanding macro expansion #%n of %1%2 in %0"},
    {'u', "unique name #%n of %1%2 in %0"},
};

} // namespace

/// Null if the type takes no parameters, and an empty List if none has a label.
const Node* Parser::popLabels(const Node& type) {
    if (popIf(Kind::EmptyList))
        return &noLabels;
    const Node& function = withoutSignature(type);
    if (function.kind != Kind::FunctionType || function.children[FunctionSlot::Convention])
        return nullptr;
    const Nodes labels = popSome(parametersOf(function).size());
    bool hasLabel = false;
    for (const Node* label : labels) {
        require(label->kind == Kind::Identifier || label->kind == Kind::Separator);
        hasLabel |= label->kind == Kind::Identifier;
    }
    return hasLabel ? list(labels) : labels.empty() ? nullptr : &noLabels;
}

/// Pops what comes before a declaration's type: its context, its name unless that is given, and its labels.
const Node* Parser::popDecl(Kind kind, const Node* type, const Node* name) {
    const Node* labels = popLabels(*type);
    if (!name)
        name = pop(isName);
    return arena.make(kind, {}, {pop(isContext), name, labels, type, nullptr});
}

const Node* Parser::popDebuggerType() {
    const Node* type = pop(isType);
    if (stack.empty())
        return type;
    return arena.make(Kind::Function, {}, {identifier({}), identifier({}), popLabels(*type), type, nullptr});
}

const Node* Parser::popFunction() {
    const Node* signature = popIf(Kind::Signature);
    const Node* type = popFunctionType();
    return popDecl(Kind::Function, signature ? arena.make(Kind::GenericType, {}, {signature, type}) : type);
}

const Node* Parser::popInitializer(bool isAllocating) {
    const Node* file = popIf(Kind::FileDiscriminator);
    const Node& decl = *popDecl(Kind::Initializer, pop(isType), &initializerName);
    if (isAllocating)
        return decl[Slot::Context].kind == Kind::Class ? arena.withChild(decl, Slot::Name, &allocatorName) : &decl;
    if (!file)
        return &decl;
    // Where there are no parameters, swift-demangle prints the type in place of a name.
    const Node* strayType = decl.children[Slot::Labels] ? nullptr : decl.children[Slot::Type];
    return arena.withChild(decl, Slot::Name, arena.make(Kind::Text, "%0%1.init", {strayType, file}));
}

const Node* Parser::readAccessor(const Node* storage) {
    if (accept('p'))
        return storage;
    const std::string_view name = accept('a')   ? readSpelling(mutableAddressors)
                                  : accept('l') ? readSpelling(addressors)
                                                : readSpelling(accessors);
    return arena.make(Kind::Accessor, name, {storage});
}

const Node* Parser::readSubscript() {
    popIf(Kind::FileDiscriminator);
    return readAccessor(popDecl(Kind::Subscript, pop(isType), &subscriptName));
}

const Node* Parser::readSpecialEntity() {
    const char code = next();
    if (code == 'C' || code == 'c')
        return popInitializer(code == 'C');
    if (std::string_view name = spellingOf(untypedMembers, code); !name.empty()) {
        const Node* context = pop(isContext);
        if (context->kind != Kind::Class && name.ends_with("deinit"))
            name = "deinit";
        return arena.make(Kind::Deinitializer, {}, {context, identifier(name)});
    }
    if (const std::string_view pattern = spellingOf(initialValues, code); !pattern.empty())
        return arena.make(Kind::Unnamed, pattern, {pop(isContext)});
    if (const std::string_view pattern = spellingOf(closures, code); !pattern.empty()) {
        const Node* type = pop(isType);
        const bool isFunction = withoutSignature(*type).kind == Kind::FunctionType;
        return arena.make(Kind::Unnamed, pattern, {pop(isContext), around(isFunction ? " %0" : " : %0", type)},
                          readIndex() + 1);
    }
    switch (code) {
    case 'A':
        return arena.make(Kind::Unnamed, "default argument %n of %0", {pop(isContext)}, readIndex());
    case 'm':
        return popDecl(Kind::Macro, pop(isType));
    case 'p':
        return arena.adopt(Kind::TypeAlias, {}, popDecl(Kind::Variable, pop(isType))->children.first(2));
    case 'M':
        return readMacroExpansion();
    default:
        throw Malformed();
    }
}

const Node* Parser::readMacroExpansion() {
    const Node* name = pop(Kind::Identifier);
    if (accept('X'))
        return arena.make(Kind::Unnamed, "module %0 file %1 line %2 column %3",
                          {pop(Kind::Identifier), name, number(readIndex()), number(readIndex())});
    if (const std::string_view role = acceptSpelling(macroRoles); !role.empty()) {
        const Node* attachedTo = pop(isName);
        return arena.make(Kind::Unnamed, "%1 macro @%2 expansion #%n of %3 in %0",
                          {pop(isContext), identifier(role), name, attachedTo}, readIndex() + 1);
    }
    const std::string_view pattern = readSpelling(expansions);
    const Node* file = popIf(Kind::FileDiscriminator);
    return arena.make(Kind::Unnamed, pattern, {pop(isContext), name, file}, readIndex() + 1);
}

} // namespace martlet::mangling
