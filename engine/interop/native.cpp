#include "interop/native.h"

#include "interop/session.h"
#include "interop/tag_commands.h"
#include "locate/closure.h"
#include "locate/linkage.h"
#include "locate/targets.h"
#include "lower/c/shim_names.h"
#include "model/text.h"
#include "support/tracked.h"
#include "toolchain/apple.h"
#include "toolchain/make_rule.h"
#include "toolchain/messages.h"
#include "toolchain/swift_flags.h"

#include <deque>
#include <map>

namespace martlet {
namespace {

constexpr std::string_view printedName = "/printed.txt";

class Builder {
public:
    Builder(const TagSources& sources, const std::vector<OutputFile>& shipped, const Job& job)
        : m_project(sources.project), m_graph(sources.graph), m_tags(sources.tags), m_modules(sources.modules),
          m_inputs(sources.inputs), m_shipped(shipped), m_job(job) {}

    NativeLibraries build() {
        for (const Tag& tag : m_tags)
            if (shimsOf(tag) != nullptr)
                libraryOf(tag);
        Words made;
        for (const auto& [name, library] : m_libraries)
            made.push_back(library);
        if (!m_result.rejections.empty())
            return std::move(m_result);
        for (const auto& [name, library] : m_libraries)
            m_result.files.push_back({"lib/" + nameOf(library), {}, library});
        for (const std::string& path : closureOf(made, m_project.libraryPaths))
            if (const std::string place = "lib/" + readLinkage(path).value_or(Linkage{nameOf(path)}).name;
                !holds(m_inputs.runtimeFiles, path) &&
                std::ranges::count(m_result.files, place, &OutputFile::path) == 0)
                m_result.files.push_back({place, {}, path});
        return std::move(m_result);
    }

    std::vector<PlanStep> plan() {
        m_isPlanning = true;
        std::vector<PlanStep> steps;
        for (const Tag& tag : m_tags) {
            if (shimsOf(tag) == nullptr && tag.group.sources.empty())
                continue;
            const TagCommands commands = commandsFor(tag);
            Words objects;
            for (const std::string& source : tag.group.sources) {
                objects.push_back(stemOf(source) + ".o");
                Words words = commands.sourceCommand();
                for (std::string& word : words)
                    word = withReplaced(withReplaced(word, "__SOURCES__", relativePath(source, commands.folder())),
                                        "__OUTPUT__", objects.back());
                steps.push_back({tag.group.tag, "C", shellLine({words[0], {words.begin() + 1, words.end()}})});
            }
            if (shimsOf(tag) != nullptr) {
                objects.emplace_back("shims.o");
                steps.push_back({tag.group.tag, "shims", shellLine(commands.shimCommand())});
            }
            Words names = tag.group.link;
            for (std::string& name : names)
                name = findTag(name) == nullptr ? name : shimLibraryOf(name);
            steps.push_back(
                {tag.group.tag, "link shims", shellLine(commands.linkCommand(objects, inputLibraries(tag), names))});
        }
        return steps;
    }

private:
    TagCommands commandsFor(const Tag& tag) {
        Destination destination = m_inputs.destination;
        destination.isOnlyPlanned = m_isPlanning;
        if (!m_swift)
            m_swift = findSwift(destination, m_job);
        return {m_project, tag, *m_swift};
    }

    const Tag* findTag(const std::string& name) const {
        const auto found = std::ranges::find_if(m_tags, [&](const Tag& tag) { return tag.group.tag == name; });
        return found == m_tags.end() ? nullptr : &*found;
    }

    const SourceFile* shimsOf(const Tag& tag) const {
        const auto module = std::ranges::find(m_modules, tag.group.tag, &ModuleSources::module);
        return module == m_modules.end() || module->shims.text.empty() ? nullptr : &module->shims;
    }

    /// The library of the input that the tag is part of, and the others, since headers may declare theirs too.
    Words inputLibraries(const Tag& tag) {
        const auto own = std::ranges::find(m_inputs.modules, tag.group.tag, &LocatedModule::name);
        if (own == m_inputs.modules.end())
            return {};
        const auto sharedOne = [&](const LocatedModule& module) {
            if (!isStaticLibrary(module.libraryPath))
                return module.libraryPath;
            const std::string path = "lib/" + libraryFileName(commandsFor(tag).swift, module.name);
            const auto made = std::ranges::find(m_shipped, path, &OutputFile::path);
            return made == m_shipped.end() ? (m_isPlanning ? path : "") : made->copyOf;
        };
        Words libraries{sharedOne(*own)};
        for (const LocatedModule& module : m_inputs.modules)
            appendNew(libraries, sharedOne(module));
        for (const std::string& path : m_inputs.runtimeFiles)
            if (isFile(path))
                appendNew(libraries, path);
        std::erase(libraries, "");
        return libraries;
    }

