// From parts to their sources and libraries.

#include "compile/compile.h"
#include "demand/view.h"
#include "emit/emit.h"
#include "locate/closure.h"
#include "model/text.h"
#include "support/cache.h"
#include "toolchain/toolchain.h"

namespace martlet {
namespace {

/// What a part's module needs, and nothing of the library that asks for it.
Inputs inputsFor(const Graph& graph, const Inputs& all) {
    Inputs inputs{.destination = all.destination};
    Words libraries;
    for (LocatedModule module : all.modules) {
        const auto read = std::ranges::find(graph.modules, module.name, &Module::name);
        if (read == graph.modules.end() || read->role == ModuleRole::Prelude)
            continue;
        module.isInput = false;
        libraries.push_back(module.libraryPath);
        inputs.modules.push_back(std::move(module));
    }
    if (inputs.modules.empty())
        return inputs;
    Words folders;
    for (const std::string& file : all.runtimeFiles)
        appendNew(folders, parentOf(file));
    // A module with no library of its own is inside another's.
    inputs.runtimeFiles = holds(libraries, "") ? all.runtimeFiles : closureOf(libraries, folders);
    inputs.linkFlags = all.linkFlags;
    return inputs;
}

Graph focused(const Part& part) {
    Graph graph = *part.graph;
    focusOn(graph, part.apis);
    return graph;
}

struct Made {
    ModuleSources sources;
    std::vector<OutputFile> files;
    std::vector<Verdict> verdicts;
};

class Maker {
public:
    Maker(const std::string& assembly, const Part& part, const Job& job)
        : m_assembly(assembly), m_part(part), m_job(job), m_graph(focused(part)), m_view(m_graph, part) {}

    Made emit() const {
        Made made{.verdicts = m_view.verdicts(m_rejections)};
        const std::unordered_map<std::uint32_t, std::string> none;
        const Context context{m_graph, m_view.names, made.verdicts, none, none, m_part.superclasses, m_assembly};
        made.sources = std::move(emitSources(context, m_job).modules.at(0));
        made.sources.isDemanded = true;
        made.sources.references.clear();
        for (const auto& [name, superclass] : m_part.superclasses)
            made.sources.references.push_back(superclass.assembly);
        std::ranges::sort(made.sources.references);
        return made;
    }

    /// Throws Failure if the root cannot be compiled. The cache holds only what compiles, so it is told what did not.
    Made build(const Inputs& all, const std::vector<OutputFile>& superclasses) {
        const Inputs inputs = inputsFor(m_graph, all);
        Made made = emit();
        const Key key = keyOf(made.sources, inputs);
        if (const std::string entry = findEntry(key); !entry.empty()) {
            const std::string ids = readFile(entry + "/ids");
            for (const std::string& id : linesIn(ids))
                if (const DeclId api = m_graph.find(id))
                    m_rejections.emplace_back(api, "a compiler rejected it");
            made = emit();
        }
        Compiled compiled;
        while (!(compiled = compile({made.sources}, inputs, m_job, superclasses)).rejections.empty()) {
            for (const auto& [api, message] : compiled.rejections) {
                if (api == m_part.root || made.verdicts[api.index].status != Status::Bound)
                    throw Failure({}, message);
                m_job.log(cat(m_graph[api].id, " is left out: ", message));
                m_rejections.emplace_back(api, message);
            }
            made = emit();
        }
        if (!m_rejections.empty())
            cachedEntry(key, [&](const std::string& folder) { writeScratchFile(folder + "/ids", rejectedIds()); });
        for (OutputFile& file : compiled.files)
            if (const std::string stem = stemOf(file.path);
                stem == m_assembly || stem == "lib" + made.sources.wrapperLibrary)
                made.files.push_back(std::move(file));
        return made;
    }

private:
    Key keyOf(const ModuleSources& sources, const Inputs& inputs) const {
        Key key = Key("rejected").add({findSwift(m_job).version, findDotnet().version});
        if (const Destination& where = inputs.destination; where.platform)
            key.add(where.platform->triple(where.architecture));
        for (const OutputFile& file : sourceTree({sources}))
            key.add(hashOf(file.text));
        for (const LocatedModule& module : inputs.modules)
            key.add(stampOf(module.libraryPath));
        return key;
    }

    std::string rejectedIds() const {
        std::string ids;
        for (const auto& [api, reason] : m_rejections)
            ids += m_graph[api].id + '\n';
        return ids;
    }

    const std::string& m_assembly;
    const Part& m_part;
    const Job& m_job;
    const Graph m_graph;
    const View m_view;
    Rejections m_rejections;
};

/// The parts that the modules refer to, each after its superclasses.
Words neededParts(const Demands& demands, const std::vector<ModuleSources>& modules) {
    std::set<std::pair<std::size_t, std::string>> byDepth;
    const auto add = [&](const std::string& name) {
        byDepth.emplace(demands.parts.at(name).superclasses.size(), name);
    };
    for (const ModuleSources& module : modules) {
        for (const std::string& name : module.references) {
            if (!demands.parts.contains(name))
                continue;
            add(name);
            for (const auto& [path, superclass] : demands.parts.at(name).superclasses)
                add(superclass.assembly);
        }
    }
    Words names;
    for (const auto& [depth, name] : byDepth)
        names.push_back(name);
    return names;
}

std::vector<OutputFile> superclassFiles(const Part& part, const std::map<std::string, Made>& made) {
    std::vector<OutputFile> files;
    for (const auto& [name, superclass] : part.superclasses) {
        const auto found = made.find(superclass.assembly);
        if (found == made.end())
            throw Failure({}, cat("so does its superclass ", name));
        std::ranges::copy(found->second.files, std::back_inserter(files));
    }
    std::ranges::sort(files, {}, &OutputFile::path);
    return files;
}

} // namespace

Supply supplyParts(const Demands& demands, const std::vector<ModuleSources>& modules, const Inputs& inputs,
                   bool compiles, const Job& job) {
    const Words needed = neededParts(demands, modules);
    std::map<std::string, Made> made;
    for (const std::string& assembly : needed) {
        const Part& part = demands.parts.at(assembly);
        try {
            Maker maker(assembly, part, job);
            made.emplace(assembly, compiles ? maker.build(inputs, superclassFiles(part, made)) : maker.emit());
        } catch (const Failure& failure) {
            job.report({Severity::Note, cat((*part.graph)[part.root].path, " stays a SwiftAny: ", failure.what())});
        }
    }
    Supply supply;
    for (const auto& [name, type] : demands.types) {
        const auto found = made.find(type.assembly);
        if (found == made.end() ? holds(needed, type.assembly)
                                : found->second.verdicts[type.demanded->decl.index].status != Status::Bound)
            supply.lost.insert(name);
    }
    for (const std::string& assembly : needed) {
        if (const auto found = made.find(assembly); found != made.end()) {
            supply.modules.push_back(std::move(found->second.sources));
            std::ranges::move(found->second.files, std::back_inserter(supply.files));
        }
    }
    return supply;
}

} // namespace martlet
