// The compiler's lowered types, which thunks and outlined code are named after.

#include "demangle/parser.h"

namespace martlet::mangling {
namespace {

constexpr Spelling escapes[] = {{'e', "@escaping "}};
constexpr Spelling isolations[] = {{'A', "@isolated(any) "}, {'N', "@caller_isolated "}};
constexpr Spelling callees[] = {
    {'y', "@callee_unowned "},
    {'g', "@callee_guaranteed "},
    {'x', "@callee_owned "},
    {'t', "@convention(thin) "},
};
constexpr Spelling representations[] = {
    {'M', "@convention(method) "},
    {'O', "@convention(objc_method) "},
    {'K', "@convention(closure) "},
    {'W', "@convention(witness_method) "},
};
constexpr Spelling coroutines[] = {{'A', "@yield_once "}, {'I', "@yield_once_2 "}, {'G', "@yield_many "}};
constexpr Spelling sendables[] = {{'h', "@Sendable "}};
constexpr Spelling asyncs[] = {{'H', "@async "}};

constexpr Spelling parameterConventions[] = {
    {'i', "@in "},
    {'c', "@in_constant "},
    {'l', "@inout "},
    {'b', "@inout_aliasable "},
    {'n', "@in_guaranteed "},
    {'X', "@in_cxx "},
    {'x', "@owned "},
    {'y', "@unowned "},
    {'g', "@guaranteed "},
    {'e', "@deallocating "},
    {'v', "@pack_owned "},
    {'p', "@pack_guaranteed "},
    {'m', "@pack_inout "},
};
constexpr Spelling resultConventions[] = {
    {'r', "@out "},
    {'o', "@owned "},
    {'d', "@unowned "},
    {'u', "@unowned_inner_pointer "},
    {'a', "@autoreleased "},
    {'k', "@pack_out "},
    {'l', "@guaranteed_address "},
    {'g', "@guaranteed "},
    {'m', "@inout "},
};
constexpr Spelling parameterTraits[] = {{'T', "sending "}, {'I', "isolated "}, {'L', "sil_implicit_leading_param "}};

} // namespace

const Node* Parser::readLoweredAttributes() {
    const std::size_t start = scratch.size();
    const auto add = [this](std::string_view text) { scratch.push_back(identifier(text)); };
    add(acceptSpelling(escapes));
    add(acceptSpelling(isolations));
    add(acceptSpelling(differentiabilities));
    add(readSpelling(callees));
    const bool hasCType = peek() == 'z' && (peek(1) == 'B' || peek(1) == 'C') && accept('z');
    if (peek() == 'B' || peek() == 'C')
        scratch.push_back(readConvention(next(), hasCType));
    else
        add(acceptSpelling(representations));
    add(acceptSpelling(coroutines));
    add(acceptSpelling(sendables));
    add(acceptSpelling(asyncs));
    return list(takeScratch(start), "");
}

/// Adds the attributes of one parameter or result to `scratch`, if one comes next.
bool Parser::readLoweredValue(std::string_view role, std::span<const Spelling> conventions) {
    const std::string_view convention = acceptSpelling(conventions);
    if (convention.empty())
        return false;
    spelling.assign(role).append(convention).append(accept('w') ? "@noDerivative " : "");
    // swift-demangle shows a trait only where it is the only one.
    if (const std::string_view traits = takeWhile("TIL"); traits.size() == 1)
        spelling += spellingOf(parameterTraits, traits.front());
    scratch.push_back(identifier(arena.copy(spelling)));
    return true;
}

const Node* Parser::readLoweredFunction() {
    const auto popSubstitutions = [this] {
        return around(" for <%0>", list(popArgumentLists().front()->children, ""));
    };
    const Node* patternArguments = accept('s') ? popSubstitutions() : nullptr;
    const Node* patternSignature = patternArguments ? around("@substituted %0 ", pop(Kind::Signature)) : nullptr;
    const Node* invocationArguments = accept('I') ? popSubstitutions() : nullptr;
    const Node* signature = around("%0 ", popIf(Kind::Signature));
    accept('P');
    const Node* attributes = readLoweredAttributes();
    const Node* sending = accept('T') ? identifier("sending ") : nullptr;

    const std::size_t start = scratch.size();
    while (readLoweredValue("", parameterConventions)) {
    }
    const std::size_t parameterCount = scratch.size() - start;
    while (readLoweredValue("", resultConventions)) {
    }
    while (accept('Y'))
        require(readLoweredValue("@yields ", parameterConventions));
    if (accept('z'))
        require(readLoweredValue("@error ", resultConventions));
    require(accept('_'));

    const Nodes types = popTypes(scratch.size() - start);
    for (std::size_t i = 0; i < types.size(); ++i)
        scratch[start + i] = arena.make(Kind::Text, "%0%1", {scratch[start + i], types[i]});
    const Nodes values = takeScratch(start);
    return arena.make(Kind::CompoundType, "%0%1%2(%3) -> %4(%5)%6%7",
                      {attributes, signature, patternSignature, list(values.first(parameterCount)), sending,
                       list(values.subspan(parameterCount)), patternArguments, invocationArguments});
}

const Node* Parser::popBox(bool isGeneric) {
    const Node* signature = isGeneric ? around("%0 ", pop(Kind::Signature)) : nullptr;
    const Node* arguments = isGeneric ? around(" <%0>", list(popTypeList())) : nullptr;
    const Nodes fields = popList([this] {
        const Node& type = *pop(isType);
        return isInout(type) ? around(" var %0", &type[0]) : around(" let %0", &type);
    });
    return arena.make(Kind::SimpleType, "%0{%1 }%2", {signature, list(fields, ","), arguments});
}

} // namespace martlet::mangling
