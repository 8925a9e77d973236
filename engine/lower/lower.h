#pragma once

#include "lower/availability.h"
#include "lower/lowerer.h"

namespace martlet {

struct LowerOptions {
    /// Stops after this pass.
    std::string_view lastPass;
    /// Lowers a superclass's member as one of this class.
    DeclId heir;
    /// Lowers a static requirement as a C# type implements it, not as C# calls it.
    bool asImplementation = false;
    /// Leaves out all that a name or a verdict does not depend on.
    bool isSignatureOnly = false;
};

/// Lowers one function, initializer, subscript, property or case. Throws Obstacle.
Lowered lower(Lowerer& lowerer, DeclId api, const LowerOptions& options = {});

/// A call of a closure of this type, in Swift's terms alone.
Plan closurePlan(const Type& function);

/// The two calls of a closure shape: its plan serves for invoking a Swift closure and for calling a delegate.
struct LoweredClosure {
    Member member;
    std::string delegate;
    std::vector<Helper> helpers;
};
LoweredClosure lowerClosure(Lowerer& lowerer, DeclId module, const ClosureShape& shape);

std::vector<std::string> loweringPasses();

/// For the members of one type: removes each extra overload that has another's signature, and ranks those that a
/// call could not choose between.
void reconcileOverloads(const std::vector<Lowered*>& neighbours);

/// Whether a wrapper might have to call it by its symbol.
bool mayNeedSymbol(const Graph& graph, DeclId api);

/// The name of the Swift class that stands for the C# subclasses of an open class.
std::string subclassName(const Graph& graph, DeclId type);
/// The static class for the extension members of the type with this path.
std::string extensionClassName(const std::string& path, const std::string& specialisation = "");
/// "Add" for `+`.
std::string operatorName(const Decl& decl);

} // namespace martlet