    Words objectsOf(const TagCommands& commands) {
        const HeaderGroup& group = commands.tag.group;
        if (group.sources.empty())
            return {};
        if (commands.swift.platform != nullptr && !group.command.empty())
            throw Failure(m_project.file,
                          cat("the tag ", group.tag, R"( has a "command", which cannot be told each of Apple's )",
                              R"(targets in turn; give it "flags" instead)"));
        InteropSession session(m_project, commands.tag.provider, m_job);
        std::vector<TrackedEntry> entries;
        std::deque<std::pair<std::size_t, Draft>> drafts;
        Json wanted = Json::array();
        for (const std::string& source : group.sources) {
            if (!isFile(source))
                throw Failure(source, cat("there is no such file; the tag ", group.tag, " lists it as a source"));
            entries.emplace_back(
                Key("object").add({session.identity(), source, hashOfContents(source)}).add(commands.sourceCommand()));
            if (!entries.back().folder().empty())
                continue;
            drafts.emplace_back().first = entries.size() - 1;
            wanted.children.push_back(objectOf({{"source", Json::string(source)},
                                                {"output", Json::string(drafts.back().second.path() + "/object.o")}}));
        }
        if (!drafts.empty() && !session.can("compile"))
            session.fail(cat("lists sources for the tag ", group.tag, ", but cannot compile"));
        if (!drafts.empty()) {
            m_job.progress({"compile C", group.tag});
            const Json request = objectOf({{"tag", Json::string(group.tag)},
                                           {"folder", Json::string(commands.folder())},
                                           {"command", arrayOf(commands.sourceCommand())},
                                           {"flags", arrayOf(commands.headerFlags())},
                                           {"objects", wanted}});
            session.ask("compile", request, [&](const Json& answer) {
                const std::span<const Json> objects = objectsIn(answer, "objects");
                for (std::size_t index = 0; index < drafts.size(); ++index) {
                    const auto& [entry, draft] = drafts[index];
                    if (index >= objects.size() || !isFile(draft.path() + "/object.o"))
                        throw Failure({}, "it made no object for " + group.sources[entry]);
                    Words inputs = textsIn(objects[index], "inputs");
                    for (std::string& input : inputs)
                        input = absolutePath(input, commands.folder());
                    entries[entry].publish(draft, std::move(inputs));
                }
            });
        }
        Words objects;
        for (const TrackedEntry& entry : entries)
            objects.push_back(entry.folder() + "/object.o");
        return objects;
    }

    /// Runs a command that writes inputs.d, unless its results are in the cache. Returns their folder, or nothing
    /// if it failed.
    std::string make(Command command, const std::map<std::string, std::string>& files, Outcome& outcome) {
        Key key = Key("native").add({command.program, m_swift->version}).add(command.arguments);
        for (const auto& [name, text] : files)
            key.add({name, text});
        TrackedEntry entry(key);
        if (entry.folder().empty()) {
            const Draft draft;
            for (const auto& [name, text] : files)
                writeScratchFile(cat(draft.path(), "/", name), text);
            command.folder = draft.path();
            command.environment = {"LC_ALL=C"};
            outcome = runCommand(command, m_job);
            requireNoMishap(command, outcome);
            if (!outcome.succeeded)
                return {};
            const std::string rule = draft.path() + "/inputs.d";
            Words inputs = isFile(rule) ? prerequisitesIn(readFile(rule)) : Words();
            std::erase_if(inputs, [](const std::string& path) { return !path.starts_with('/'); });
            writeScratchFile(cat(draft.path(), printedName), outcome.err);
            entry.publish(draft, std::move(inputs));
        }
        outcome.err = readFile(cat(entry.folder(), printedName));
        return entry.folder();
    }

    void reject(DeclId api, std::string reason) {
        if (std::ranges::count(m_result.rejections, api, &std::pair<DeclId, std::string>::first) == 0)
            m_result.rejections.emplace_back(api, std::move(reason));
    }

    /// Empty if some were rejected.
    std::string shimObjectOf(const TagCommands& commands, const SourceFile& shims) {
        Outcome outcome;
        m_job.progress({"compile C", commands.tag.group.tag});
        const std::string folder =
            make(commands.shimCommand(), {{"shims.c", shims.text}, {"headers.h", commands.includes()}}, outcome);
        if (!folder.empty())
            return folder + "/shims.o";
        const std::size_t earlier = m_result.rejections.size();
        for (const Diagnostic& error : compilerMessages(outcome))
            for (const Origin& origin : shims.origins)
                if (error.severity == Severity::Error && error.file == "shims.c" && error.line >= origin.firstLine &&
                    error.line <= origin.lastLine)
                    reject(origin.api, "the C compiler rejected its shim: " + error.message);
        if (m_result.rejections.size() == earlier)
            throw Failure(m_project.file,
                          cat("compiling the shims of ", commands.tag.group.tag, " failed:\n", lastWordsOf(outcome)));
        return {};
    }

