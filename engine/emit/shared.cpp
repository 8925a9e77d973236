#include "convert/identifiers.h"
#include "convert/platform.h"
#include "emit/chapter.h"

#include <map>

namespace martlet {
namespace {

/// A module's helpers, each once and in the order of their names, so that curation does not reorder them.
class HelperSet {
public:
    HelperSet(Lowerer& lowerer, DeclId module) : m_lowerer(lowerer), m_module(module) {}

    struct Entry {
        UsedHelper used;
        std::optional<LoweredClosure> closure;
    };
    std::map<std::string, Entry> entries;

    void add(UsedHelper used) {
        const auto [place, isNew] = entries.try_emplace(used.helper.name);
        if (!isNew)
            return;
        Entry& entry = place->second;
        entry.used = std::move(used);
        if (const auto* shape = std::get_if<ClosureShape>(&entry.used.helper.what)) {
            entry.closure = lowerClosure(m_lowerer, m_module, *shape);
            for (Helper& helper : entry.closure->helpers)
                add({std::move(helper), entry.used.api});
        }
    }

private:
    Lowerer& m_lowerer;
    DeclId m_module;
};

void printHelper(const swift::Spelling& spelling, const std::string& library, const HelperSet::Entry& entry,
                 PrintedChapter& printed) {
    const Helper& helper = entry.used.helper;
    const EntryPoint point{
        library, "martlet_" + hashedName(helper.name.substr(0, helper.name.rfind('_')), library + helper.name),
        entry.used.api};
    const Writer::Cause inSwift(printed.swift, entry.used.api);
    const Writer::Cause inCSharp(printed.csharp.out, entry.used.api);
    if (const auto* accessor = std::get_if<TypeAccessor>(&helper.what)) {
        swift::writeAccessor(printed.swift, spelling, point.symbol, *accessor);
        csharp::writeAccessor(printed.csharp, helper.name, point, *accessor);
    } else if (entry.closure) {
        swift::writeClosure(printed.swift, spelling, point.symbol, entry.closure->member.plan);
        csharp::writeClosure(printed.csharp, helper.name, point, *entry.closure);
    } else if (const auto* tuple = std::get_if<TupleShape>(&helper.what)) {
        csharp::writeTuple(printed.csharp.out, helper.name, *tuple);
    } else if (const auto* native = std::get_if<NativeDelegate>(&helper.what)) {
        csharp::writeNativeDelegate(printed.csharp.out, helper.name, *native);
    } else if (const auto* constant = std::get_if<Constant>(&helper.what)) {
        csharp::writeConstant(printed.csharp.out, helper.name, *constant);
    }
}

} // namespace

PrintedChapter printShared(Lowerer& lowerer, const swift::Spelling& spelling, DeclId module,
                           std::vector<UsedHelper> helpers, const std::vector<TypePlan>& types) {
    const Context& context = *lowerer.context;
    PrintedChapter printed(context);
    Writer& out = printed.csharp.out;
    Adapters adapters = lowerAdapters(lowerer, module);
    printed.needs = std::move(adapters.needs);
    HelperSet set(lowerer, module);
    for (UsedHelper& used : helpers)
        set.add(std::move(used));
    for (Helper& helper : adapters.helpers)
        set.add({std::move(helper), adapters.all[0].protocol});
    for (Helper& helper : rootClassHelpers(lowerer.catalog, module))
        set.add({std::move(helper)});

    out.line("[assembly: System.Runtime.CompilerServices.DisableRuntimeMarshalling]");
    out.line("[module: System.Runtime.CompilerServices.SkipLocalsInit]");
    if (!adapters.all.empty()) {
        out.gap();
        out.open("namespace ", escapeNamespace(context.names[module.index].csharpNamespace));
        out.open("public static class ConformanceExtensions");
        for (const Adapter& adapter : adapters.all)
            csharp::writeAdapter(printed.csharp, adapter);
        out.close();
        out.close();
    }
    out.gap();
    out.open("namespace Martlet.Bound");
    std::vector<TypeArgument> arguments;
    for (const auto& [name, entry] : set.entries)
        if (const auto* argument = std::get_if<TypeArgument>(&entry.used.helper.what))
            arguments.push_back(*argument);
    const std::string library = lowerer.wrapperLibrary(module);
    csharp::writeRegistry(out, context, library, types, arguments);
    out.gap();
    for (const auto& [name, entry] : set.entries)
        printHelper(spelling, library, entry, printed);
    out.gap();
    out.open("namespace ", flatName(lowerer.graph[module].name), "_");
    for (const auto& [name, entry] : set.entries)
        if (const auto* shape = std::get_if<DelegateShape>(&entry.used.helper.what))
            csharp::writeDelegate(out, name, *shape);
    out.close();
    out.close();
    printed.demandedAssemblies.swap(lowerer.catalog.demandedAssemblies);
    return printed;
}

} // namespace martlet
