// Generic parameters, arguments, requirements and conformances.

#include "demangle/parser.h"

namespace martlet::mangling {
namespace {

constexpr std::int64_t maxParameters = 128;

constexpr Node existentialSelf{.kind = Kind::SimpleType, .text = "Self"};

/// A requirement's code says both what is required and how its subject is written. In each row the codes are for a
/// parameter, an associated type, a path of them, and a type on the stack.
struct RequirementCodes {
    std::string_view codes;
    Kind kind;
    bool isProtocol = false;
};
constexpr RequirementCodes requirementCodes[] = {
    {" pPQ", Kind::Conforms, true}, {"bcCB", Kind::Conforms}, {"stTS", Kind::SameType},
    {"lmML", Kind::Layout},         {"ijJI", Kind::Inverse},  {"h", Kind::SameShape},
};

constexpr Spelling layouts[] = {
    {'N', "_NativeRefCountedObject"},
    {'R', "_RefCountedObject"},
    {'T', "_Trivial"},
    {'C', "AnyObject"},
    {'D', "_NativeClass"},
    {'U', "_UnknownLayout"},
    {'B', "_BridgeObject"},
    {'S', "_TrivialStride(%0)"},
    {'e', "_Trivial(%0)"},
    {'E', "_Trivial(%0, %1)"},
    {'m', "_TrivialAtMost(%0)"},
    {'M', "_TrivialAtMost(%0, %1)"},
};

std::string_view inversePattern(std::int64_t bit) {
    return bit == 0 ? "%0: ~Swift.Copyable" : bit == 1 ? "%0: ~Swift.Escapable" : "%0: ~Swift.<bit %n>";
}

/// Whether a context has a list in the arguments of a type that is nested in it.
bool takesArguments(Kind kind) {
    return kind != Kind::Variable && kind != Kind::Subscript && kind != Kind::Unnamed && kind != Kind::Static &&
           kind != Kind::Extension;
}

} // namespace

const Node* Parser::readParameter() {
    if (accept('s'))
        return &existentialSelf;
    std::int64_t depth = 0;
    std::int64_t index = 0;
    if (accept('d')) {
        depth = readIndex() + 1;
        index = readIndex();
    } else if (!accept('z')) {
        index = readIndex() + 1;
    }
    return arena.make(Kind::Parameter, {}, {}, parameterNumber(depth, index));
}

/// A Member that has no base yet.
const Node* Parser::popAssociatedName() {
    const Node* protocol = popIf(Kind::Protocol);
    return arena.make(Kind::Member, {}, {nullptr, pop(Kind::Identifier), protocol});
}

Nodes Parser::popAssociatedPath() {
    const Nodes path = popList([this] { return popAssociatedName(); });
    require(!path.empty());
    return path;
}

/// A null `base` is taken from the stack, where it lies below the names.
const Node* Parser::popMember(const Node* base, bool isPath) {
    const Node* name = isPath ? nullptr : popAssociatedName();
    const Nodes path = isPath ? popAssociatedPath() : Nodes(&name, 1);
    if (!base)
        base = pop(isType);
    for (const Node* step : path)
        base = arena.withChild(*step, 0, base);
    return remember(base);
}

const Node* Parser::readDependentType() {
    switch (const char code = next()) {
    case 'z':
    case 'Z':
        return popMember(arena.make(Kind::Parameter, {}), code == 'Z');
    case 'y':
    case 'Y':
        return popMember(readParameter(), code == 'Y');
    case 'a':
    case 'x':
    case 'X':
        return popMember(nullptr, code == 'X');
    case 'r':
    case 'u':
        return arena.make(Kind::OpaqueResult, "some");
    case 'R':
    case 'U':
        return arena.make(Kind::OpaqueResult, "some", {}, readIndex() + 1);
    case 'O':
        return arena.make(Kind::OpaqueDecl, "<<opaque return type of %0>>", {pop(isContext)});
    case 'o':
        popArgumentLists();
        return remember(arena.make(Kind::CompoundType, "%0.%n", {pop(isEntity)}, readIndex()));
    case 'p':
        return arena.adopt(Kind::Expansion, "repeat %0", popTypes(2));
    case 'e':
        return arena.make(Kind::CompoundType, "/* level: %n */ each %0", {pop(isType)}, readIndex());
    case 'P':
        return arena.make(Kind::Pack, "Pack{%0}", {list(popTypeList())});
    case 'S': {
        static constexpr Spelling patterns[] = {{'d', "@direct Pack{%0}"}, {'i', "@indirect Pack{%0}"}};
        return arena.make(Kind::Pack, readSpelling(patterns), {list(popTypeList())});
    }
    default:
        throw Malformed();
    }
}

/// One List for each level of nesting, innermost first.
Nodes Parser::popArgumentLists() {
    while (popIf(Kind::Retroactive)) {
    }
    const std::size_t start = scratch.size();
    do
        scratch.push_back(list(popAll(isType)));
    while (popIf(Kind::Separator));
    pop(Kind::EmptyList);
    return takeScratch(start);
}

const Node* Parser::popBound() {
    const Nodes lists = popArgumentLists();
    return remember(bind(*pop(isNominalType), lists));
}

const Node* Parser::bind(const Node& context, Nodes lists) {
    require(isContext(context.kind) && !context.children.empty());
    const Node* arguments = takesArguments(context.kind) ? lists.front() : nullptr;
    const Nodes outerLists = lists.subspan(arguments ? 1 : 0);
    const Node* bound = outerLists.empty() ? &context : arena.withChild(context, 0, bind(context[0], outerLists));
    if (!arguments || arguments->children.empty())
        return bound;
    if (isTypedDecl(context.kind))
        return arena.withChild(*bound, Slot::Arguments, arguments);
    require(isNominalType(context.kind));
    return arena.make(Kind::Bound, {}, {bound, arguments});
}

const Node* Parser::readRequirement() {
    if (accept('v'))
        return arena.make(Kind::ParameterMark, "each ", {readParameter()});
    if (accept('V'))
        return arena.make(Kind::ParameterMark, "let ", {readParameter(), pop(isType)});

    // A parameter's conformance has no code.
    const RequirementCodes* row = requirementCodes;
    std::size_t form = 0;
    for (const RequirementCodes& candidate : requirementCodes)
        if (const std::size_t position = candidate.codes.find(peek()); position != std::string_view::npos) {
            row = &candidate;
            form = position;
            next();
            break;
        }
    const std::int64_t bit = row->kind == Kind::Inverse ? readIndex() : 0;
    const Node* subject = form == 3 ? pop(isType) : readParameter();
    if (form == 1 || form == 2)
        subject = popMember(subject, form == 2);

    switch (row->kind) {
    case Kind::Conforms:
        return arena.make(row->kind, "%0: %1", {subject, row->isProtocol ? popProtocol() : pop(isType)});
    case Kind::SameType:
        return arena.make(row->kind, "%0 == %1", {subject, pop(isType)});
    case Kind::Layout:
        return arena.make(row->kind, "%0: %1", {subject, readLayout()});
    case Kind::Inverse:
        return arena.make(row->kind, inversePattern(bit), {subject}, bit);
    default:
        return arena.make(row->kind, "%0.shape == %1.shape", {subject, pop(isType)});
    }
}

const Node* Parser::readLayout() {
    const std::string_view pattern = readSpelling(layouts);
    const auto readIfUsed = [&](std::string_view placeholder) {
        return pattern.find(placeholder) == std::string_view::npos ? nullptr : number(readIndex());
    };
    return arena.make(Kind::Text, pattern, {readIfUsed("%0"), readIfUsed("%1")});
}

const Node* Parser::readSignature(bool hasCounts) {
    const Nodes requirements = popAll(isRequirement);
    const Nodes marks = popAll([](Kind kind) { return kind == Kind::ParameterMark; });
    const std::size_t start = scratch.size();
    const auto addDepth = [&](std::int64_t count) {
        require(count <= maxParameters);
        // The count is cheap to write, but each parameter is printed and compared with each mark.
        Node* depth = arena.make(Kind::Text, "%n", {}, count);
        depth->weight += static_cast<std::uint32_t>(static_cast<std::size_t>(count) * (marks.size() + 4));
        scratch.push_back(depth);
    };
    if (!hasCounts)
        addDepth(1);
    while (hasCounts && !accept('l'))
        addDepth(accept('z') ? 0 : readIndex() + 1);
    return arena.make(Kind::Signature, {}, {list(takeScratch(start)), list(marks), list(requirements)});
}

const Node* Parser::popConformance() {
    const Node* signature = popIf(Kind::Signature);
    const Node* module = pop(isModule);
    const Node* protocol = popProtocol();
    const Node* type = pop(isType);
    if (signature)
        type = arena.make(Kind::GenericType, {}, {signature, type});
    return arena.make(Kind::Conformance, "%0 : %1 in %2", {type, protocol, module});
}

const Node* Parser::readEvidence() {
    const auto popEvidenceList = [this] { return list(popList([this] { return pop(Kind::Evidence); })); };
    // 0 is reserved, and 1 means that the position is not known.
    const auto readPosition = [this] {
        const std::int64_t index = readIndex();
        return index < 2 ? nullptr : around("#%0 ", number(index - 2));
    };
    switch (next()) {
    case 'P':
        return arena.make(Kind::ConformanceRef, "protocol conformance ref (type's module) %0", {popProtocol()});
    case 'p':
        return arena.make(Kind::ConformanceRef, "protocol conformance ref (protocol's module) %0", {popProtocol()});
    case 'C': {
        const Node* conditions = popEvidenceList();
        const Node* reference = popIf(Kind::ConformanceRef);
        if (!reference)
            reference = arena.make(Kind::ConformanceRef, "protocol conformance ref (retroactive) %1%0",
                                   {pop(isModule), popProtocol()});
        return arena.make(Kind::Evidence,
                          conditions->children.empty()
                              ? "concrete protocol conformance %0 to %1"
                              : "concrete protocol conformance %0 to %1 with conditional requirements: (%2)",
                          {pop(isType), reference, conditions});
    }
    case 'D':
        return arena.make(Kind::Evidence, "dependent root protocol conformance %0%2 to %1",
                          {readPosition(), popProtocol(), pop(isType)});
    case 'I':
        return arena.make(Kind::Evidence, "dependent inherited protocol conformance %0%2 to %1",
                          {readPosition(), popProtocol(), pop(Kind::Evidence)});
    case 'A':
        return arena.make(Kind::Evidence,
                          "dependent associated protocol conformance %0%3 to dependent associated conformance %2%1",
                          {readPosition(), popProtocol(), pop(isType), pop(Kind::Evidence)});
    case 'O':
        return arena.make(Kind::Evidence, "opaque result conformance %1 of %0", {pop(isType), pop(Kind::Evidence)});
    case 'X':
        return arena.make(Kind::Evidence, "pack protocol conformance (%0)", {popEvidenceList()});
    default:
        throw Malformed();
    }
}

} // namespace martlet::mangling
