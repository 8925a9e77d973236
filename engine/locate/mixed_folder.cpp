#include "locate/mixed_folder.h"

#include "locate/closure.h"
#include "locate/mixed_headers.h"
#include "locate/targets.h"
#include "model/text.h"
#include "support/cache.h"
#include "support/tracked.h"
#include "toolchain/c_compiler.h"
#include "toolchain/make_rule.h"
#include "toolchain/messages.h"
#include "toolchain/swift_flags.h"

#include <filesystem>
#include <utility>

namespace martlet {
namespace {

/// Stands for an entry's folder in the plan that it holds.
constexpr std::string_view entryMark = "<entry>";

const Words& headerKinds() {
    static const Words extensions{".h", ".inc", ".def"};
    return extensions;
}

/// Runs the steps that fill one entry, and keeps them in it, so that the plan can be shown when nothing runs.
class Steps {
public:
    Steps(std::string draft, const SourceFolder& folder, const Job& job)
        : draft(std::move(draft)), m_folder(folder), m_job(job) {}

    const std::string draft;
    Words inputs; ///< the files that the C compiler read

    void write(std::string_view action, const std::string& file, std::string_view text) {
        writeScratchFile(file, text);
        note(action, file);
    }

    /// With relative paths, the results do not depend on where the folder is.
    void run(std::string_view action, const std::string& program,
             const std::vector<std::pair<std::string, Words>>& runs) {
        ProcessPool pool(m_job);
        for (const auto& [file, arguments] : runs) {
            const Command command{program, arguments, m_folder.path};
            note(action, shellLine(command));
            pool.add(command, [command, file = file](const Outcome& outcome) {
                requireSuccess(command, outcome, file, "compiling it");
            });
        }
        pool.wait();
    }

private:
    void note(std::string_view action, const std::string& command) {
        m_plan += cat(action, "\t", withReplaced(withReplaced(command, draft, entryMark), "\n", " "), "\n");
        writeScratchFile(draft + "/plan.txt", m_plan);
    }

