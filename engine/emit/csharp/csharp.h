#pragma once

// Prints the C# side of plans.

#include "emit/writer.h"
#include "lower/type_plan.h"

namespace martlet::csharp {

/// One .cs file, with the native functions that it calls.
class File {
public:
    explicit File(const Context& context) : context(context) {}

    const Context& context;
    Writer out{Writer::Braces::OwnLine};

    /// Declares a native function, and returns how to call it.
    std::string import(const EntryPoint& entry, std::string_view returns, const std::string& parameters = "",
                       bool isSwiftCall = false);
    /// Declares a carrier, and returns the expression for it.
    std::string carrier(const EntryPoint& entry, const std::string& signature);
    /// Writes the declarations, and returns them.
    std::vector<EntryPoint> writeImports();

private:
    std::string nativeClass() const;

    struct Import {
        EntryPoint entry;
        std::vector<std::string> lines;
    };
    std::vector<Import> m_imports;
    std::unordered_set<std::string> m_symbols;
};

/// What every file starts with.
std::string_view fileHeader();
/// "Pile<Element> where Element: Hashable", for the message when constraints are not met.
std::string describeSignature(const std::string& name, const GenericSignature& signature);

/// The XML docs, `[Obsolete]` and the like. `parameters` pairs Swift names with C# ones.
void writeDocs(File& file, DeclId api, const std::vector<const Slot*>& parameters = {}, std::string_view remark = "");
void writeAttributes(File& file, DeclId api);

/// The statements of a call into Swift.
void writeCall(File& file, const Member& member, const Plan& plan);

/// With `explicitInterface`, as the implementation of that interface's member.
void writeMember(File& file, const Member& member, const std::string& explicitInterface = "");
std::string parameterList(const Member& member, bool isExplicit = false);

/// A switch that passes Swift's call to one of the members, on `self`, or else evaluates `otherwise`.
void writeDispatch(File& file, const std::vector<const Member*>& members, const std::string& self,
                   std::string_view otherwise);
/// The static methods that such a switch calls.
void writeUpcalls(File& file, const std::vector<const Member*>& members, const std::string& selfType);
/// The statements that read Swift's arguments, call `target` and give its result.
void writeUpcallBody(Writer& out, const Member& member, const Plan& plan, const std::string& target);

/// A type with all that is in it.
struct TypeNode {
    TypePlan plan;
    std::vector<Lowered> members; ///< its extension members too
    std::vector<TypeNode> nested;

    /// Its own and inherited members that have this placement.
    std::vector<const Member*> placed(Placement placement) const;
};
void writeType(File& file, const TypeNode& node);
void writeProtocol(File& file, const TypeNode& node);
/// The class in Martlet.Bound that has the type's conversion.
/// The name of the class between a type and its Objective-C ancestor's binding. Empty unless it is the first Swift
/// class.
std::string platformBaseOf(const TypePlan& type);
void writePlatformBase(Writer& out, const TypePlan& type);
void writeHolder(File& file, const TypeNode& node);
void writeProtocolHolder(File& file, const TypeNode& node);

/// The .NET interfaces that stand for a type's standard conformances, and their members.
std::vector<std::string> standardInterfaces(const TypePlan& type);
void writeStandardMembers(Writer& out, const TypePlan& type);
/// Enumeration, for a class whose converter is `converter`, with elements of the converter `element`.
void writeEnumerators(Writer& out, const Capabilities& can, const std::string& converter,
                      const std::function<std::string(const Conversion&)>& element);
void writeEnumCoding(Writer& out, const TypePlan& type);

void writeAdapter(File& file, const Adapter& adapter);
void writeAccessor(File& file, const std::string& name, const EntryPoint& entry, const TypeAccessor& accessor);
void writeClosure(File& file, const std::string& name, const EntryPoint& entry, const LoweredClosure& closure);
void writeTuple(Writer& out, const std::string& name, const TupleShape& shape);
void writeConstant(Writer& out, const std::string& name, const Constant& constant);
void writeNativeDelegate(Writer& out, const std::string& name, const NativeDelegate& native);
void writeDelegate(Writer& out, const std::string& name, const DelegateShape& shape);
/// The class through which the runtime finds a module's types.
void writeRegistry(Writer& out, const Context& context, const std::string& library, const std::vector<TypePlan>& types,
                   const std::vector<TypeArgument>& arguments);

/// "SwiftType<T> a0, SwiftType<U> a1", and "a0, a1".
std::string converterParameters(const std::vector<std::string>& typeParameters);
std::string converterArguments(std::size_t count);

} // namespace martlet::csharp
