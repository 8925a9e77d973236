#include "locate/package.h"

#include "locate/package_plan.h"
#include "locate/plain_path.h"
#include "locate/source_folder.h"
#include "locate/targets.h"
#include "model/text.h"
#include "support/cache.h"
#include "toolchain/messages.h"
#include "toolchain/swift_flags.h"

namespace martlet {
namespace {

const std::string rootName = "MartletRoot";
/// Stands for the entry's folder in the flags that the entry holds.
constexpr std::string_view entryMark = "<entry>";
/// Without the last flag an object holds a hash of its path, and no two caches give the same bytes.
constexpr std::string_view buildArguments =
    "build -c release --build-system native -debug-info-format none --enable-parseable-module-interfaces "
    "-Xswiftc -no-verify-emitted-module-interface -Xswiftc -Xfrontend -Xswiftc -disable-incremental-llvm-codegen";

BuiltPackage choose(const std::string& folder, const PackageDescription& package, const Words& wanted) {
    BuiltPackage chosen;
    Words available;
    for (const PackageTarget& target : package.targets) {
        for (const PackageProduct& product : package.products) {
            if (target.module.empty() || !holds(target.products, product.name))
                continue;
            appendNew(available, target.module);
            const bool isProductWanted = wanted.empty() || holds(wanted, product.name);
            const bool isOwn = holds(product.targets, target.name);
            if (isOwn && (isProductWanted || holds(wanted, target.module))) {
                appendNew(chosen.inputs, target.module);
                appendNew(chosen.products, product.name);
            }
        }
        // A module that is no product is built through a product that needs it.
        if (holds(wanted, target.module) && holds(available, target.module) && !holds(chosen.inputs, target.module)) {
            chosen.inputs.push_back(target.module);
            const auto needsIt = [&](const PackageProduct& product) { return holds(target.products, product.name); };
            appendNew(chosen.products, std::find_if(package.products.begin(), package.products.end(), needsIt)->name);
        }
    }
    if (available.empty())
        throw Failure(folder + "/Package.swift", "this package has no library product that is written in Swift");
    if (chosen.inputs.empty())
        throw Failure(folder + "/Package.swift",
                      cat("this package has no module ", join(wanted, " or "), "; it has ", join(available)));
    return chosen;
}

/// Adds all that the package and its local dependencies are built from.
void addSources(Key& key, const std::string& folder, const SwiftToolchain& swift, Words& visited, const Job& job) {
    if (holds(visited, folder))
        return;
    visited.push_back(folder);
    const PackageDescription package = describePackage(folder, swift, job);
    key.add(folder).add(package.manifestHash);
    for (const PackageTarget& target : package.targets) {
        for (const std::string& file : sourcesBelow(target.folder))
            key.add(file).add(hashOfContents(cat(target.folder, "/", file)));
    }
    for (const std::string& dependency : package.localDependencies)
        addSources(key, dependency, swift, visited, job);
}

std::string swiftString(std::string_view text) {
    return cat("\"", withReplaced(withReplaced(withReplaced(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n"), "\"");
}

/// SwiftPM writes Package.resolved beside the manifest that it builds, so it is given one that depends on the user's.
std::string rootManifest(const std::string& folder, const PackageDescription& package, const Words& products,
                         const SwiftToolchain& swift) {
    Words dependencies;
    for (const std::string& product : products)
        dependencies.push_back(cat(".product(name: ", swiftString(product), ", package: \"input\")"));
    // SwiftPM compiles each package for its own oldest system, and refuses a root that is older than one of them.
    Words platforms;
    if (swift.platform && swift.platform->system != "macos")
        platforms.push_back(cat(swift.platform->isOnMac() ? ".macCatalyst" : cat(".", swift.platform->dotnet), "(",
                                swiftString(versionOf(swift.target)), ")"));
    if (!package.oldestMacos.empty())
        platforms.push_back(cat(".macOS(", swiftString(package.oldestMacos), ")"));
    const std::string name = swiftString(rootName);
    return cat("// swift-tools-version:5.9\nimport PackageDescription\nlet package = Package(\n    name: ", name, ",\n",
               platforms.empty() ? "" : cat("    platforms: [", join(platforms), "],\n"),
               "    products: [.library(name: ", name, ", type: .dynamic, targets: [", name, "])],\n",
               "    dependencies: [.package(name: \"input\", path: ", swiftString(plainPathTo(folder)), ")],\n",
               "    targets: [.target(name: ", name, ", dependencies: [", join(dependencies), "])])\n");
}

/// Returns the scratch folder.
std::string runSwiftPM(const Workspace& workspace, const std::string& folder, const std::string& manifest,
                       const SwiftToolchain& swift, const Job& job) {
    const std::string root = workspace.path() + "/martlet-root";
    writeScratchFile(root + "/Package.swift", manifest);
    writeScratchFile(cat(root, "/Sources/", rootName, "/Empty.swift"), "");
    if (isFile(folder + "/Package.resolved"))
        copyTree(folder + "/Package.resolved", root + "/Package.resolved");
    const std::string scratch = realPath(workspace.path()) + "/scratch";
    Words arguments = splitAt(buildArguments, " ");
    append(arguments, {"--target", rootName, "--package-path", root, "--scratch-path", scratch});
    if (swift.platform)
        append(arguments, {"--triple", swift.target, "--sdk", swift.sdk});
    runTool({packageManagerOf(swift), arguments, root}, folder, "building the package", job);
    return scratch;
}

/// Copies the module maps and headers that lie in the scratch folder, which the next build may change.
Words keepClangModules(Words flags, const std::string& scratch, const std::string& draft) {
    const auto isInCheckout = [&](const std::string& flag) {
        return flag.find(scratch + "/checkouts/") != std::string::npos;
    };
    bool needsCheckouts = std::any_of(flags.begin(), flags.end(), isInCheckout);
    for (std::string& flag : flags) {
        const std::size_t start = flag.find(scratch);
        if (start == std::string::npos)
            continue;
        const std::string path = flag.substr(start);
        const std::string copy = cat(draft, "/c", path.substr(scratch.size()));
        if (isFile(path) && !isInCheckout(path)) {
            needsCheckouts = needsCheckouts || isInCheckout(readFile(path));
            writeScratchFile(copy, withReplaced(readFile(path), scratch, relativePath(draft + "/c", parentOf(copy))));
        }
        flag.replace(start, scratch.size(), cat(entryMark, "/c"));
    }
    for (const std::string& file : needsCheckouts ? sourcesBelow(scratch + "/checkouts") : Words()) {
        const std::string path = cat(scratch, "/checkouts/", file);
        if (holds({".h", ".hh", ".hpp", ".inc", ".def", ".modulemap"}, extensionOf(file)) && isFile(path))
            copyTree(path, cat(draft, "/c/checkouts/", file));
    }
    return flags;
}

void keepSwiftModule(const BuiltTarget& target, const std::string& draft) {
    const std::string base = cat(parentOf(target.swiftModulePath), "/", target.module);
    copyTree(base + ".swiftmodule", cat(draft, "/modules/", target.module, ".swiftmodule"));
    if (isFile(base + ".swiftdoc"))
        copyTree(base + ".swiftdoc", cat(draft, "/modules/", target.module, ".swiftdoc"));
    // Some versions of SwiftPM put the interface with the objects.
    const std::string other = cat(parentOf(parentOf(base)), "/", target.module, ".build/", target.module);
    copyTree((isFile(base + ".swiftinterface") ? base : other) + ".swiftinterface",
             cat(draft, "/interfaces/", target.module, ".swiftinterface"));
}

/// `Bundle.module` falls back on the scratch folder, which no app may rely on, and which would make two builds of one
/// dependency differ. Returns the object, or a copy in `spare` with a path of the same length that leads nowhere.
std::string withoutScratchPath(const std::string& object, const std::string& scratch, const std::string& spare) {
    const std::string bytes = readFile(object);
    if (bytes.find(scratch) == std::string::npos)
        return object;
    std::string nowhere = "/dev/null";
    nowhere.resize(scratch.size(), '/');
    const std::string copy = cat(spare, "/", hashOf(object), ".o");
    writeScratchFile(copy, withReplaced(bytes, scratch, nowhere));
    return copy;
}

void linkTargets(const PackageBuild& build, const std::string& scratch, const std::string& folder,
                 const std::string& lib, const SwiftToolchain& swift, const Job& job) {
    const Draft spare;
    makeFolders(lib);
    for (const BuiltTarget& target : build.targets) {
        job.progress({"link library", target.module});
        Words libraries;
        for (const std::string& dependency : target.dependencies) {
            if (const std::string library = cat(lib, "/", libraryFileName(swift, dependency)); isFile(library))
                libraries.push_back(library);
        }
        Words arguments = {"-module-name", target.module, "-o", libraryFileName(swift, target.module)};
        for (const std::string& object : target.objects)
            arguments.push_back(withoutScratchPath(object, scratch, spare.path()));
        append(arguments, sharedLibraryFlags(swift, target.module, libraries));
        append(arguments, build.linkFlags);
        runTool({swift.compiler, arguments, lib}, folder, "linking " + target.module, job);
    }
}

void keepProducts(const std::string& scratch, const std::string& folder, const std::string& draft,
                  const SwiftToolchain& swift, const Job& job) {
    const PackageBuild build = readPackageBuild(scratch, rootName);
    linkTargets(build, scratch, folder, draft + "/lib", swift, job);
    for (const BuiltTarget& target : build.targets) {
        if (!target.swiftModulePath.empty())
            keepSwiftModule(target, draft);
    }
    for (const std::string& path : listFolder(scratch + "/release")) {
        if (extensionOf(path) == ".resources" || extensionOf(path) == ".bundle")
            copyTree(path, cat(draft, "/resources/", nameOf(path)));
    }
    writeScratchFile(draft + "/flags", join(keepClangModules(build.clangFlags, scratch, draft), "\n"));
}

std::vector<Offer> offersIn(const std::string& entry, const std::string& folder, const SwiftToolchain& swift) {
    const Words clangFlags = linesIn(withReplaced(readFile(entry + "/flags"), entryMark, entry));
    Variant shared{.target = normalTarget(swift.target),
                   .importFlags = {"-I", entry + "/modules"},
                   .importedFiles = {entry + "/modules"},
                   .resources = listFolder(entry + "/resources")};
    append(shared.importFlags, clangFlags);
    // The package's own headers stay where they are; a change in them makes a new entry.
    if (!clangFlags.empty())
        shared.importedFiles.push_back(entry + "/name");
    std::vector<Offer> offers;
    for (const std::string& interface : listFolder(entry + "/interfaces")) {
        Variant variant = shared;
        variant.interfacePath = interface;
        variant.libraryPath = cat(entry, "/lib/", libraryFileName(swift, stemOf(interface)));
        offers.push_back({stemOf(interface), folder, {variant}});
    }
    return offers;
}

} // namespace

BuiltPackage buildPackage(const std::string& folder, const Words& wanted, const Destination& destination,
                          const Job& job) {
    const SwiftToolchain swift = findSwift(destination, job);
    const PackageDescription package = describePackage(folder, swift, job);
    BuiltPackage built = choose(folder, package, wanted);
    const std::string manifest = rootManifest(folder, package, built.products, swift);
    Key key = Key("package").add({swift.version, swift.target, swift.runtimeFolder, manifest});
    key.add(buildArguments).add(sharedLibraryFlags(swift, rootName, {}));
    Words visited;
    addSources(key, folder, swift, visited, job);

    const std::string entry = cachedEntry(key, [&](const std::string& draft) {
        job.progress({"build package", nameOf(folder)});
        const Workspace workspace(Key("scratch").add({swift.version, swift.target, folder, package.manifestHash}), job);
        keepProducts(runSwiftPM(workspace, folder, manifest, swift, job), folder, draft, swift, job);
        writeScratchFile(draft + "/name", key.name());
    });
    built.offers = offersIn(entry, folder, swift);
    return built;
}

Words inputFoldersOf(const std::string& folder, const Words& wanted, const Job& job) {
    const PackageDescription package = describePackage(folder, findSwift(job), job);
    const Words inputs = choose(folder, package, wanted).inputs;
    Words folders;
    for (const PackageTarget& target : package.targets) {
        if (holds(inputs, target.module))
            folders.push_back(target.folder);
    }
    return folders;
}

} // namespace martlet
