// From parts to their sources and libraries.

#include "compile/compile.h"
#include "demand/view.h"
#include "emit/emit.h"
#include "locate/closure.h"
#include "model/text.h"
#include "support/files.h"

#include <deque>
#include <future>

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

struct Made {
    ModuleSources sources;
    std::vector<OutputFile> files;
    std::vector<Verdict> verdicts;
};

/// Makes one part, again after each rejection. The parts of a module take turns with one copy of its graph.
class Maker {
public:
    Maker(const std::string& assembly, const Part& part, Graph& graph)
        : assembly(assembly), m_part(part), m_graph(graph), m_view(focused(), part) {}

    const std::string& assembly;

    void emit(const Job& job) {
        m_verdicts = m_view.verdicts(m_rejections);
        const std::unordered_map<std::uint32_t, std::string> none;
        const Context context{focused(), m_view.names, m_verdicts, none, none, m_part.superclasses, assembly};
        m_modules = emitSources(context, job, m_hiddenModules).modules;
        ModuleSources& sources = m_modules.at(0);
        sources.isDemanded = true;
        sources.references.clear();
        for (const auto& [name, superclass] : m_part.superclasses)
            sources.references.push_back(superclass.assembly);
        std::ranges::sort(sources.references);
    }

    CompileOrder order(const Inputs& all, std::vector<OutputFile> superclasses) {
        m_inputs = inputsFor(m_graph, all);
        m_superclasses = std::move(superclasses);
        return {m_modules, m_inputs, m_superclasses};
    }

    /// Throws Failure if the root cannot be compiled.
    void learnFrom(const Compiled& compiled, const Job& job) {
        append(m_hiddenModules, compiled.hiddenModules);
        for (const auto& [api, message] : compiled.rejections) {
            if (api == m_part.root || m_verdicts[api.index].status != Status::Bound)
                throw Failure({}, message);
            job.log(cat(m_graph[api].id, " is left out: ", message));
            m_rejections.emplace_back(api, message);
        }
    }

    Made finish(std::vector<OutputFile> compiled) {
        Made made{std::move(m_modules.at(0)), std::move(compiled), std::move(m_verdicts)};
        std::erase_if(made.files, [&](const OutputFile& file) {
            const std::string stem = stemOf(file.path);
            return stem != assembly && stem != "lib" + made.sources.wrapperLibrary;
        });
        return made;
    }

private:
    const Graph& focused() {
        focusOn(m_graph, m_part.apis);
        return m_graph;
    }

    const Part& m_part;
    Graph& m_graph;
    View m_view;
    Rejections m_rejections;
    Words m_hiddenModules;
    std::vector<Verdict> m_verdicts;
    std::vector<ModuleSources> m_modules;
    Inputs m_inputs;
    std::vector<OutputFile> m_superclasses;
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

/// Compiles in rounds. Each takes all the parts that are not done and do not wait for a superclass.
class Workshop {
public:
    Workshop(const Demands& demands, const Inputs& inputs, const Job& job)
        : m_demands(demands), m_inputs(inputs), m_job(job) {}

    std::map<std::string, Made> make(const Words& needed, bool compiles) {
        std::vector<std::future<Maker>> emitted = emitAll(needed);
        for (std::size_t index = 0; index < needed.size(); ++index) {
            const std::string& assembly = needed[index];
            attempt(assembly, [&] {
                Maker maker = emitted[index].get();
                if (compiles)
                    m_makers.emplace(assembly, std::move(maker));
                else
                    m_made.emplace(assembly, maker.finish({}));
            });
        }
        while (!m_makers.empty())
            compileRound(needed);
        return std::move(m_made);
    }

private:
    /// With a thread for each module.
    std::vector<std::future<Maker>> emitAll(const Words& needed) {
        std::map<const Graph*, std::vector<std::packaged_task<Maker(Graph&)>>> tasksByModule;
        std::vector<std::future<Maker>> makers;
        for (const std::string& assembly : needed) {
            const Part& part = m_demands.parts.at(assembly);
            const auto emit = [&](Graph& graph) {
                Maker maker(assembly, part, graph);
                maker.emit(m_job.quiet());
                return maker;
            };
            makers.push_back(tasksByModule[part.graph.get()].emplace_back(emit).get_future());
        }
        std::vector<std::future<void>> threads;
        for (auto& module : tasksByModule) {
            threads.push_back(std::async(std::launch::async, [&module, &copy = m_graphs.emplace_back()] {
                copy = *module.first;
                for (auto& task : module.second)
                    task(copy);
            }));
        }
        for (std::future<void>& thread : threads)
            thread.get();
        return makers;
    }

    void compileRound(const Words& needed) {
        const auto isPending = [&](const auto& superclass) { return m_makers.contains(superclass.second.assembly); };
        std::vector<Maker*> makers;
        std::vector<CompileOrder> orders;
        for (const std::string& assembly : needed) {
            const Part& part = m_demands.parts.at(assembly);
            if (!m_makers.contains(assembly) || std::ranges::any_of(part.superclasses, isPending))
                continue;
            attempt(assembly, [&] {
                Maker& maker = m_makers.at(assembly);
                orders.push_back(maker.order(m_inputs, superclassFiles(part, m_made)));
                makers.push_back(&maker);
            });
        }
        auto results = compileTogether(orders, m_job);
        for (std::size_t index = 0; index < makers.size(); ++index)
            attempt(makers[index]->assembly, [&] { accept(*makers[index], std::move(results[index])); });
    }

    void accept(Maker& maker, std::variant<Compiled, Failure> result) {
        if (const Failure* failure = std::get_if<Failure>(&result))
            throw Failure(*failure);
        auto& compiled = std::get<Compiled>(result);
        if (!compiled.needsRetry()) {
            m_made.emplace(maker.assembly, maker.finish(std::move(compiled.files)));
            m_makers.erase(maker.assembly);
        } else {
            maker.learnFrom(compiled, m_job);
            maker.emit(m_job);
        }
    }

    /// Gives the part up if the work fails.
    void attempt(const std::string& assembly, const std::function<void()>& work) {
        try {
            work();
        } catch (const Failure& failure) {
            const Part& part = m_demands.parts.at(assembly);
            m_job.report({Severity::Note, cat((*part.graph)[part.root].path, " stays a SwiftAny: ", failure.what())});
            m_makers.erase(assembly);
        }
    }

    const Demands& m_demands;
    const Inputs& m_inputs;
    const Job& m_job;
    std::deque<Graph> m_graphs;
    std::map<std::string, Maker> m_makers;
    std::map<std::string, Made> m_made;
};

} // namespace

Supply supplyParts(const Demands& demands, const std::vector<ModuleSources>& modules, const Inputs& inputs,
                   bool compiles, const Job& job) {
    const Words needed = neededParts(demands, modules);
    std::map<std::string, Made> made = Workshop(demands, inputs, job).make(needed, compiles);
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

Supply compileParts(const Demands& demands, const Job& job) {
    ModuleSources user;
    for (const auto& [assembly, part] : demands.parts)
        user.references.push_back(assembly);
    return supplyParts(demands, {user}, {}, true, job);
}

} // namespace martlet