    /// Asks each provider who has the symbol.
    std::string adviceOn(const std::string& symbol, const Tag& user) const {
        for (const Tag& tag : m_tags) {
            Words owners;
            if (&tag == &user)
                continue;
            Json request = objectOf({{"symbol", Json::string(symbol)}});
            if (tag.request.kind == Json::Kind::Object)
                request.add("tags", arrayOf(std::vector{tag.request}));
            InteropSession(m_project, tag.provider, m_job).ask("symbol", request, [&](const Json& answer) {
                owners = textsIn(answer, "tags");
            });
            if (holds(owners, tag.group.tag))
                return cat("; ", tag.group.tag, " has it, so add \"", tag.group.tag, R"(" to the "link" of )",
                           user.group.tag);
        }
        return cat(R"(; add its library to the "link" of )", user.group.tag, R"(, or its file to the "sources")");
    }

    /// A header may well declare what this build of its library lacks. The tag's own sources may not use it.
    void blame(const Undefined& undefined, const Tag& tag, const SourceFile* shims) {
        bool isShims = false;
        for (const Origin& origin : shims == nullptr ? std::vector<Origin>() : shims->origins) {
            if (undefined.context.find(shimNameOf(m_graph[origin.api])) != std::string::npos) {
                isShims = true;
                reject(origin.api, cat("no library has the symbol ", undefined.symbol));
            }
        }
        if (!isShims)
            throw Failure(m_project.file, cat("the tag ", tag.group.tag, " uses the symbol ", undefined.symbol,
                                              ", which it does not link", adviceOn(undefined.symbol, tag)));
    }

    std::string libraryOf(const Tag& tag) {
        const std::string& name = tag.group.tag;
        if (m_libraries.contains(name))
            return m_libraries.at(name);
        if (holds(m_underWay, name))
            throw Failure(m_project.file,
                          cat("the tags ", join(m_underWay, " and "), " link each other; make them one tag"));
        m_underWay.push_back(name);
        Words libraries = inputLibraries(tag);
        Words names;
        for (const std::string& linked : tag.group.link) {
            if (const Tag* other = findTag(linked); other != nullptr && other != &tag)
                append(libraries, inputLibraries(*other).empty() ? Words{libraryOf(*other)} : inputLibraries(*other));
            else
                names.push_back(linked);
        }
        m_underWay.pop_back();

        const TagCommands commands = commandsFor(tag);
        const SourceFile* shims = shimsOf(tag);
        Words objects = objectsOf(commands);
        if (shims != nullptr)
            objects.push_back(shimObjectOf(commands, *shims));
        std::string& library = m_libraries[name];
        if (holds(objects, "") || holds(libraries, ""))
            return library;
        Outcome outcome;
        m_job.progress({"link", shimLibraryOf(name)});
        const std::string folder = make(commands.linkCommand(objects, libraries, names), {}, outcome);
        const std::vector<Undefined> missing = undefinedIn(outcome.err);
        if (folder.empty() && (missing.empty() || !isAppleTarget(commands.swift.target)))
            throw Failure(m_project.file, cat("linking the tag ", name, " failed:\n", lastWordsOf(outcome)));
        for (const Undefined& undefined : missing)
            blame(undefined, tag, shims);
        return library = folder.empty() ? "" : cat(folder, "/", commands.libraryName());
    }

    const Project& m_project;
    const Graph& m_graph;
    const std::vector<Tag>& m_tags;
    const std::vector<ModuleSources>& m_modules;
    const Inputs& m_inputs;
    const std::vector<OutputFile>& m_shipped;
    const Job& m_job;
    std::optional<SwiftToolchain> m_swift;
    std::map<std::string, std::string> m_libraries; ///< by tag; empty if its shims were rejected
    Words m_underWay;
    bool m_isPlanning = false;
    NativeLibraries m_result;
};

} // namespace

NativeLibraries buildTags(const TagSources& sources, const std::vector<OutputFile>& shipped, const Job& job) {
    return Builder(sources, shipped, job).build();
}

std::vector<PlanStep> planOfTags(const TagSources& sources, const Job& job) {
    return Builder(sources, {}, job).plan();
}

} // namespace martlet
