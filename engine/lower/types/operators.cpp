// The operators that a type has from the standard protocols, and that its library does not declare again.

#include "lower/type_plan.h"

#include <algorithm>
#include <array>

namespace martlet {
namespace {

struct Provided {
    std::string_view protocol;
    StandardOperator op;
};

using enum StandardOperator::Operands;
constexpr std::array provided{
    Provided{"Swift.OptionSet", {"|", "Conformances.Union"}},
    Provided{"Swift.OptionSet", {"&", "Conformances.Intersection"}},
    Provided{"Swift.OptionSet", {"^", "Conformances.Difference"}},
    Provided{"Swift.AdditiveArithmetic", {"+", "Arithmetic.Add"}},
    Provided{"Swift.AdditiveArithmetic", {"-", "Arithmetic.Subtract"}},
    Provided{"Swift.Numeric", {"*", "Arithmetic.Multiply"}},
    Provided{"Swift.SignedNumeric", {"-", "Arithmetic.Negate", One}},
    Provided{"Swift.BinaryInteger", {"/", "Arithmetic.Divide"}},
    Provided{"Swift.BinaryInteger", {"%", "Arithmetic.Remainder"}},
    Provided{"Swift.BinaryInteger", {"&", "Arithmetic.And"}},
    Provided{"Swift.BinaryInteger", {"|", "Arithmetic.Or"}},
    Provided{"Swift.BinaryInteger", {"^", "Arithmetic.Xor"}},
    Provided{"Swift.BinaryInteger", {"<<", "Arithmetic.ShiftLeft", OneAndCount}},
    Provided{"Swift.BinaryInteger", {">>", "Arithmetic.ShiftRight", OneAndCount}},
    Provided{"Swift.BinaryInteger", {"long", "Arithmetic.ToInt64", Converted}},
};

/// Whether the library's own operator could have the same operands in C#.
bool rivals(const Decl& decl, const StandardOperator& op, const Type& self) {
    const std::vector<Parameter>& operands = decl.parameters;
    if (!decl.isOperator || decl.name != op.symbol || operands.size() != (op.operands == One ? 1 : 2))
        return false;
    const auto isSelf = [&](const Parameter& one) {
        return one.type.ownership != Ownership::Inout && (one.type.name == "Self" || one.type.name == self.name);
    };
    return op.operands == OneAndCount ? decl.generics.empty() : std::ranges::all_of(operands, isSelf);
}

} // namespace

std::vector<StandardOperator> standardOperators(Lowerer& lowerer, const TypePlan& plan,
                                                const std::function<bool(std::string_view)>& meets) {
    const Graph& graph = lowerer.graph;
    std::vector<StandardOperator> operators;
    for (const auto& [protocol, op] : provided) {
        const auto isRival = [&, &op = op](DeclId member) {
            return graph[member].isApi && rivals(graph[member], op, plan.accessor.type);
        };
        const auto isTaken = [&op = op](const StandardOperator& other) {
            return other.symbol == op.symbol && other.operands == op.operands;
        };
        if (meets(protocol) && std::ranges::none_of(operators, isTaken) &&
            std::ranges::none_of(membersOf(graph, plan.api), isRival) &&
            std::ranges::none_of(graph[graph[plan.api].module].children, isRival))
            operators.push_back(op);
    }
    return operators;
}

} // namespace martlet
