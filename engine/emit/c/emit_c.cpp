#include "emit/c/emit_c.h"

#include "emit/c/printers.h"
#include "support/words.h"

#include <map>

namespace martlet::c {
namespace {

using Kind = Provided::Kind;

bool hasShim(const CPlan& plan) {
    return plan.c->kind == Kind::Function || plan.c->kind == Kind::Variable;
}

bool isGlobal(const CPlan& plan) {
    return hasShim(plan) || plan.c->kind == Kind::Constant;
}

Description descriptionOf(const Context& context, Catalog& catalog, const CPlan& plan) {
    const Decl& decl = context.graph[plan.api];
    if (plan.c->kind == Kind::Category)
        return {};
    const std::string& name = context.names[plan.api.index].name;
    std::string text = isNominal(decl.kind) ? catalog.csharpType(plan.api, {})
                       : isGlobal(plan) ? cat(namespaceOf(context.graph, context.names, plan.api), ".Globals.", name)
                                        : cat(catalog.csharpType(decl.parent, {}), ".", name);
    Words types;
    for (const CSlot& slot : plan.parameters)
        types.push_back(slot.csharp);
    if (plan.c->kind == Kind::Function)
        text += cat("(", join(types), ")");
    std::erase(text, '@');
    return {withReplaced(text, "global::", ""), isNominal(decl.kind) ? "" : hasShim(plan) ? "wrapper" : "direct"};
}

void openNamespace(csharp::File& file, const std::string& name) {
    file.out.gap();
    file.out.open("namespace ", escapeNamespace(name));
}

SourceFile globalsOf(const Context& context, const std::map<std::string, std::vector<CPlan>>& globals, bool hasSwift) {
    csharp::File file(context);
    // What a module with Swift has in its shared file.
    if (!hasSwift) {
        file.out.line("[assembly: System.Runtime.CompilerServices.DisableRuntimeMarshalling]");
        file.out.line("namespace Martlet.Bound { }");
    }
    for (const auto& [csharpNamespace, plans] : globals) {
        openNamespace(file, csharpNamespace);
        file.out.open("public static unsafe partial class Globals");
        for (const CPlan& plan : plans)
            writeMember(file, plan);
        file.out.close();
        file.out.close();
    }
    return file.out.finish("Globals", csharp::fileHeader());
}

} // namespace

Printed emitModule(const Context& context, DeclId module, std::vector<Description>& descriptions) {
    const Graph& graph = context.graph;
    Catalog catalog(graph, &context.names, &context.externalTypes);
    Writer shims(Writer::Braces::SameLine);
    std::vector<CPlan> types;
    std::map<std::string, std::vector<CPlan>> globals; // by namespace
    std::map<DeclId, std::vector<CPlan>> members;
    for (DeclId api = module; api.index < graph.decls.size() && graph[api].module == module; ++api.index) {
        const Decl& decl = graph[api];
        if (!decl.isApi || asC(decl) == nullptr || context.verdicts[api.index].status != Status::Bound)
            continue;
        CPlan plan = lowerC(catalog, api);
        descriptions[api.index] = descriptionOf(context, catalog, plan);
        if (hasShim(plan))
            writeShim(shims, graph, plan);
        (isNominal(decl.kind) ? types
         : isGlobal(plan)     ? globals[namespaceOf(graph, context.names, api)]
                              : members[decl.parent])
            .push_back(std::move(plan));
    }

    Printed printed;
    if (const bool hasSwift = graph.moduleOf(module).hasSwift; !globals.empty() || !hasSwift)
        printed.csharp.push_back(globalsOf(context, globals, hasSwift));
    for (const CPlan& type : types) {
        csharp::File file(context);
        openNamespace(file, namespaceOf(graph, context.names, type.api));
        writeType(file, type, members[type.api]);
        file.out.close();
        printed.csharp.push_back(file.out.finish(context.names[type.api.index].name, csharp::fileHeader()));
    }
    if (!shims.isEmpty())
        printed.shims = shims.finish(cat("swift/", graph[module].name, "/shims.c"), shimHeader());
    return printed;
}

Snippets emitOne(const Context& context, DeclId api) {
    Catalog catalog(context.graph, &context.names, &context.externalTypes);
    const CPlan plan = lowerC(catalog, api);
    csharp::File file(context);
    Writer shim(Writer::Braces::SameLine);
    if (hasShim(plan))
        writeShim(shim, context.graph, plan);
    if (isNominal(context.graph[api].kind))
        writeType(file, plan, {});
    else if (plan.c->kind == Kind::Category)
        file.out.line("// Its members join the type that it extends.");
    else
        writeMember(file, plan);
    return {shim.finish("").text, file.out.finish("").text};
}

Description describe(const Context& context, DeclId api) {
    Catalog catalog(context.graph, &context.names, &context.externalTypes);
    return descriptionOf(context, catalog, lowerC(catalog, api));
}

} // namespace martlet::c
