#pragma once

// Prints the Swift side of plans.

#include "emit/writer.h"
#include "lower/type_plan.h"

namespace martlet::swift {

/// How types are spelled at one place in a wrapper.
struct Spelling {
    const Graph& graph;
    /// The modules that a declaration of the same name hides, and that are imported under an alias.
    const std::unordered_set<std::string>& hiddenModules;
    /// For generic parameters and associated types. By default `Self` becomes a name that a carrier can declare.
    std::function<Type(const Type&)> translate;

    std::string module(const std::string& name) const;
    std::string path(const std::string& qualified) const;
    std::string type(const Type& type) const;
    /// With `inout`, `@escaping`, `...` and the like.
    std::string parameter(const Type& type) const;
    /// `T.self`
    std::string metatype(const Type& type) const;
    /// " where T: P", or nothing.
    std::string whereClause(std::span<const Requirement> requirements) const;
    std::vector<std::string> names(std::span<const GenericParameter> parameters) const;
    /// The same, as a generic parameter list has them.
    std::vector<std::string> declarations(std::span<const GenericParameter> parameters) const;
    /// " async throws"
    std::string effects(const Plan& plan) const;
    std::string resultType(const Plan& plan) const;

private:
    Type prepared(const Type& type) const;
};

/// The expression that does what a plan says. `receiver` is empty for a static or top-level member.
std::string callExpression(const Spelling& spelling, const Plan& plan, const std::string& receiver,
                           const std::vector<std::string>& arguments);
/// "try await ", as far as the plan needs them.
std::string_view effectMarks(const Plan& plan);

/// The statements that take a plan's arguments from `p0`, `p1`, ... and make its call.
void writeWrapperBody(Writer& out, const Spelling& spelling, const Plan& plan);
/// Names a carrier's arguments as a wrapper's are named.
void writeUnpacking(Writer& out, const Plan& plan);
/// `internals` gets the default values that only a unit that sees internal declarations can evaluate.
void writeWrapper(Writer& out, Writer& internals, const Spelling& spelling, const Plan& declared);
/// Declares a function that can mean only the plan's declaration, and returns the plan that calls it.
Plan writeExactCallee(Writer& out, const Spelling& spelling, const Plan& plan);
/// Makes `name` what Swift declares for a slot, and has `value` say so. True if that opens a block.
bool writeAdaptation(Writer& out, const Spelling& spelling, const Plan& plan, const Slot& slot, std::string& value,
                     const std::string& name);
void writeLentResult(Writer& out, const Spelling& spelling, Plan plan, const std::string& receiver,
                     std::vector<std::string> arguments);
/// A carrier and its export. `writeCall` writes the body of its `call`.
void writeCarrier(Writer& out, const Spelling& spelling, const std::string& entry, const GenericSignature& signature,
                  const std::function<void()>& writeCall);
/// The `@available` that code needs in order to use a declaration.
void writeAvailability(Writer& out, const Graph& graph, DeclId api);

/// Who is called in C#, and what runs if C# declines.
struct Upcall {
    std::string callee;
    std::string fallback; ///< the receiver of that call; empty if there is none
    bool passesSender = false;
    std::string calleeToChange; ///< in place of `callee`, where the call mutates and `self` can be replaced
};
/// The statements that call C# with `v0`, `v1`, ...
void writeUpcallBody(Writer& out, const Spelling& spelling, const Plan& plan, const Upcall& upcall);
/// A function, property or subscript whose body calls C#.
void writeUpcallMember(Writer& out, const Spelling& spelling, const Member& member, std::string_view modifiers,
                       const std::string& name, const Upcall& upcall);
/// A declaration without its modifiers and its body: "func add<T>(_ v0: T) -> Int where T: P".
std::string memberHead(const Spelling& spelling, const Plan& plan, const std::string& name,
                       std::span<const Requirement> requirements);
/// "by v0: Int, _ v1: String"
std::string parameterList(const Spelling& spelling, const Plan& plan, bool hasLabels);

/// A type's accessor, and the class that stands for its C# subclasses.
void writeType(Writer& out, const Spelling& spelling, const Lowerer& lowerer, const TypePlan& type);
void writeProxy(Writer& out, const Spelling& spelling, const TypePlan& protocol);
void writeAccessor(Writer& out, const Spelling& spelling, const std::string& entry, const TypeAccessor& accessor);
void writeClosure(Writer& out, const Spelling& spelling, const std::string& entry, const Plan& plan);

} // namespace martlet::swift
