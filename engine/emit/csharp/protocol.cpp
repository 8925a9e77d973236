// Interfaces, and what lets Swift values and C# objects stand behind them.

#include "convert/identifiers.h"
#include "convert/mappings.h"
#include "emit/csharp/csharp.h"

namespace martlet::csharp {
namespace {

/// A protocol with associated types has two interfaces: a generic one, which derives from one for the rest.
struct Half {
    const TypeNode& node;
    bool isGeneric = false;
    const TypePlan& type = node.plan;
    std::string parameters = isGeneric ? angled(type.parameters) : "";
    std::string plainName = type.plainInterface;
    std::string name = plainName + parameters;

    std::vector<const Member*> requirements() const {
        std::vector<const Member*> members = node.placed(Placement::Interface);
        std::erase_if(members, [&](const Member* member) { return member->isInGenericInterface != isGeneric; });
        return members;
    }

    /// What this half has of the enumerable interfaces, or with `isTotal`, what both have.
    Capabilities enumeration(bool isTotal) const {
        Capabilities can = type.capabilities;
        for (auto* element : {&can.element, &can.asyncElement})
            if (*element && (*element)->isConcrete == isGeneric && !(isTotal && isGeneric))
                element->reset();
        return can;
    }

    std::vector<std::string> bases(bool ofWitness) const {
        std::vector<std::string> list;
        if (ofWitness)
            list.push_back(type.isDisposable ? "ISwiftDisposable" : name);
        if (isGeneric)
            list.push_back(ofWitness ? "IWitness" : plainName);
        for (const Refinement& refined : type.protocols) {
            const bool hasArguments = !refined.associated.empty() && refined.dependsOnTypeParameters == isGeneric;
            if (ofWitness && (hasArguments || !isGeneric))
                list.push_back(cat(refined.holder, ".IWitness",
                                   hasArguments ? angled(fieldOf(refined.associated, &Conversion::csharp)) : ""));
            else if (hasArguments || !isGeneric)
                list.push_back(hasArguments ? refined.genericInterface : refined.interface);
        }
        if (!ofWitness) {
            TypePlan enumerable;
            enumerable.capabilities = enumeration(false);
            std::ranges::move(standardInterfaces(enumerable), std::back_inserter(list));
        }
        return list;
    }
};

std::vector<Half> halvesOf(const TypeNode& node) {
    std::vector<Half> halves{{node, false}};
    if (!node.plan.parameters.empty())
        halves.push_back({node, true});
    return halves;
}

std::vector<const Member*> staticsOf(const TypePlan& type) {
    std::vector<const Member*> members;
    for (const Member& member : type.proxy->statics)
        members.push_back(&member);
    return members;
}

void writeInterface(File& file, const Half& half) {
    Writer& out = file.out;
    const TypePlan& type = half.type;
    const std::vector<std::string> bases = half.bases(false);
    out.gap();
    writeDocs(file, type.api, {},
              !type.proxy ? "Only Swift types can conform to it."
              : !type.proxy->needsStatics
                  ? ""
                  : cat("A C# type conforms if it also implements <c>", type.name, "Statics</c>."));
    writeAttributes(file, type.api);
    out.open("public unsafe interface ", type.name, half.parameters, bases.empty() ? "" : " : ", join(bases));
    for (const Member* member : half.requirements())
        writeMember(file, *member);
    out.gap();
    if (type.proxy && half.isGeneric) {
        std::vector<std::string> converters;
        for (const std::string& parameter : type.parameters)
            converters.push_back(cat("SwiftTypes.Of<", parameter, ">()"));
        out.line("SwiftType[]? ", half.plainName, ".__Associated => [", join(converters), "];");
        out.open("bool ", half.plainName, ".__DispatchGeneric(ref SwiftUpcall __call)");
        writeDispatch(file, half.requirements(), "this", "false");
        out.close();
        writeUpcalls(file, half.requirements(), half.name);
    } else if (type.proxy && !type.parameters.empty()) {
        out.line("internal SwiftType[]? __Associated => ",
                 type.proxy->defaultAssociated.empty() ? "null" : cat("[", join(type.proxy->defaultAssociated), "]"),
                 ";");
        out.line("internal bool __DispatchGeneric(ref SwiftUpcall __call) => false;");
    }
    out.close();
}

void writeStatics(File& file, const TypePlan& type, const std::string& plainName) {
    Writer& out = file.out;
    std::vector<std::string> parameters{"TSelf"};
    parameters.insert(parameters.end(), type.parameters.begin(), type.parameters.end());
    out.gap();
    out.line("/// <summary>The static requirements and initializers of <c>", type.name,
             "</c>, for a C# type that implements it.</summary>");
    out.open("public unsafe interface ", type.name, "Statics", angled(parameters), " : ", type.holder,
             ".IStatics where TSelf : ", plainName, "Statics", angled(parameters));
    for (const Member& member : type.proxy->statics)
        writeMember(file, member);
    out.gap();
    out.open("bool ", type.holder, ".IStatics.Dispatch(ref SwiftUpcall __call)");
    writeDispatch(file, staticsOf(type), "", "false");
    out.close();
    writeUpcalls(file, staticsOf(type), "TSelf");
    out.close();
}

/// The interface that implements every requirement by calling Swift, and the box for a value that has no C# type.
void writeWitness(File& file, const Half& half) {
    Writer& out = file.out;
    out.gap();
    if (!half.isGeneric)
        out.line("[global::System.Runtime.InteropServices.DynamicInterfaceCastableImplementation]");
    out.open("public interface IWitness", half.parameters, " : ", join(half.bases(true)));
    for (const Member* member : half.requirements())
        if (member->dispatch == Dispatch::Abstract)
            writeMember(file, *member, half.name);
    out.close();
    out.gap();
    out.line("public static global::Martlet.SwiftAny Make", half.parameters, "() => new Box", half.parameters, "();");
    out.open("private sealed class Box", half.parameters, " : global::Martlet.SwiftAny, IWitness", half.parameters);
    const std::string own = "SwiftTypes.Of<global::Martlet.SwiftAny>(this, null)";
    writeEnumerators(out, half.enumeration(true), own,
                     [&](const Conversion& element) { return cat("Sequences.ElementOf<", element.csharp, ">(this)"); });
    if (!half.type.capabilities.disposer.empty())
        out.line("protected override void __Disposing() => ", half.type.capabilities.disposer, "(this);");
    out.close();
}

void writeImplementability(File& file, const TypeNode& node) {
    Writer& out = file.out;
    const TypePlan& type = node.plan;
    const Half plain{node, false};
    std::vector<const Member*> requirements = plain.requirements();
    std::ranges::copy(node.placed(Placement::Holder), std::back_inserter(requirements));
    std::vector<std::string> settings;
    std::string otherwise = "false";
    if (type.proxy->isError)
        settings.emplace_back("IsError = true");
    if (const std::string& adapter = type.proxy->adapter; !adapter.empty())
        settings.push_back(
            cat("Adapter = (", file.import({type.library, "martlet_" + adapter, type.api}, "nint"), "(), Proxy)"));
    if (!type.parameters.empty()) {
        settings.push_back(cat("Associated = target => ((", plain.name, ")target).__Associated"));
        otherwise = cat("target is ", plain.name, " instance && instance.__DispatchGeneric(ref __call)");
    }
    if (!type.proxy->statics.empty()) {
        if (type.proxy->needsStatics)
            settings.emplace_back("Statics = typeof(IStatics)");
        otherwise += " || target is IStatics statics && statics.Dispatch(ref __call)";
        out.line("public interface IStatics { internal bool Dispatch(ref SwiftUpcall __call); }");
    }
    std::vector<std::string> defaults;
    for (const Plan& plan : type.proxy->refinedDefaults)
        defaults.push_back(cat("(", std::to_string(plan.selector), "L, ",
                               file.carrier({plan.library, plan.entry, plan.api}, file.context.graph[plan.api].id),
                               ")"));
    if (!defaults.empty())
        settings.push_back(cat("Defaults = [", join(defaults), "], Depth = ", std::to_string(type.protocols.size())));
    out.line("public static readonly SwiftProtocol Protocol = new(Type.Metadata, \"", type.proxy->path, "\", Dispatch)",
             settings.empty() ? "" : cat(" { ", join(settings), " }"), ";");
    out.open("private static bool Dispatch(object target, ref SwiftUpcall __call)");
    writeDispatch(file, requirements, cat("(", plain.name, ")target"), otherwise);
    out.close();
    writeUpcalls(file, requirements, plain.name);
}

void writeProxy(File& file, const TypePlan& type) {
    Writer& out = file.out;
    const std::string arguments = converterArguments(type.parameters.size());
    const std::string head = cat("public static SwiftType<", type.csharp, "> Proxy", angled(type.parameters), "(",
                                 converterParameters(type.parameters), ") => ");
    out.gap();
    if (!type.proxy)
        return out.line(
            head, "throw new global::System.NotSupportedException(",
            csharpLiteral(cat("C# cannot stand for a type that conforms to ", file.context.graph[type.api].id, ".")),
            ");");
    std::vector<std::string> protocols{cat("(Protocol, [", arguments, "])")};
    for (const Refinement& refined : type.protocols)
        protocols.push_back(
            cat("(", refined.holder, ".Protocol, [", join(fieldOf(refined.associated, &Conversion::converter)), "])"));
    out.line("private static readonly SwiftCache<SwiftType> Proxies = new();");
    out.line(head, "(SwiftType<", type.csharp, ">)(Proxies.Find(", arguments, ") ?? Proxies.Add(SwiftTypes.Proxy<",
             type.csharp, ">(", join(protocols), ")", arguments.empty() ? "" : ", ", arguments, "));");
}

} // namespace

void writeProtocol(File& file, const TypeNode& node) {
    if (node.plan.isDisposable)
        return;
    for (const Half& half : halvesOf(node))
        writeInterface(file, half);
    if (node.plan.proxy && !node.plan.proxy->statics.empty())
        writeStatics(file, node.plan, Half{node, false}.name);
}

void writeProtocolHolder(File& file, const TypeNode& node) {
    const TypePlan& type = node.plan;
    const std::string plain = Half{node, false}.name;
    file.out.line("public static readonly SwiftType<", plain, "> Type = SwiftTypes.Protocol<", plain, ">(",
                  file.import({type.library, type.entry, type.api}, "nint"), "(), Make, typeof(IWitness));");
    if (type.proxy)
        writeImplementability(file, node);
    writeProxy(file, type);
    for (const Member* member : node.placed(Placement::Holder))
        writeMember(file, *member);
    for (const Half& half : halvesOf(node))
        writeWitness(file, half);
}

void writeAdapter(File& file, const Adapter& adapter) {
    const Refinement& target = adapter.target;
    const std::string& result = target.associated.empty() ? target.interface : target.genericInterface;
    const Writer::Cause cause(file.out, adapter.protocol);
    file.out.gap();
    file.out.line("/// <summary>The value, as one that conforms to the protocol.</summary>");
    file.out.line("public static ", result, " ", adapter.name, angled(adapter.typeParameters), "(this ",
                  adapter.value.csharp, " value) => (", result, ")SwiftHandles.Box(", target.holder, ".Make",
                  angled(fieldOf(target.associated, &Conversion::csharp)), "(), ", adapter.value.converter,
                  ", value);");
}

} // namespace martlet::csharp
