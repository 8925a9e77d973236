// What Swift has for a type itself: its metadata, and the stand-ins for C# subclasses, implementations and delegates.

#include "convert/identifiers.h"
#include "emit/swift/swift.h"

namespace martlet::swift {
namespace {

std::string metadataStatement(const Spelling& spelling, const Type& type) {
    return cat("arguments[0]!.put(martletMetadata(", spelling.metatype(type), "))");
}

void writeEnumOperations(Writer& out, const Spelling& spelling, const TypePlan& type) {
    const Type& self = type.accessor.type;
    out.line("if operation == 0 { return ", metadataStatement(spelling, self), " }");
    const auto forEachCase = [&](auto write) {
        for (std::size_t index = 0; index < type.cases.size(); ++index) {
            // The values of a C# enum all cross, but a class exists only for a case that is bound.
            if (type.shape == Shape::Enum || type.cases[index].isBound)
                write(std::to_string(index), escapeSwiftName(type.cases[index].swiftName));
        }
    };
    if (type.shape == Shape::Enum) {
        out.open("if operation == 2");
        out.open("switch arguments[0]![as: Swift.Int32.self]");
        forEachCase([&](const std::string& number, const std::string& name) {
            out.line("case ", number, ": return arguments[1]!.put(.", name, " as ", spelling.type(self), ")");
        });
        out.line("default: return");
        out.close();
        out.close();
    }
    out.open("let number: Swift.Int32 = switch arguments[0]![as: ", spelling.metatype(self), "]");
    forEachCase([&](const std::string& number, const std::string& name) { out.line("case .", name, ": ", number); });
    out.line("default: -1");
    out.close();
    out.line("arguments[1]!.put(number)");
}

/// An interface leaves out `@_spi` storage. If the size is not the expected one, this fails to link, and the struct is
/// skipped.
void writeLayoutCheck(Writer& out, const Spelling& spelling, const TypePlan& type) {
    const std::string missing = "struct_has_hidden_storage_" + type.holder;
    out.line("@_silgen_name(\"", missing, "\") func ", missing, "()");
    out.line("public func check_", type.entry, "() { if Swift.MemoryLayout<", spelling.type(type.accessor.type),
             ">.size != ", std::to_string(type.layout->size), " { ", missing, "() } }");
}

/// It declares no initializer, and so inherits them all.
void writeSubclass(Writer& out, const Spelling& outer, const Lowerer& lowerer, const TypePlan& type) {
    const GenericSignature& signature = type.accessor.signature;
    out.gap();
    writeAvailability(out, outer.graph, type.api);
    out.open("final class ", subclassName(outer.graph, type.api), angled(outer.declarations(signature.parameters)),
             ": ", outer.type(type.accessor.type), ", MartletPeer", outer.whereClause(signature.requirements));
    out.line("nonisolated let martletCallee = MartletCallee.expected()");
    for (const Override& one : *type.overrides) {
        const Writer::Cause cause(out, one.member.plan.api);
        const Spelling spelling{outer.graph, outer.hiddenModules,
                                [&](const Type& part) { return lowerer.inherit(part, one.declaredIn, type.api); }};
        out.gap();
        writeAvailability(out, outer.graph, one.member.plan.api);
        writeUpcallMember(out, spelling, one.member, "override ", escapeSwiftName(one.member.plan.swiftName),
                          {"self.martletCallee", "super", true});
    }
    out.close();
}

/// An initializer cannot return what C# made, so a static function gets it and the initializer becomes it.
void writeInitializer(Writer& out, const Spelling& spelling, const Member& member, const std::string& name) {
    const Plan& plan = member.plan;
    Member function = member;
    Plan& forwarding = function.plan;
    forwarding.kind = DeclKind::Function;
    forwarding.swiftName = name;
    writeUpcallMember(out, spelling, function, "private static ", name, {"Self.martletCallee"});
    std::vector<std::string> arguments;
    for (const Slot& slot : plan.parameters)
        arguments.push_back(cat("v", std::to_string(arguments.size()), slot.declared.isAutoclosure ? "()" : ""));
    out.open("public convenience ", memberHead(spelling, plan, name, plan.ownRequirements()));
    out.line(plan.isFailable ? "guard " : "", "let instance = ", effectMarks(plan),
             callExpression(spelling, forwarding, "", arguments), plan.isFailable ? " else { return nil }" : "");
    out.line("self.init(martletInstance: instance)");
    out.close();
}

/// Being disfavoured, a witness lets its own call of the requirement reach the default.
void writeWitness(Writer& out, const Spelling& spelling, const Member& member, bool replacesSelf) {
    const Plan& plan = member.plan;
    const Writer::Cause cause(out, plan.api);
    out.gap();
    const std::string ownName = hashedName("witness_" + plan.swiftName, spelling.graph[plan.api].id);
    if (plan.kind == DeclKind::Initializer)
        return writeInitializer(out, spelling, member, ownName);
    // A property would clash with another protocol's method of that name.
    const bool isRenamed = plan.kind == DeclKind::Variable && !replacesSelf &&
                           !spelling.graph[spelling.graph[plan.api].parent].attribute("objc");
    if (isRenamed)
        out.line("@_implements(", spelling.type(namedType(plan.extended)), ", ", escapeSwiftName(plan.swiftName), ")");
    const std::string self = plan.isStatic ? "Self" : replacesSelf ? "self.martletProxy" : "self";
    writeUpcallMember(
        out, spelling, member,
        cat(plan.hasBase ? "@_disfavoredOverload " : "", plan.isStatic ? "public static " : "public ",
            replacesSelf && plan.mutates ? "mutating " : ""),
        isRenamed ? ownName : escapeSwiftName(plan.swiftName),
        {self + ".martletCallee", plan.hasBase ? self : "", false, replacesSelf ? "self.martletUnshared()" : ""});
}

/// The protocol may make the class the main actor's, and C# makes its instances on any thread.
void openAdapter(Writer& out, const std::string& adapter, const std::string& protocol) {
    out.open("final class ", adapter, ": Foundation.NSObject, ", protocol, ", MartletAdapter");
    out.line("nonisolated let martletCallee: MartletCallee");
    out.line("nonisolated init(martletCallee: MartletCallee) { self.martletCallee = martletCallee }");
}

} // namespace

void writeAccessor(Writer& out, const Spelling& spelling, const std::string& entry, const TypeAccessor& accessor) {
    if (accessor.signature.parameters.empty())
        out.line("@_cdecl(\"", entry, "\") public func ", entry, "() -> MartletPointer { martletMetadata(",
                 spelling.metatype(accessor.type), ") }");
    else
        writeCarrier(out, spelling, entry, accessor.signature,
                     [&] { out.line(metadataStatement(spelling, accessor.type)); });
}

void writeType(Writer& out, const Spelling& spelling, const Lowerer& lowerer, const TypePlan& type) {
    if (type.shape == Shape::Namespace)
        return;
    out.gap();
    out.line("// ", spelling.graph[type.api].id);
    if (type.shape == Shape::Enum || type.shape == Shape::PayloadEnum) {
        writeCarrier(out, spelling, type.entry, type.accessor.signature,
                     [&] { writeEnumOperations(out, spelling, type); });
    } else {
        writeAvailability(out, spelling.graph, type.api);
        writeAccessor(out, spelling, type.entry, type.accessor);
    }
    if (type.layout && !spelling.graph.moduleOf(type.api).hasLibraryEvolution)
        writeLayoutCheck(out, spelling, type);
    if (type.overrides)
        writeSubclass(out, spelling, lowerer, type);
}

void writeProxy(Writer& out, const Spelling& outer, const TypePlan& protocol) {
    const Graph& graph = outer.graph;
    const ProxyPlan& proxy = *protocol.proxy;
    const Spelling spelling{graph, outer.hiddenModules, [&](const Type& type) { return proxy.translate(graph, type); }};
    const std::string name = spelling.type(namedType(graph[protocol.api].path));
    // If Swift rejects the conformance, losing one requirement removes it, and costs less than losing the protocol.
    const Writer::Cause cause(out, proxy.witnesses.empty() ? protocol.api : proxy.witnesses.back().plan.api);
    out.gap();
    writeAvailability(out, graph, protocol.api);
    if (proxy.adapter.empty())
        out.open("extension MartletProxy: ", name, spelling.whereClause(proxy.conditions));
    else
        openAdapter(out, proxy.adapter, name);
    for (const std::string& associated : proxy.ownAssociated)
        if (const auto leaf = proxy.associated.find(associated); leaf != proxy.associated.end())
            out.line("@_implements(", name, ", ", escapeSwiftName(associated), ") public typealias Witness_",
                     flatName(cat(graph[protocol.api].id, ".", associated)), " = ", spelling.type(leaf->second));
    std::vector<const Member*> mutating;
    for (const Member& witness : proxy.witnesses) {
        const bool mutates = witness.plan.kind == DeclKind::Function
                                 ? witness.plan.mutates
                                 : witness.setter && witness.setter->mutates && !witness.plan.mutates;
        if (mutates && proxy.mayBeValue)
            mutating.push_back(&witness);
        else
            writeWitness(out, spelling, witness, false);
    }
    out.close();
    if (!mutating.empty()) {
        out.gap();
        writeAvailability(out, graph, protocol.api);
        // Conforming itself makes these win over the protocol's defaults.
        out.open("extension MartletTagged", spelling.whereClause(proxy.conditions), ", Self: ", name);
        for (const Member* witness : mutating)
            writeWitness(out, spelling, *witness, true);
        out.close();
    }
    if (!proxy.adapter.empty()) {
        writeAvailability(out, graph, protocol.api);
        writeAccessor(out, outer, "martlet_" + proxy.adapter, {namedType(proxy.adapter)});
    }
}

void writeClosure(Writer& out, const Spelling& spelling, const std::string& entry, const Plan& plan) {
    const Type& function = plan.receiver->type;
    writeCarrier(out, spelling, entry, plan.signature, [&] {
        out.line("if operation == 0 { return ", metadataStatement(spelling, function), " }");
        out.open("if operation == 1");
        out.line("let callee = MartletCallee(arguments[0])");
        out.line("let closure: ", spelling.type(function), " = { (", parameterList(spelling, plan, false), ")",
                 spelling.effects(plan), " -> ", spelling.resultType(plan), " in");
        out.indent();
        writeUpcallBody(out, spelling, plan, {"callee"});
        out.close();
        out.line("return arguments[1]!.put(closure)");
        out.close();
        writeUnpacking(out, plan);
        writeWrapperBody(out, spelling, plan);
    });
}

} // namespace martlet::swift
