// Finds the members that need no C# member of their own, because another stands for them.

#include "lower/passes.h"

#include <algorithm>

namespace martlet {
namespace {

/// The type that a comparison compares with itself, if C# can give that type operators.
DeclId comparedType(Lowering& lowering) {
    const std::vector<Slot>& operands = lowering.plan().parameters;
    Catalog& catalog = lowering.lowerer.catalog;
    if (!lowering.decl.isOperator || operands.size() != 2 || operands[0].type != operands[1].type)
        return {};
    const DeclId type = operands[0].type.kind == TypeKind::Named ? operands[0].type.decl : DeclId();
    return catalog.isBound(type) && !catalog.facts(type).isStandard &&
                   lowering.graph()[type].module == lowering.decl.module
               ? type
               : DeclId();
}

std::string comparison(Lowering& lowering) {
    const DeclId type = comparedType(lowering);
    if (!type)
        return {};
    const Facts& facts = lowering.lowerer.catalog.facts(type);
    const std::string& name = lowering.decl.name;
    const bool isEquality = (name == "==" || name == "!=") && facts.conformance("Swift.Equatable");
    // A C# enum orders its values by their numbers, whatever Swift says.
    const bool isOrder = (name == "<" || name == "<=" || name == ">" || name == ">=") &&
                         facts.conformance("Swift.Comparable") && facts.shape != Shape::Enum;
    if (!isEquality && !isOrder)
        return {};
    lowering.scope.needs.push_back(type);
    return "operator " + name;
}

std::string standardMember(Lowering& lowering) {
    const Facts* facts = lowering.ownerFacts();
    const Decl& decl = lowering.decl;
    if (!facts || facts->shape == Shape::Interface || decl.isStatic ||
        lowering.graph()[lowering.owner].module != decl.module)
        return {};
    const auto takes = [&](std::string_view label, std::string_view type) {
        return decl.parameters.size() == 1 && decl.parameters[0].label == label &&
               spell(decl.parameters[0].type) == type;
    };
    if (((decl.name == "hash" && takes("into", "Swift.Hasher")) ||
         (decl.name == "hashValue" && decl.kind == DeclKind::Variable)) &&
        facts->conformance("Swift.Hashable"))
        return "GetHashCode()";
    if (decl.name == "encode" && takes("to", "any Swift.Encoder") && facts->conformance("Swift.Encodable"))
        return "ToJson()";
    if (decl.kind == DeclKind::Initializer && takes("from", "any Swift.Decoder") &&
        facts->conformance("Swift.Decodable"))
        return "FromJson(string)";
    return {};
}

DeclId servingMember(Lowering& lowering) {
    Lowerer& lowerer = lowering.lowerer;
    if (lowering.options.heir || !lowerer.context)
        return {};
    if (const DeclId root = lowerer.overrideRoot(lowering.api); root != lowering.api)
        return root;
    // A static requirement is an extension member already, as its default would be.
    const DeclId requirement =
        isRequirement(lowering.graph(), lowering.api) ? DeclId() : lowerer.counterpart(lowering.api);
    return requirement && lowering.plan().isStatic && lowerer.isBound(requirement) ? requirement : DeclId();
}

} // namespace

void findEquivalents(Lowering& lowering) {
    Lowered& result = lowering.result;
    result.equivalent = comparison(lowering);
    if (result.equivalent.empty())
        result.equivalent = standardMember(lowering);
    if (result.equivalent.empty())
        result.sameAs = servingMember(lowering);
    const bool isEnumValue =
        lowering.decl.kind == DeclKind::Case && lowering.ownerFacts() && lowering.ownerFacts()->shape == Shape::Enum;
    if (!result.equivalent.empty() || result.sameAs || isEnumValue)
        result.members.clear();
}

} // namespace martlet