    const SourceFolder& m_folder;
    const Job& m_job;
    std::string m_plan;
};

void addPlan(Inputs& inputs, const std::string& module, const std::string& entry) {
    for (const std::string& line : linesIn(withReplaced(readFile(entry + "/plan.txt"), entryMark, entry)))
        inputs.plan.push_back({module, line.substr(0, line.find('\t')), line.substr(line.find('\t') + 1)});
}

void copyHeaders(const SourceFolder& folder, const std::string& entry) {
    for (const std::string& file : folder.files)
        if (holds(headerKinds(), extensionOf(file)))
            copyTree(cat(folder.path, "/", file), cat(entry, "/include/", folder.name, "/", file));
}

/// A header is found as <Module/name.h> and as "name.h".
Words includeFlagsOf(const std::string& entry, const std::string& module) {
    Words flags;
    for (const std::string& inside : {std::string(), "/" + module, cat("/", module, "/include")})
        if (const std::string folder = cat(entry, "/include", inside); isFolder(folder))
            append(flags, {"-I", folder});
    return flags;
}

/// The modules whose headers its own include.
void addIncludeFlags(Words& flags, const Words& dependencyFlags) {
    for (std::size_t index = 1; index < dependencyFlags.size(); ++index)
        if ((dependencyFlags[index - 1] == "-I" || dependencyFlags[index - 1] == "-F") &&
            !holds(flags, dependencyFlags[index]))
            append(flags, {dependencyFlags[index - 1], dependencyFlags[index]});
}

Key keyOf(const char* kind, const SourceFolder& folder, const Words& extensions) {
    Key key(kind);
    for (const std::string& file : filesOfKinds(folder, extensions))
        key.add(file).add(hashOfContents(cat(folder.path, "/", file)));
    return key;
}

void compileSwiftInto(Steps& steps, const SourceFolder& folder, const MixedHeaders& headers, const Words& flags,
                      const SwiftToolchain& swift) {
    const std::string& draft = steps.draft;
    const std::string& name = folder.name;
    const std::string generated = cat(draft, "/generated/", name, "-Swift.h");
    makeFolders(draft + "/modules");
    makeFolders(parentOf(generated));
    copyHeaders(folder, draft);
    Words arguments = moduleFlags(name);
    append(arguments, targetFlags(swift));
    append(arguments, {"-c", "-o", draft + "/swift.o", "-emit-module", "-emit-module-path",
                       cat(draft, "/modules/", name, ".swiftmodule"), "-emit-module-interface-path",
                       cat(draft, "/", name, ".swiftinterface"), "-no-verify-emitted-module-interface",
                       "-emit-objc-header-path", generated});
    // swiftc writes no interface with a bridging header, so that too becomes an underlying module.
    if (!headers.forSwift.empty()) {
        steps.write("module map", draft + "/include/module.modulemap", moduleMapOf(name, headers.forSwift));
        arguments.emplace_back("-import-underlying-module");
        append(arguments, includeFlagsOf(draft, name));
    }
    append(arguments, flags);
    append(arguments, filesOfKinds(folder, {".swift"}));
    steps.run("Swift and its header", swift.compiler, {{folder.path, arguments}});
    writeScratchFile(cat(draft, "/include/", name, "/", name, "-Swift.h"), withCDeclarations(readFile(generated)));
    removeTree(parentOf(generated));
}

Words compileC(Steps& steps, const SourceFolder& folder, const Words& includeFlags, const SwiftToolchain& swift) {
    // Both spellings of a header must be one file, or `#pragma once` fails.
    const std::string scratch = steps.draft + "/objects";
    makeFolders(scratch);
    std::filesystem::create_directory_symlink(folder.path, cat(scratch, "/", folder.name));
    Words objects;
    std::vector<std::pair<std::string, Words>> runs;
    for (const std::string& source : filesOfKinds(folder, {".c", ".m"})) {
        objects.push_back(cat(scratch, "/", std::to_string(objects.size()), ".o"));
        Words arguments = clangTargetFlags(swift);
        append(arguments, {"-O2", "-fPIC", "-I.", "-Iinclude", "-I", scratch});
        if (extensionOf(source) == ".m" && isAppleTarget(swift.target))
            append(arguments, {"-fobjc-arc", "-fmodules", "-fmodule-name=" + folder.name});
        append(arguments, includeFlags);
        append(arguments, {"-c", source, "-o", objects.back(), "-MD", "-MF", objects.back() + ".d", "-MT", "object"});
        runs.emplace_back(absolutePath(source, folder.path), arguments);
    }
    if (!runs.empty())
        steps.run("C", cCompilerOf(swift), runs);
    for (const std::string& object : objects)
        for (const std::string& input : prerequisitesIn(readFile(object + ".d")))
            steps.inputs.push_back(realPath(absolutePath(input, folder.path)));
    return objects;
}

} // namespace

bool holdsC(const SourceFolder& folder) {
    return !filesOfKinds(folder, {".c", ".m", ".h"}).empty();
}

Words modulesInHeadersOf(const SourceFolder& folder) {
    Words headers = filesOfKinds(folder, {".h"});
    const Words late = headersAfterSwift(folder);
    std::erase_if(headers, [&](const std::string& header) { return holds(late, header); });
    return modulesIncludedBy(folder, headers);
}

Variant MixedBuild::compileSwift(const SourceFolder& folder, const Dependencies& dependencies) {
    const SwiftToolchain swift = findSwift(dependencies.destination, m_job);
    const MixedHeaders headers = headersOf(folder, m_project);
    Key key = keyOf("mixed", folder, {".swift", ".h", ".inc", ".def"}).add({swift.version, swift.target, swift.sdk});
    key.add(moduleFlags(folder.name)).add(headers.forSwift).add(dependencies.flags);
    for (const std::string& path : dependencies.importedFiles)
        key.add(hashOfContents(path));
    const std::string entry = cachedEntry(key, [&](const std::string& draft) {
        m_job.progress({"compile library", folder.name});
        Steps steps(draft, folder, m_job);
        compileSwiftInto(steps, folder, headers, dependencies.flags, swift);
    });
    m_parts.push_back({folder, dependencies, entry});

    Words flags{"-I", entry + "/modules"};
    append(flags, includeFlagsOf(entry, folder.name));
    return {.target = normalTarget(swift.target),
            .interfacePath = cat(entry, "/", folder.name, ".swiftinterface"),
            .libraryPath = entry + "/swift.o",
            .importFlags = flags,
            .importedFiles = {cat(entry, "/modules/", folder.name, ".swiftmodule"), entry + "/include"}};
}

void MixedBuild::finish(Inputs& inputs) {
    for (const Part& part : m_parts)
        addPlan(inputs, part.folder.name, part.entry);
    for (Part& part : m_parts)
        finish(part, inputs);
    // Only the finished folders are searched from now on, so that each module has one map.
    for (LocatedModule& module : inputs.modules)
        for (const Part& part : m_parts)
            for (Words* words : {&module.importFlags, &module.importedFiles})
                for (std::string& word : *words)
                    word = withReplaced(word, part.entry + "/include", part.finished + "/include");
}

void MixedBuild::finish(Part& part, Inputs& inputs) {
    if (std::exchange(part.isStarted, true))
        return;
    const SourceFolder& folder = part.folder;
    const SwiftToolchain swift = findSwift(part.dependencies.destination, m_job);
    const Words included = modulesIncludedBy(folder, filesOfKinds(folder, {".c", ".m", ".h"}));
    Words includeFlags = includeFlagsOf(part.entry, folder.name);
    Words libraries = part.dependencies.libraries;
    bool isComplete = true;
    for (Part& other : m_parts) {
        const bool isImported = std::erase(libraries, other.entry + "/swift.o") != 0;
        if (!isImported && !holds(included, other.folder.name))
            continue;
        addIncludeFlags(includeFlags, includeFlagsOf(other.entry, other.folder.name));
        addIncludeFlags(includeFlags, other.dependencies.flags);
        finish(other, inputs);
        // Of two modules that use each other, one is linked first. The loader joins them.
        isComplete = isComplete && !other.finished.empty();
        if (!other.finished.empty())
            libraries.push_back(cat(other.finished, "/", libraryFileName(swift, other.folder.name)));
    }
    addIncludeFlags(includeFlags, part.dependencies.flags);
    // An archive's symbols arrive later, in a shared library of their own.
    isComplete = isComplete && std::ranges::count(libraries, ".a", extensionOf) == 0;

    const std::string library = libraryFileName(swift, folder.name);
    const Key key = keyOf("linked", folder, {".c", ".m"})
                        .add({folder.path, part.entry, swift.runtimeFolder})
                        .add(includeFlags)
                        .add(libraries);
    TrackedEntry entry(key);
    if (entry.folder().empty()) {
        const Draft made;
        const std::string& draft = made.path();
        m_job.progress({"compile C", folder.name});
        Steps steps(draft, folder, m_job);
        // The driver writes beside its first object.
        Words arguments{"-module-name", folder.name, "-o", cat(draft, "/", library), draft + "/objects/swift.o"};
        append(arguments, compileC(steps, folder, includeFlags, swift));
        copyTree(part.entry + "/swift.o", draft + "/objects/swift.o");
        append(arguments, part.dependencies.flags);
        append(arguments, sharedLibraryFlags(swift, folder.name, closureOf(libraries, {})));
        append(arguments, isComplete                    ? noUndefinedFlags(swift)
                          : isAppleTarget(swift.target) ? Words{"-Xlinker", "-undefined", "-Xlinker", "dynamic_lookup"}
                                                        : Words());
        steps.run("link", swift.compiler, {{folder.path, arguments}});
        removeTree(draft + "/objects");

        MixedHeaders headers = headersOf(folder, m_project);
        headers.afterSwift.push_back(folder.name + "-Swift.h");
        copyTree(part.entry + "/include", draft + "/include");
        if (!headers.forSwift.empty() || headers.afterSwift.size() > 1)
            steps.write("public module map", draft + "/include/module.modulemap",
                        moduleMapOf(folder.name, headers.forSwift, headers.afterSwift));
        entry.publish(made, steps.inputs);
    }
    part.finished = entry.folder();
    addPlan(inputs, folder.name, part.finished);
    LocatedModule& module = *std::ranges::find(inputs.modules, folder.name, &LocatedModule::name);
    module.libraryPath = cat(part.finished, "/", library);
    addIncludeFlags(module.importFlags, includeFlags);
}

} // namespace martlet
