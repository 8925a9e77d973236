#include "locate/source_folder.h"

#include "locate/closure.h"
#include "locate/skim.h"
#include "locate/targets.h"
#include "model/text.h"
#include "output/output.h"
#include "support/cache.h"
#include "toolchain/messages.h"
#include "toolchain/swift_flags.h"

#include <set>

namespace martlet {
namespace {

/// `visited` ends a circle of links.
void collectSources(const std::string& folder, const std::string& prefix, std::set<std::string>& visited,
                    Words& files) {
    if (!visited.insert(realPath(folder)).second)
        return;
    const bool isOutput = isFile(cat(folder, "/", outputManifestName));
    for (const std::string& path : listFolder(folder)) {
        const std::string name = nameOf(path);
        if (name.starts_with('.') || (isOutput && holds({"swift", "csharp", "lib", "report.json"}, name)))
            continue;
        if (isFolder(path))
            collectSources(path, cat(prefix, name, "/"), visited, files);
        else
            files.push_back(prefix + name);
    }
}

void compileInto(const std::string& draft, const SourceFolder& folder, const Dependencies& dependencies,
                 const SwiftToolchain& swift, const Job& job) {
    job.progress({"compile library", folder.name});
    makeFolders(draft + "/modules");
    Words arguments = moduleFlags(folder.name);
    append(arguments,
           {"-emit-module", "-emit-module-path", cat(draft, "/modules/", folder.name, ".swiftmodule"),
            "-emit-module-interface-path", cat(draft, "/", folder.name, ".swiftinterface"),
            "-no-verify-emitted-module-interface", "-o", cat(draft, "/", libraryFileName(swift, folder.name))});
    append(arguments, dependencies.flags);
    append(arguments, sharedLibraryFlags(swift, folder.name, closureOf(dependencies.libraries, {})));
    // An archive's symbols arrive later, in a shared library of their own.
    const auto isArchive = [](const std::string& library) { return extensionOf(library) == ".a"; };
    if (std::none_of(dependencies.libraries.begin(), dependencies.libraries.end(), isArchive))
        append(arguments, noUndefinedFlags(swift));
    append(arguments, filesOfKinds(folder, {".swift"}));
    // With relative paths, the result does not depend on where the folder is.
    runTool({swift.compiler, arguments, folder.path}, folder.path, "compiling it", job);
}

} // namespace

Words filesOfKinds(const SourceFolder& folder, const Words& extensions) {
    Words files;
    for (const std::string& file : folder.files) {
        if (holds(extensions, extensionOf(file)))
            files.push_back(file.starts_with('-') || file.starts_with('@')
                                ? cat("../", nameOf(realPath(folder.path)), "/", file)
                                : file);
    }
    return files;
}

Words sourcesBelow(const std::string& folder) {
    Words files;
    std::set<std::string> visited;
    collectSources(folder, {}, visited, files);
    return files;
}

SourceFolder readSourceFolder(const std::string& path) {
    SourceFolder folder{asModuleName(nameOf(path)), path, sourcesBelow(path)};
    const Words sources = filesOfKinds(folder, {".swift"});
    if (sources.empty())
        throw Failure(path, "this folder holds no .swift files and no Package.swift");
    for (const std::string& source : sources) {
        for (const std::string& module : importsIn(readFile(absolutePath(source, path))))
            appendNew(folder.imports, module);
    }
    return folder;
}

Variant compileSourceFolder(const SourceFolder& folder, const Dependencies& dependencies, const Job& job) {
    const SwiftToolchain swift = findSwift(dependencies.destination, job);
    Key key = Key("sources").add({swift.version, swift.target, swift.runtimeFolder}).add(moduleFlags(folder.name));
    for (const std::string& file : filesOfKinds(folder, {".swift"}))
        key.add(file).add(hashOfContents(cat(folder.path, "/", file)));
    for (const std::string& path : dependencies.importedFiles)
        key.add(hashOfContents(path));
    key.add(dependencies.flags).add(dependencies.libraries);

    const std::string entry =
        cachedEntry(key, [&](const std::string& draft) { compileInto(draft, folder, dependencies, swift, job); });
    return {.target = normalTarget(swift.target),
            .interfacePath = cat(entry, "/", folder.name, ".swiftinterface"),
            .libraryPath = cat(entry, "/", libraryFileName(swift, folder.name)),
            .importFlags = {"-I", entry + "/modules"},
            .importedFiles = {cat(entry, "/modules/", folder.name, ".swiftmodule")}};
}

} // namespace martlet
