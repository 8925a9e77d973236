#pragma once

// Each pass is one file of passes/, and one line of the list in lower.cpp.

#include "lower/lower.h"

namespace martlet {

/// One API on its way through the passes. The first makes `members[0]`, and the later ones add to it.
struct Lowering {
    Lowerer& lowerer;
    const LowerOptions& options;
    DeclId api;
    const Decl& decl; ///< in the heir's terms, if there is one
    DeclId owner;
    std::string voidParameter; ///< the generic parameter that is Void in this overload
    Scope scope;
    Lowered result;

    const Graph& graph() const { return lowerer.graph; }
    Member& member() { return result.members[0]; }
    Plan& plan() { return result.members[0].plan; }
    /// The facts of the owner, if C# has a type for it.
    const Facts* ownerFacts() {
        const Facts* facts = lowerer.catalog.isBound(owner) ? &lowerer.catalog.facts(owner) : nullptr;
        return facts && !facts->isStandard ? facts : nullptr;
    }
};

void declare(Lowering& lowering);
void findEquivalents(Lowering& lowering);
void lowerOpaqueTypes(Lowering& lowering);
void lowerIsolation(Lowering& lowering);
void chooseAdaptations(Lowering& lowering);
void place(Lowering& lowering);
void convertTypes(Lowering& lowering);
void lowerVariadics(Lowering& lowering);
void lowerDefaults(Lowering& lowering);
void chooseSelection(Lowering& lowering);
void chooseForm(Lowering& lowering);
void lowerOverrides(Lowering& lowering);
void checkBounds(Lowering& lowering);
void lowerAccessors(Lowering& lowering);
void chooseRoutes(Lowering& lowering);
void addOverloads(Lowering& lowering);
void addLiterals(Lowering& lowering);

// Shared by the passes.

class Terms;

Slot slotFor(Type declared);
void addBitwiseParameters(Plan& plan, Terms& terms);
/// How a member that changes its receiver gets it, and the type that the receiver then has in C#.
void receiveForMutation(Lowering& lowering, Member& member);
/// Whether only this parameter tells Swift one of the member's type arguments.
bool decidesTypeArgument(const Plan& plan, const Slot& slot);
/// A task can have no `ref`, so each `inout` of one is a cell.
void passByCells(Plan& plan);
/// The C# result type of a method.
std::string returnType(const Plan& plan);
/// Sets how each of the plan's values is passed.
void choosePassing(Plan& plan);
/// The generic parameter that is only the result of a closure and of the member, if there is one.
std::string genericClosureResult(const Member& member);

} // namespace martlet
