#include "interop/provide.h"

#include "interop/clang_modules.h"
#include "interop/declarations.h"
#include "interop/session.h"
#include "locate/requests.h"
#include "locate/skim.h"
#include "locate/targets.h"
#include "model/queries.h"
#include "model/text.h"
#include "resolve/resolve.h"
#include "support/files.h"
#include "toolchain/apple.h"

#include <map>
#include <set>

namespace martlet {
namespace {

/// By module, the names in the APIs' signatures that nothing in the graph declares.
std::map<std::string, std::set<std::string>> unresolvedTypesIn(const Graph& graph) {
    std::map<std::string, std::set<std::string>> names;
    const std::function<void(const Type&)> note = [&](const Type& type) {
        if (type.kind != TypeKind::Named || type.decl)
            return;
        if (const Words path = splitAt(type.name, "."); path.size() > 1)
            names[path[0]].insert(path[1]);
    };
    for (const Decl& decl : graph.decls) {
        if (!decl.isApi || decl.provided)
            continue;
        forEachType(decl.type, note);
        forEachType(graph[decl.parent].type, note);
        for (const Parameter& parameter : decl.parameters)
            forEachType(parameter.type, note);
    }
    return names;
}

class Provision {
public:
    Provision(const Project& project, const Inputs& inputs, const Job& job)
        : m_project(project), m_inputs(inputs), m_job(job), m_folder(parentOf(project.file)) {
        const Destination& destination = inputs.destination;
        const auto first = std::ranges::find(inputs.modules, true, &LocatedModule::isInput);
        if (destination.platform != nullptr)
            m_target = destination.platform->triple(destination.architecture, destination.version);
        else if (first != inputs.modules.end() && first->target.find('-') != std::string::npos)
            m_target = first->target;
        else
            m_target = hostTarget();
    }

    ProvidedGraph run() {
        for (const LocatedModule& module : m_inputs.modules)
            if (const std::string headers = module.isInput ? headersOf(module) : "";
                !headers.empty() && declaresAnything(headers))
                readModule(module.name, headers, module, {});
        for (const HeaderGroup& group : m_project.headerGroups)
            readGroup(group);
        for (const InteropModule& module : m_project.interopModules)
            if (module.name != cModuleName)
                readOwnTags(module.name);

        Graph graph = load(m_job);
        if (readMentionedTypes(graph))
            graph = load({.onProgress = m_job.onProgress});
        ProvidedGraph provided{std::move(graph)};
        for (Source& source : m_sources)
            provided.tags.push_back(std::move(source.tag));
        return provided;
    }

private:
    struct Source {
        Tag tag;
        ProvidedText text;
        std::string path;                     ///< for diagnostics
        const LocatedModule* input = nullptr; ///< that it is part of
    };

    static std::string headersOf(const LocatedModule& module) {
        return module.headers.empty() ? findModuleMap(module.name, module.importFlags) : module.headers;
    }

    /// Without an SDK, martlet-c stands in for its headers.
    Words sdkFlags() const {
        try {
            return isAppleTarget(m_target)
                       ? Words{"-isysroot", findSwift(destinationFor(m_target, m_project), m_job).sdk}
                       : Words();
        } catch (const Failure&) {
            return {};
        }
    }

    Json requestFor(const std::string& name, Words flags) const {
        append(flags, sdkFlags());
        return objectOf({{"name", Json::string(name)}, {"target", Json::string(m_target)}, {"flags", arrayOf(flags)}});
    }

    void askForC(Source& source) {
        m_job.progress({"read headers", source.tag.group.tag});
        if (!m_c)
            m_c.emplace(m_project, std::string(cModuleName), m_job);
        source.tag.provider = cModuleName;
        m_c->ask("provide", objectOf({{"tags", arrayOf(std::vector{source.tag.request})}}), [&](const Json& answer) {
            if (objectsIn(answer, "tags").size() != 1)
                throw Failure({}, "it was asked for one tag");
            const Json& tag = objectsIn(answer, "tags")[0];
            source.text = readDeclarations(objectsIn(tag, "declarations"), source.tag.group.tag);
            source.tag.group.headers = textsIn(tag, "headers");
            if (source.input == nullptr)
                append(source.tag.group.link, textsIn(tag, "link"));
        });
    }

    /// An input's own headers, or the types of a C module that `user` imports. Its Swift can do without them.
    bool readModule(const std::string& name, const std::string& headers, const LocatedModule& user,
                    const Words& types) {
        const bool isOwn = name == user.name;
        const Words flags = clangFlagsIn(user.importFlags);
        Source source{
            {{.tag = name, .flags = flags}, {}, requestFor(name, flags)}, {}, headers, isOwn ? &user : nullptr};
        source.tag.request.add("moduleMap", Json::string(headers));
        source.tag.request.add("types", arrayOf(types));
        source.tag.request.add("onlyTypes", Json::boolean(!isOwn));
        try {
            askForC(source);
        } catch (const Failure& failure) {
            Diagnostic warning = failure.diagnostics.at(0);
            warning.severity = Severity::Warning;
            warning.message += cat("; the C and Objective-C declarations of ", name, " are left out");
            m_job.report(warning);
            m_unreadable.insert(name);
            m_c.reset();
            return false;
        }
        const auto earlier = std::ranges::find(m_sources, name, nameOfSource);
        const std::size_t known = earlier == m_sources.end() ? 0 : earlier->text.declarations.size();
        if (source.text.declarations.size() == known)
            return false;
        (earlier == m_sources.end() ? m_sources.emplace_back() : *earlier) = std::move(source);
        return true;
    }

