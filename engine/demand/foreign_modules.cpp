#include "demand/foreign_modules.h"

#include "convert/standard_types.h"
#include "locate/skim.h"
#include "locate/toolchain_modules.h"

namespace martlet {
namespace {

bool isUnderscored(const Decl& decl) {
    return decl.name.starts_with('_') && !isNominal(decl.kind) && decl.kind != DeclKind::Case;
}

void sortIntoParts(ForeignModule& module) {
    Graph& graph = *module.graph;
    for (DeclId id{0}; id.index < graph.decls.size(); ++id.index) {
        Decl& decl = graph.decls[id.index];
        // The code that lets C# derive from a class would be most of its part.
        if (decl.access == Access::Open)
            decl.access = Access::Public;
        if (const DeclId root = decl.isApi && !isUnderscored(decl) ? partRootOf(graph, id) : DeclId())
            module.apis[root].push_back(id);
    }
    // Foundation's lower modules find time zones and locales only once all of it is loaded.
    if (Module& own = graph.modules[0]; holds(foundationModules(), own.name))
        own.imports.emplace_back("Foundation");
}

} // namespace

DeclId partRootOf(const Graph& graph, DeclId api) {
    const Decl& decl = graph[api];
    if (decl.kind == DeclKind::Protocol || (isNominal(decl.kind) && findStandardType(decl.path)))
        return {};
    if (decl.owner && graph[decl.owner].module == decl.module && !findStandardType(graph[decl.owner].path))
        return partRootOf(graph, decl.owner);
    return isNominal(decl.kind) ? api : DeclId();
}

ForeignType ForeignModules::find(const std::string& name, const Words& modules) {
    for (const std::string& candidate : modules) {
        ForeignModule& module = read(candidate);
        if (!module.graph)
            continue;
        const Graph& graph = *module.graph;
        const DeclId own = graph.modules[0].decl;
        // Foundation's name also stands for the modules that it exports.
        const std::string exported = withReplaced(name, "Foundation.", candidate + '.');
        for (const std::string& path : {name, name.starts_with("Foundation.") ? exported : name}) {
            DeclId decl = graph.findType(path, own);
            if (decl && graph[decl].kind == DeclKind::TypeAlias && graph[decl].type.children.empty())
                decl = graph[decl].type.decl;
            if (decl && graph[decl].module == own && isNominal(graph[decl].kind))
                return {&module, decl};
        }
    }
    return {};
}

void ForeignModules::expect(const std::string& name) {
    if (m_expected.contains(name))
        return;
    const std::vector<InterfaceInput> interfaces = interfacesFor(name);
    m_job.progress({"parse", name});
    m_expected[name] = std::async(std::launch::async, [&job = m_job, interfaces] {
        ForeignModule module;
        if (!interfaces.empty()) {
            module.graph = std::make_shared<Graph>(loadGraph(interfaces, job.quiet()));
            sortIntoParts(module);
        }
        return module;
    });
}

ForeignModule& ForeignModules::read(const std::string& name) {
    const auto [entry, isNew] = m_modules.try_emplace(name);
    try {
        if (isNew) {
            expect(name);
            entry->second = m_expected.at(name).get();
        }
    } catch (const Failure& failure) {
        m_job.log(failure.what());
    }
    return entry->second;
}

std::vector<InterfaceInput> ForeignModules::interfacesFor(const std::string& name) {
    std::vector<InterfaceInput> interfaces;
    Words names{name};
    for (std::size_t next = 0; next < names.size(); ++next) {
        const std::string& path = interfaceOf(names[next]);
        if (path.empty())
            continue;
        interfaces.push_back({path, next == 0 ? ModuleRole::Bound : ModuleRole::Dependency});
        // The prelude's outline of the toolchain is enough for any other module.
        for (const std::string& import : skimInterface(path).imports)
            if (isToolchainModule(import) == isToolchainModule(name))
                appendNew(names, import);
    }
    return interfaces;
}

const std::string& ForeignModules::interfaceOf(const std::string& name) {
    const auto [entry, isNew] = m_interfaces.try_emplace(name);
    if (!isNew)
        return entry->second;
    if (const auto located = std::ranges::find(m_inputs.modules, name, &LocatedModule::name);
        located != m_inputs.modules.end())
        entry->second = located->interfacePath;
    else if (isToolchainModule(name))
        entry->second = toolchainInterface(name, m_inputs.modules.back().target, m_job);
    return entry->second;
}

} // namespace martlet
