// The code that a module's conversions share.

#include "convert/identifiers.h"
#include "emit/csharp/csharp.h"

#include <map>

namespace martlet::csharp {
namespace {

std::vector<std::string> numbered(std::string_view stem, std::size_t count, std::string_view suffix = "") {
    std::vector<std::string> names;
    while (names.size() < count)
        names.push_back(cat(stem, std::to_string(names.size()), suffix));
    return names;
}

} // namespace

void writeAccessor(File& file, const std::string& name, const EntryPoint& entry, const TypeAccessor& accessor) {
    if (accessor.signature.parameters.empty())
        file.out.line("internal static class ", name,
                      " { internal static readonly nint Metadata = ", file.import(entry, "nint"), "(); }");
    else
        file.out.line("internal static class ", name, " { internal static SwiftCarrier Carrier => ",
                      file.carrier(entry, describeSignature(describe(accessor.type) + ' ', accessor.signature)), "; }");
}

void writeConstant(Writer& out, const std::string& name, const Constant& constant) {
    out.line("internal static unsafe class ", name, " { internal static SwiftType<", constant.csharp,
             "> Type => field ?\?= ", constant.converter, "; }");
}

void writeNativeDelegate(Writer& out, const std::string& name, const NativeDelegate& native) {
    std::vector<std::string> parameters;
    for (const std::string& type : native.parameters)
        parameters.push_back(cat(type, " a", std::to_string(parameters.size())));
    out.line("[global::System.Runtime.InteropServices.UnmanagedFunctionPointer(global::System.Runtime.InteropServices."
             "CallingConvention.Cdecl)]");
    out.line("internal delegate ", native.result, " ", name, "(", join(parameters), ");");
}

void writeDelegate(Writer& out, const std::string& name, const DelegateShape& shape) {
    std::vector<std::string> types = numbered("T", shape.isRef.size());
    std::vector<std::string> parameters;
    for (const bool isRef : shape.isRef)
        parameters.push_back(
            cat(isRef ? "ref " : "", types[parameters.size()], " argument", std::to_string(parameters.size())));
    if (shape.hasResult)
        types.emplace_back("TResult");
    out.line("/// <summary>A Swift closure that neither <c>Action</c> nor <c>Func</c> can stand for.</summary>");
    out.line("public delegate ", shape.hasResult ? "TResult " : "void ", name, angled(types), "(", join(parameters),
             ");");
}

void writeTuple(Writer& out, const std::string& name, const TupleShape& shape) {
    const std::vector<std::string> types = numbered("T", shape.length);
    const std::string tuple = cat("(", join(types), ")");
    const std::string arguments = converterArguments(shape.length);
    const std::string parameters = "string labels, " + converterParameters(types);
    out.open("internal static unsafe class ", name);
    out.line("private static readonly global::System.Collections.Concurrent.ConcurrentDictionary<string, "
             "SwiftCache<SwiftType>> Caches = new();");
    out.open("internal static SwiftType<", tuple, "> Of", angled(types), "(", parameters, ")");
    out.line("var cache = Caches.GetOrAdd(labels, _ => new());");
    out.line("return (SwiftType<", tuple, ">)(cache.Find(", arguments, ") ?? cache.Add(new Type", angled(types),
             "(labels, ", arguments, "), ", arguments, "));");
    out.close();
    out.open("private sealed class Type", angled(types), "(", parameters, ") : TupleType<", tuple, ">(labels, ",
             arguments, ")");
    std::vector<std::string> loads;
    for (const std::string& index : numbered("", shape.length))
        loads.push_back(cat("a", index, ".Load(At(source, ", index, "), isSnapshot)"));
    out.line("public override ", tuple, " Load(void* source, bool isSnapshot = false) => (", join(loads), ");");
    out.open("protected override void StoreElement(in ", tuple, " value, int index, void* destination)");
    for (std::size_t index = 0; index < shape.length; ++index)
        out.line("if (index == ", std::to_string(index), ") a", std::to_string(index), ".Store(value.Item",
                 std::to_string(index + 1), ", destination);");
    out.close();
    out.close();
    out.close();
}

void writeClosure(File& file, const std::string& name, const EntryPoint& entry, const LoweredClosure& closure) {
    Writer& out = file.out;
    const Plan& plan = closure.member.plan;
    const std::size_t count = plan.signature.parameters.size();
    const std::vector<std::string> types = numbered("TA", count);
    std::vector<std::string> parameters{"SwiftThunk __thunk"};
    for (std::size_t index = 0; index < count; ++index)
        parameters.push_back(cat("SwiftType<", types[index], "> __A", std::to_string(index)));
    const std::string key = converterArguments(count);
    const std::string more = count == 0 ? "" : ", ";
    const std::string type = cat("SwiftType<", closure.delegate, ">");

    out.open("internal static unsafe class ", name);
    out.line("private static readonly SwiftCache<SwiftType> Instances = new();");
    out.line("internal static ", type, " Of", angled(types), "(", converterParameters(types), ") => (", type,
             ")(Instances.Find(", key, ") ?? Instances.Add(new Type", angled(types), "(",
             file.carrier(entry, describeSignature("a closure", plan.signature)), ".For(", key, ")", more, key, ")",
             more, key, "));");
    out.open("private sealed class Type", angled(types), "(", join(parameters), ") : ClosureType<", closure.delegate,
             ">(__thunk)");
    out.line("protected override ", closure.delegate, " Wrap() => new Closure", angled(types), "(Thunk", more,
             join(numbered("__A", count)), ").Invoke;");
    out.open("protected override void Invoke(", closure.delegate, " target, ref SwiftUpcall __call)");
    writeUpcallBody(out, closure.member, plan, "target");
    out.close();
    out.close();
    out.open("private sealed class Closure", angled(types), "(", join(parameters), ") : SwiftClosure");
    out.open("internal ", closure.member.returns, " Invoke(", parameterList(closure.member), ")");
    writeCall(file, closure.member, plan);
    out.close();
    out.close();
    out.close();
}

void writeRegistry(Writer& out, const Context& context, const std::string& library, const std::vector<TypePlan>& types,
                   const std::vector<TypeArgument>& arguments) {
    std::map<std::string, std::vector<std::string>> byName;
    for (const TypePlan& type : types) {
        if (type.shape == Shape::Namespace || (!type.parameters.empty() && type.shape != Shape::Interface))
            continue;
        const std::string& swiftName = context.graph[type.api].name;
        const std::string& csharpName = context.names[type.api.index].name;
        byName[swiftName].push_back(type.holder + ".Type");
        if (csharpName != swiftName)
            byName[csharpName].push_back(type.holder + ".Type");
    }
    for (const TypeArgument& argument : arguments)
        if (argument.csharp == "global::Foundation.NSObject")
            byName["NSObject"].push_back(argument.converter);
    out.open("internal sealed class Registry : SwiftModule");
    out.line("[global::System.Runtime.CompilerServices.ModuleInitializer]");
    out.line("internal static void Register() => SwiftRuntime.Register(new Registry(), ", csharpLiteral(library), ");");
    out.gap();
    out.open("protected override SwiftType[] Find(string name) => name switch");
    for (const auto& [name, converters] : byName)
        out.line(csharpLiteral(name), " => [", join(converters), "],");
    out.line("_ => [],");
    out.close(";");
    out.gap();
    out.open("protected override SwiftProtocol? FindProtocol(global::System.Type contract) => contract.Name switch");
    for (const TypePlan& type : types) {
        const std::string& plain = type.plainInterface;
        if (type.proxy)
            out.line("nameof(", plain, ") when contract == typeof(", plain, ") => ", type.holder, ".Protocol,");
    }
    out.line("_ => null,");
    out.close(";");
    out.gap();
    out.open("protected override SwiftType? FindArgument(global::System.Type type)");
    for (const TypeArgument& argument : arguments)
        out.line("if (type == typeof(", argument.csharp, ")) return ", argument.converter, ";");
    out.line("return null;");
    out.close();
    out.close();
}

} // namespace martlet::csharp