    static const std::string& nameOfSource(const Source& source) { return source.tag.group.tag; }

    void add(Source source) {
        const std::string& name = nameOfSource(source);
        if (std::ranges::count(m_inputs.modules, name, &LocatedModule::name) != 0 ||
            std::ranges::count(m_sources, name, nameOfSource) != 0 || name.starts_with("Martlet") ||
            holds({"Swift", "Foundation", "FoundationEssentials", "Dispatch", "System"}, name))
            throw Failure(m_project.file,
                          cat("the tag ", name, " needs another name, since a module or a tag has that one"));
        m_sources.push_back(std::move(source));
    }

    void readGroup(HeaderGroup group) {
        Source source{{group, {}, requestFor(group.tag, headerFlagsOf(group, m_folder))}, {}, m_project.file};
        if (const auto map = std::ranges::find(group.headers, ".modulemap", extensionOf); map != group.headers.end()) {
            source.tag.request.add("moduleMap", Json::string(absolutePath(*map, m_folder)));
            group.headers.erase(map);
        }
        source.tag.request.add("headers", arrayOf(group.headers));
        askForC(source);
        add(std::move(source));
    }

    void readOwnTags(const std::string& provider) {
        InteropSession session(m_project, provider, m_job);
        if (!session.can("provide"))
            return;
        std::vector<Source> sources;
        session.ask("provide", objectOf({{"target", Json::string(m_target)}}), [&](const Json& answer) {
            for (const Json& tag : objectsIn(answer, "tags")) {
                HeaderGroup group{textIn(tag, "name"),     textsIn(tag, "headers"), textsIn(tag, "sources"),
                                  textsIn(tag, "command"), textsIn(tag, "flags"),   textsIn(tag, "link")};
                if (group.tag.empty() || asModuleName(group.tag) != group.tag)
                    throw Failure({}, cat(quoteJson(group.tag), " cannot be a tag"));
                for (std::string& source : group.sources)
                    source = absolutePath(source, m_folder);
                for (std::string& header : group.headers)
                    header = isFile(absolutePath(header, m_folder)) ? absolutePath(header, m_folder) : header;
                sources.push_back(
                    {{group, provider}, readDeclarations(objectsIn(tag, "declarations"), group.tag), m_project.file});
            }
        });
        for (Source& source : sources)
            add(std::move(source));
    }

    /// A C target of a package, say, is read only if a Swift API mentions one of its types.
    bool readMentionedTypes(const Graph& graph) {
        bool hasMore = false;
        for (const auto& [name, types] : unresolvedTypesIn(graph)) {
            const bool isTag = std::ranges::any_of(m_sources, [&, &name = name](const Source& source) {
                return nameOfSource(source) == name && source.input == nullptr;
            });
            const auto located = std::ranges::find(m_inputs.modules, name, &LocatedModule::name);
            if (isTag || m_unreadable.contains(name))
                continue;
            for (const LocatedModule& user : m_inputs.modules) {
                if (!user.isInput || (located != m_inputs.modules.end() && &user != &*located))
                    continue;
                const std::string headers = user.name == name ? headersOf(user) : findModuleMap(name, user.importFlags);
                // A framework with no C of its own has no C types either.
                if (headers.empty() || (isAppleTarget(m_target) && !declaresAnything(headers)))
                    continue;
                hasMore |= readModule(name, headers, user, {types.begin(), types.end()});
                break;
            }
        }
        return hasMore;
    }

    InterfaceInput textOnly(const Source& source) const {
        return {source.path, ModuleRole::Bound,
                cat("// swift-module-flags: -module-name ", nameOfSource(source), " -target ", m_target,
                    source.input == nullptr ? "" : "\nimport Foundation", source.text.swift),
                false};
    }

    Graph load(const Job& job) const {
        std::vector<InterfaceInput> interfaces;
        std::vector<const Source*> sources;
        // C comes first, since Swift may use it and it uses no Swift.
        for (const Source& source : m_sources) {
            if (source.input == nullptr) {
                interfaces.push_back(textOnly(source));
                sources.push_back(&source);
            }
        }
        for (const LocatedModule& module : m_inputs.modules) {
            const auto found = std::ranges::find(m_sources, &module, &Source::input);
            const Source* source = found == m_sources.end() ? nullptr : &*found;
            if (module.interfacePath.empty() && source == nullptr)
                continue;
            sources.push_back(source);
            interfaces.push_back(module.interfacePath.empty()
                                     ? textOnly(*source)
                                     : InterfaceInput{module.interfacePath,
                                                      module.isInput ? ModuleRole::Bound : ModuleRole::Dependency,
                                                      source == nullptr ? "" : source->text.swift});
        }
        Graph graph = loadGraph(interfaces, job);
        for (std::size_t index = 0; index < sources.size(); ++index) {
            if (const Source* source = sources[index]) {
                Module& module = graph.modules[index];
                const bool canImport = source->input != nullptr && isAppleTarget(m_target);
                module.hasSwift = interfaces[index].hasFile || canImport;
                graft(graph, module.decl, source->text, canImport);
            }
        }
        return graph;
    }

    const Project& m_project;
    const Inputs& m_inputs;
    const Job& m_job;
    std::string m_folder;
    std::string m_target;
    std::optional<InteropSession> m_c;
    std::vector<Source> m_sources;
    std::set<std::string> m_unreadable;
};

} // namespace

ProvidedGraph loadProvidedGraph(const Project& project, const Inputs& inputs, const Job& job) {
    return Provision(project, inputs, job).run();
}

} // namespace martlet
