// Calls from Swift into C#.

#include "convert/identifiers.h"
#include "convert/mappings.h"
#include "emit/csharp/csharp.h"

namespace martlet::csharp {
namespace {

template <typename Visit>
void forEachUpcall(const std::vector<const Member*>& members, Visit visit) {
    for (const Member* member : members) {
        if (member->plan.selector != 0 && !member->isVariant)
            visit(*member, member->plan);
        if (member->setter && member->setter->selector != 0)
            visit(*member, *member->setter);
    }
}

std::string upcallName(const Plan& plan) {
    return "__Up" + std::to_string(plan.selector);
}

std::string invocation(const Member& member, const Plan& plan, const std::string& target,
                       std::vector<std::string> arguments) {
    if (plan.operation == Operation::Invoke)
        return cat(target, "(", join(arguments), ")");
    if (member.form == Form::Method) {
        if (plan.isAsync)
            arguments.emplace_back("__call.Token");
        return cat(target, ".", member.name, angled(member.typeParameters), "(", join(arguments), ")");
    }
    std::string assignment;
    if (plan.operation == Operation::Set) {
        assignment = " = " + arguments.back();
        arguments.pop_back();
    }
    return cat(target, member.form == Form::Indexer ? cat("[", join(arguments), "]") : '.' + member.name, assignment);
}

} // namespace

void writeUpcallBody(Writer& out, const Member& member, const Plan& plan, const std::string& target) {
    for (const TypeLocal& local : plan.typeLocals)
        out.line("var ", local.name, " = SwiftTypes.Matching<", local.csharp, ">(__call.ReadType()",
                 local.box.empty() ? "" : ", ", local.box, ");");
    std::vector<std::string> arguments;
    std::vector<std::string> writeBacks;
    for (const Slot* slot : csharpParameters(plan)) {
        const std::string& type = slot->conversion.converter;
        const std::string name = "__a" + std::to_string(arguments.size());
        if (slot->isRef) {
            out.line("var ", name, "Place = __call.Next(", type, ");");
            out.line("var ", name, " = ", type, ".Load(", name, "Place);");
            writeBacks.push_back(cat(type, ".Replace(", name, ", ", name, "Place);"));
        } else {
            out.line("var ", name, slot->isScoped ? " = __call.ReadScoped(" : " = __call.Read(", type, ");");
        }
        arguments.push_back(slot->isRef ? "ref " + name : expand(slot->received, {name}));
    }
    const std::string call = invocation(member, plan, target, std::move(arguments));
    const bool hasValue = plan.result || plan.isAsync;
    if (writeBacks.empty()) {
        out.line(hasValue ? "var __result = " : "", call, ";");
    } else {
        if (hasValue)
            out.line(plan.result->csharp, " __result;");
        out.line("try { ", hasValue ? "__result = " : "", call, "; }");
        out.line("finally { ", join(writeBacks, " "), " }");
    }
    const std::string type = plan.result ? plan.result->conversion.converter : "";
    if (plan.isAsync) {
        out.line("__call.ReturnLater(", type, plan.result ? ", " : "", "__result);");
    } else if (plan.result && plan.result->csharp != plan.result->conversion.csharp) {
        out.line("using var __loan = ", type, ".Lend(__result, stackalloc byte[", type, ".Size]);");
        out.line("__call.ReturnCopy(", type, ", __loan);");
    } else if (plan.result) {
        out.line("__call.Return(", type, ", __result);");
    }
}

void writeDispatch(File& file, const std::vector<const Member*>& members, const std::string& self,
                   std::string_view otherwise) {
    Writer& out = file.out;
    out.open("switch (__call.Selector)");
    forEachUpcall(members, [&](const Member& member, const Plan& plan) {
        // No C# type is known for Swift's type arguments, so a generic method runs with objects.
        const std::vector<std::string> typeArguments(member.typeParameters.size(), "object");
        const Writer::Cause cause(out, plan.api);
        out.line("case ", std::to_string(plan.selector), "L: ", upcallName(plan), angled(typeArguments), "(", self,
                 self.empty() ? "" : ", ", "ref __call); return true;");
    });
    out.line("default: return ", otherwise, ";");
    out.close();
}

void writeUpcalls(File& file, const std::vector<const Member*>& members, const std::string& selfType) {
    Writer& out = file.out;
    forEachUpcall(members, [&](const Member& member, const Plan& plan) {
        const Writer::Cause cause(out, plan.api);
        const bool isStatic = member.placement == Placement::Statics;
        const std::string& id = file.context.graph[plan.api].id;
        out.gap();
        out.open("private static void ", upcallName(plan), angled(member.typeParameters), "(",
                 isStatic ? "" : selfType + " self, ", "ref SwiftUpcall __call)");
        out.line("__call.Member = ", csharpLiteral(id.substr(0, id.find('#'))), ";");
        writeUpcallBody(out, member, plan, isStatic ? selfType : "self");
        out.close();
    });
}

} // namespace martlet::csharp
