#include "convert/identifiers.h"
#include "emit/c/printers.h"
#include "lower/c/shim_names.h"

#include <numeric>

namespace martlet::c {
namespace {

using Kind = Provided::Kind;

constexpr std::string_view interopServices = "global::System.Runtime.InteropServices.";

/// C# keeps the right to make a keyword of any lower-case type name.
std::string nameOf(const csharp::File& file, DeclId api) {
    const std::string& name = file.context.names[api.index].name;
    const bool isLower = std::ranges::all_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    return isLower && isNominal(file.context.graph[api].kind) ? '@' + name : escapeCSharpName(name);
}

std::string parameterList(const CPlan& plan) {
    std::vector<std::string> list;
    for (const CSlot& slot : plan.parameters)
        list.push_back(cat(slot.csharp, " ", slot.name));
    return join(list);
}

/// An app for Apple's platforms is linked against its frameworks, and .NET finds none by its name.
void writeImport(csharp::File& file, const CPlan& plan, std::string_view returns, const std::string& parameters = "") {
    const Module& module = file.context.graph.moduleOf(plan.api);
    const bool isApple = module.target.find("-apple-") != std::string::npos;
    if (isApple)
        for (const char* line : {"#if MARTLET_FRAMEWORKS", "[__Import(\"__Internal\")]", "#else"})
            file.out.line(line);
    file.out.line("[__Import(", csharpLiteral(shimLibraryOf(module.name)), ")]");
    if (isApple)
        file.out.line("#endif");
    file.out.line("private static extern ", returns, " ", shimNameOf(file.context.graph[plan.api]), "(", parameters,
                  ");");
}

std::string fromNative(const CSlot& slot, const std::string& value) {
    return slot.passing == CPassing::Text      ? cat(interopServices, "Marshal.PtrToStringUTF8(", value, ")")
           : slot.passing == CPassing::Address ? cat("new ", slot.csharp, "(", value, ")")
                                               : value;
}

void writeFunction(csharp::File& file, const CPlan& plan) {
    Writer& out = file.out;
    const CSlot& result = plan.value;
    out.open("public static ", result.csharp, " ", nameOf(file, plan.api), "(", parameterList(plan), ")");
    if (result.passing == CPassing::Copied)
        out.line(result.csharp, " __result;");
    std::vector<std::string> natives;
    std::vector<std::string> arguments;
    for (const CSlot& slot : plan.parameters) {
        const std::string local = "__" + std::to_string(natives.size());
        natives.push_back(cat(slot.native, " ", local));
        arguments.push_back(slot.passing == CPassing::Pinned    ? local
                            : slot.passing == CPassing::Address ? slot.name + ".Address"
                            : slot.passing == CPassing::Copied  ? '&' + slot.name
                                                                : slot.name);
        if (slot.passing == CPassing::Pinned)
            out.line("fixed (void* ", local, " = ", slot.name, ")");
    }
    if (result.passing == CPassing::Copied) {
        natives.emplace_back("void* result");
        arguments.emplace_back("&__result");
    }
    const std::string call = cat(shimNameOf(file.context.graph[plan.api]), "(", join(arguments), ")");
    const bool hasValue = result.passing != CPassing::None && result.passing != CPassing::Copied;
    out.line(hasValue ? "return " : "", fromNative(result, call), ";");
    if (result.passing == CPassing::Copied)
        out.line("return __result;");
    out.close();
    writeImport(file, plan, result.passing == CPassing::Copied ? "void" : result.native, join(natives));
}

void writeVariable(csharp::File& file, const CPlan& plan) {
    const std::string address = shimNameOf(file.context.graph[plan.api]) + "()";
    const std::string& type = plan.value.csharp;
    if (!plan.dimensions.empty() || plan.value.passing == CPassing::Text)
        file.out.line("public static ", type, " ", nameOf(file, plan.api), " => ",
                      fromNative(plan.value, plan.dimensions.empty() ? "*(nint*)" + address : address), ";");
    else
        file.out.line("public static ref ", plan.c->isReadOnly ? "readonly " : "", type, " ", nameOf(file, plan.api),
                      " => ref *(", type, "*)", address, ";");
    writeImport(file, plan, "nint");
}

std::string literalOf(const CPlan& plan) {
    const std::string& type = plan.value.csharp;
    const std::string& value = plan.c->value;
    if (plan.value.passing == CPassing::Text)
        return csharpLiteral(value);
    if (type == "bool")
        return value == "0" ? "false" : "true";
    if (value.ends_with("nan") || value.ends_with("inf"))
        return type + (value.ends_with("nan")   ? ".NaN"
                       : value.starts_with('-') ? ".NegativeInfinity"
                                                : ".PositiveInfinity");
    if (type == "float" || type == "double")
        return cat(type == "float" ? "(float)" : "", value, "D");
    return plan.c->type.kind == CType::Kind::Named ? cat("unchecked((", type, ")(", value, "))") : value;
}

void writeBitField(csharp::File& file, const CPlan& plan) {
    Writer& out = file.out;
    const std::string& type = plan.value.csharp;
    const std::string place = cat(std::to_string(plan.c->bitOffset), ", ", std::to_string(plan.c->bitWidth), ", ",
                                  plan.isSigned ? "true" : "false");
    const std::string read = cat("CBits.Get(in this, ", place, ")");
    out.open("public ", type, " ", nameOf(file, plan.api));
    out.line("readonly get => ", type == "bool" ? read + " != 0" : cat("unchecked((", type, ")", read, ")"), ";");
    out.line("set => CBits.Set(ref this, ", place, ", ", type == "bool" ? "value ? 1 : 0" : "unchecked((long)value)",
             ");");
    out.close();
}

/// The field holds integers, and a property gives them their type.
void writeLink(csharp::File& file, const CPlan& plan) {
    Writer& out = file.out;
    const std::string& type = plan.value.csharp;
    const std::string field = "__" + file.context.names[plan.api.index].name;
    const std::string count = std::to_string(
        std::accumulate(plan.dimensions.begin(), plan.dimensions.end(), std::uint64_t{1}, std::multiplies()));
    if (plan.dimensions.empty()) {
        out.line("public ", type, " ", nameOf(file, plan.api), " { readonly get => new(", field, "); set => ", field,
                 " = value.Address; }");
    } else {
        out.line("[global::System.Diagnostics.CodeAnalysis.UnscopedRef] public global::System.Span<", type, "> ",
                 nameOf(file, plan.api), " => ", interopServices, "MemoryMarshal.Cast<nint, ", type,
                 ">((global::System.Span<nint>)", field, ");");
        out.line("[global::System.Runtime.CompilerServices.InlineArray(", count, ")] private struct ", field,
                 "_Array { private nint element; }");
    }
    out.line("[", interopServices, "FieldOffset(", std::to_string(plan.c->bitOffset / 8), ")] private ",
             plan.dimensions.empty() ? "nint" : field + "_Array", " ", field, ";");
}

void writeField(csharp::File& file, const CPlan& plan) {
    Writer& out = file.out;
    const std::string& name = file.context.names[plan.api.index].name;
    const auto arrayAt = [&](std::size_t level) {
        return level == plan.dimensions.size() ? plan.value.csharp
                                               : cat(name, "_Array", level == 0 ? "" : std::to_string(level + 1));
    };
    out.line("[", interopServices, "FieldOffset(", std::to_string(plan.c->bitOffset / 8), ")] public ", arrayAt(0), " ",
             nameOf(file, plan.api), ";");
    for (std::size_t level = 0; level < plan.dimensions.size(); ++level) {
        const std::string count = std::to_string(plan.dimensions[level]);
        out.line("/// <summary>", count, " elements, to index or to use as a span.</summary>");
        out.line("[global::System.Runtime.CompilerServices.InlineArray(", count, ")] public struct ", arrayAt(level),
                 " { private ", arrayAt(level + 1), " element; }");
    }
}

void writeCallback(csharp::File& file, const CPlan& plan) {
    Writer& out = file.out;
    const std::string name = nameOf(file, plan.api);
    const std::string_view handler = name == "Handler" ? "Function" : "Handler";
    std::vector<std::string> types;
    std::vector<std::string> arguments;
    for (const CSlot& slot : plan.parameters) {
        types.push_back(slot.csharp);
        arguments.push_back(slot.name);
    }
    types.push_back(plan.value.csharp);
    const std::string pointer = cat("delegate* unmanaged<", join(types), ">");
    out.open("public readonly unsafe record struct ", name, "(nint Address) : global::System.IDisposable");
    out.line("/// <summary>What C calls. An exception that leaves it ends the process.</summary>");
    out.line("public delegate ", plan.value.csharp, " ", handler, "(", parameterList(plan), ");");
    out.line("/// <summary>Lets C call <paramref name=\"handler\"/>, until <see cref=\"Dispose\"/>.</summary>");
    out.line("public ", name, "(", handler, " handler) : this(CCallbacks.Keep(handler)) { }");
    out.line("/// <summary>Takes a method that is marked <c>UnmanagedCallersOnly</c>.</summary>");
    out.line("public static implicit operator ", name, "(", pointer, " function) => new((nint)function);");
    out.line("/// <summary>Calls the function.</summary>");
    out.line("public ", plan.value.csharp, " Invoke(", parameterList(plan), ") => ((", pointer,
             ")CCallbacks.NotNull(this.Address))(", join(arguments), ");");
    out.line("/// <summary>Lets the handler go. C must not call it again.</summary>");
    out.line("public void Dispose() => CCallbacks.Release(Address);");
    out.close();
}

void startDeclaration(csharp::File& file, DeclId api) {
    file.out.gap();
    csharp::writeDocs(file, api);
}

} // namespace

void writeMember(csharp::File& file, const CPlan& plan) {
    const Writer::Cause cause(file.out, plan.api);
    startDeclaration(file, plan.api);
    const Kind kind = plan.c->kind;
    if (kind == Kind::Function)
        writeFunction(file, plan);
    else if (kind == Kind::Variable)
        writeVariable(file, plan);
    else if (kind == Kind::Constant)
        file.out.line("public const ", plan.value.csharp, " ", nameOf(file, plan.api), " = ", literalOf(plan), ";");
    else if (kind == Kind::Enumerator)
        file.out.line(nameOf(file, plan.api), " = ", plan.c->value, ",");
    else if (plan.c->bitWidth != 0)
        writeBitField(file, plan);
    else if (plan.isLink)
        writeLink(file, plan);
    else
        writeField(file, plan);
}

void writeType(csharp::File& file, const CPlan& plan, const std::vector<CPlan>& members) {
    Writer& out = file.out;
    const Writer::Cause cause(out, plan.api);
    const Provided& c = *plan.c;
    startDeclaration(file, plan.api);
    if (c.kind == Kind::Callback)
        return writeCallback(file, plan);
    if (c.kind == Kind::Opaque)
        return out.line("public readonly struct ", nameOf(file, plan.api), ";");
    constexpr std::uint64_t largestPack = 128;
    if (c.kind == Kind::Struct)
        out.line("[", interopServices, "StructLayout(", interopServices,
                 "LayoutKind.Explicit, Size = ", std::to_string(c.size),
                 ", Pack = ", std::to_string(std::min(c.alignment, largestPack)), ")]");
    else if (c.isFlags)
        out.line("[global::System.Flags]");
    out.open(c.kind == Kind::Struct ? "public struct " : "public enum ", nameOf(file, plan.api),
             c.kind == Kind::Struct ? "" : " : " + plan.value.csharp);
    for (const CPlan& member : members)
        writeMember(file, member);
    out.close();
}

} // namespace martlet::c
