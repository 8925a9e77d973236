// Structs, enums and classes, and their holders.

#include "convert/identifiers.h"
#include "emit/csharp/csharp.h"

namespace martlet::csharp {
namespace {

constexpr std::string_view hidden =
    "[global::System.ComponentModel.EditorBrowsable(global::System.ComponentModel.EditorBrowsableState.Never)]";

std::vector<std::string> ownParameters(const TypePlan& type) {
    return {type.parameters.begin() + static_cast<std::ptrdiff_t>(type.outerParameters), type.parameters.end()};
}

std::string baseList(const TypePlan& type) {
    std::vector<std::string> bases;
    if (type.superclass)
        bases.push_back(type.superclass->csharp);
    else if (!type.platformAncestor.empty())
        bases.push_back("global::Martlet.Bound." + platformBaseOf(type));
    else if (type.shape != Shape::Plain && type.shape != Shape::Namespace)
        bases.emplace_back(type.shape == Shape::Object        ? "SwiftObject"
                           : type.shape == Shape::PayloadEnum ? "SwiftEnum"
                                                              : "SwiftValue");
    for (const Refinement& protocol : type.protocols) {
        std::vector<std::string> arguments;
        for (const Conversion& associated : protocol.associated)
            arguments.push_back(associated.csharp);
        bases.push_back(arguments.empty() ? protocol.interface : protocol.genericInterface);
        bases.push_back(cat(protocol.holder, ".IWitness", angled(arguments)));
    }
    std::ranges::move(standardInterfaces(type), std::back_inserter(bases));
    return bases.empty() ? "" : " : " + join(bases);
}

void writeEnum(File& file, const TypePlan& type) {
    file.out.open("public enum ", type.name);
    for (std::size_t index = 0; index < type.cases.size(); ++index) {
        if (const CasePlan& one = type.cases[index]; one.isBound) {
            const Writer::Cause cause(file.out, one.api);
            writeDocs(file, one.api);
            writeAttributes(file, one.api);
            file.out.line(one.name, " = ", std::to_string(index), ",");
        }
    }
    file.out.close();
}

void writeCase(File& file, const TypePlan& type, const Lowered& lowered) {
    Writer& out = file.out;
    const Member& constructor = lowered.members[0];
    const Writer::Cause cause(out, constructor.plan.api);
    out.gap();
    writeDocs(file, constructor.plan.api);
    writeAttributes(file, constructor.plan.api);
    out.open("public sealed class ", constructor.name, " : ", type.csharp);
    out.line("internal ", constructor.name, "(SwiftEmpty empty) : base(empty) { }");
    std::vector<std::string> outputs;
    std::string assignments;
    for (const Member& member : lowered.members) {
        writeMember(file, member);
        if (member.plan.operation == Operation::Payload) {
            const std::string& name = constructor.plan.parameters[member.plan.payloadIndex].name;
            outputs.push_back(cat("out ", member.returns, " ", name));
            assignments += cat(name, " = this.", member.name, "; ");
        }
    }
    if (!outputs.empty()) {
        out.gap();
        out.line("/// <summary>Takes the payload apart.</summary>");
        out.line("public void Deconstruct(", join(outputs), ") { ", assignments, "}");
    }
    out.close();
}

void writePlumbing(Writer& out, const TypePlan& type) {
    if (type.layout) {
        for (std::size_t index = 0; index < type.layout->fields.size(); ++index)
            out.line("[global::System.Runtime.InteropServices.FieldOffset(",
                     std::to_string(type.layout->fields[index].offset), ")] private ",
                     type.layout->fields[index].csharp, " __field", std::to_string(index), ";");
        return;
    }
    if (type.shape == Shape::Namespace)
        return;
    const bool isInheritable = type.shape == Shape::Object && !type.isSealed;
    if (isInheritable)
        out.line(hidden);
    out.line(isInheritable ? "protected internal " : "internal ", type.name, "(SwiftEmpty empty)",
             type.superclass ? " : base(empty)" : "", " { }");
    if (!type.parameters.empty()) {
        std::vector<std::string> defaults;
        for (const std::string& parameter : type.parameters)
            defaults.push_back(cat("SwiftTypes.Of<", parameter, ">()"));
        out.line("static ", type.name, "() => SwiftTypes.Register(() => ", type.holder, ".Of(", join(defaults), "));");
    }
    if (type.shape == Shape::PayloadEnum)
        out.line("internal sealed class __Unknown() : ", type.csharp, "(default(SwiftEmpty));");
    if (type.shape == Shape::Value && type.isCopyable) {
        out.gap();
        out.line("/// <summary>An independent copy, which can be changed.</summary>");
        out.line("public ", type.csharp, " Clone() => SwiftHandles.Clone(this);");
    }
}

/// Types that are bound on demand know each other only as `SwiftAny`.
void writeOpaqueConversions(Writer& out, const TypePlan& type) {
    const std::string any = "global::Martlet.SwiftAny";
    for (const auto& [from, to, made] : {std::tuple{type.csharp, any, any + ".From(value)"},
                                         std::tuple{any, type.csharp, cat("value.As<", type.csharp, ">()")}}) {
        out.gap();
        out.line("[return: global::System.Diagnostics.CodeAnalysis.NotNullIfNotNull(nameof(value))]");
        out.line("public static implicit operator ", to, "?(", from, "? value) => value is null ? null : ", made, ";");
    }
}

void writeOverridables(File& file, const TypeNode& node) {
    std::vector<const Member*> members = node.placed(Placement::Type);
    std::erase_if(members, [](const Member* member) { return member->dispatch != Dispatch::Virtual; });
    if (members.empty())
        return;
    file.out.gap();
    file.out.line(hidden);
    file.out.open("protected override bool __Dispatch(ref SwiftUpcall __call)");
    writeDispatch(file, members, "this", "base.__Dispatch(ref __call)");
    file.out.close();
    writeUpcalls(file, members, node.plan.csharp);
}

std::string handleFactory(const TypePlan& type) {
    if (type.shape != Shape::PayloadEnum)
        return "() => new(default(SwiftEmpty))";
    std::string arms;
    for (std::size_t index = 0; index < type.cases.size(); ++index)
        if (type.cases[index].isBound)
            arms += cat(std::to_string(index), " => new ", type.csharp, ".", type.cases[index].name,
                        "(default(SwiftEmpty)), ");
    return cat("number => number switch { ", arms, "_ => new ", type.csharp, ".__Unknown() }");
}

/// The runtime's class for a type's conversion, and the expression that makes one from a thunk or from metadata.
std::pair<std::string, std::string> conversionOf(const TypePlan& type, const std::string& thunk,
                                                 const std::string& metadata) {
    std::vector<std::string> settings;
    if (!type.parameters.empty() && type.shape != Shape::Enum)
        settings = {"Definition = Carrier", cat("Arguments = [", converterArguments(type.parameters.size()), "]")};
    if (type.superclass)
        settings.push_back("Base = () => " + type.superclass->converter);
    const std::string initializer = settings.empty() ? "" : cat(" { ", join(settings), " }");
    const auto made = [&](std::string_view kind, const std::string& arguments) {
        const std::string name = cat(kind, "<", type.csharp, ">");
        return std::pair(name, cat("new ", name, "(", arguments, ")", initializer));
    };
    switch (type.shape) {
    case Shape::Plain:
        return made("PlainType", metadata);
    case Shape::Enum:
        return made("EnumType", cat(thunk, ", ", std::to_string(type.cases.size())));
    case Shape::PayloadEnum:
        return made("PayloadEnumType", cat(thunk, ", ", handleFactory(type)));
    default:
        if (!type.platformAncestor.empty())
            return made("PlatformClassType",
                        cat(metadata, ", ", handleFactory(type), ", global::ObjCRuntime.Runtime.TryGetNSObject"));
        return made(type.shape == Shape::Object ? "ClassType" : "ValueType", cat(metadata, ", ", handleFactory(type)));
    }
}

} // namespace

std::vector<const Member*> TypeNode::placed(Placement placement) const {
    std::vector<const Member*> found;
    for (const auto* list : {&members, &plan.inherited})
        for (const Lowered& lowered : *list)
            for (const Member& member : lowered.members)
                if (member.placement == placement && member.plan.kind != DeclKind::Case)
                    found.push_back(&member);
    return found;
}

void writeType(File& file, const TypeNode& node) {
    Writer& out = file.out;
    const TypePlan& type = node.plan;
    const Writer::Cause cause(out, type.api);
    out.gap();
    if (type.shape == Shape::Interface)
        return writeProtocol(file, node);
    writeDocs(file, type.api);
    writeAttributes(file, type.api);
    if (type.shape == Shape::Enum)
        return writeEnum(file, type);
    if (type.layout)
        out.line("[global::System.Runtime.InteropServices.StructLayout(global::System.Runtime.InteropServices."
                 "LayoutKind.Explicit, Pack = 1, Size = ",
                 std::to_string(std::max<std::size_t>(type.layout->size, 1)), ")]");
    // Swift has made the Objective-C class, so .NET must not.
    if (!type.platformAncestor.empty())
        out.line("[global::Foundation.Register(SkipRegistration = true)]");
    const std::string_view kind = type.layout                        ? "unsafe struct "
                                  : type.shape == Shape::Namespace   ? "static unsafe class "
                                  : type.shape == Shape::PayloadEnum ? "abstract unsafe class "
                                  : type.isSealed                    ? "sealed unsafe class "
                                                                     : "unsafe class ";
    out.open("public ", kind, type.name, angled(ownParameters(type)), baseList(type));
    writePlumbing(out, type);
    if (!file.context.assembly.empty() && !type.layout && type.shape != Shape::Namespace && type.isCopyable)
        writeOpaqueConversions(out, type);
    for (const Member* member : node.placed(Placement::Type))
        writeMember(file, *member);
    writeStandardMembers(out, type);
    writeOverridables(file, node);
    for (const Lowered& lowered : node.members)
        if (!lowered.members.empty() && lowered.members[0].plan.kind == DeclKind::Case)
            writeCase(file, type, lowered);
    for (const TypeNode& nested : node.nested)
        writeType(file, nested);
    out.close();
}

void writeHolder(File& file, const TypeNode& node) {
    Writer& out = file.out;
    const TypePlan& type = node.plan;
    for (const TypeNode& nested : node.nested)
        writeHolder(file, nested);
    if (type.shape == Shape::Namespace)
        return;
    const Writer::Cause cause(out, type.api);
    const EntryPoint entry{type.library, type.entry, type.api};
    const std::string signature = describeSignature(file.context.graph[type.api].id, type.accessor.signature);
    const bool isEnum = type.shape == Shape::Enum || type.shape == Shape::PayloadEnum;
    writePlatformBase(out, type);
    out.gap();
    out.line(hidden);
    out.open("public static unsafe class ", type.holder);
    if (type.shape == Shape::Interface) {
        writeProtocolHolder(file, node);
    } else if (type.parameters.empty()) {
        const auto [kind, made] = conversionOf(type, isEnum ? file.carrier(entry, signature) + ".For()" : "",
                                               isEnum ? "" : file.import(entry, "nint") + "()");
        out.line("public static readonly ", kind, " Type = ", made, ";");
    } else {
        const std::string arguments = converterArguments(type.parameters.size());
        const std::string thunk = cat("Carrier.For(", arguments, ")");
        const auto [kind, made] = conversionOf(type, thunk, thunk + ".Metadata");
        out.line("public static readonly SwiftCarrier Carrier = ", file.carrier(entry, signature), ";");
        out.line("private static readonly SwiftCache<SwiftType> Instances = new();");
        out.line("public static ", kind, " Of", angled(type.parameters), "(", converterParameters(type.parameters),
                 ") => (", kind, ")(Instances.Find(", arguments, ") ?? Make(", arguments, "));");
        out.line("private static SwiftType Make", angled(type.parameters), "(", converterParameters(type.parameters),
                 ") => Instances.Add(", made, ", ", arguments, ");");
    }
    out.close();
}

} // namespace martlet::csharp
