#include "facade/other_bindings.h"

#include "model/text.h"
#include "support/files.h"
#include "typedb/typedb.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace martlet {
namespace {

/// The later of two databases wins, as its types do.
std::string folderWith(const Project& project, const std::string& assembly, const std::string& subfolder) {
    for (auto path = project.typeDatabases.rbegin(); path != project.typeDatabases.rend(); ++path)
        if (std::string folder = (isFolder(*path) ? *path : parentOf(*path)) + "/lib";
            isFile(cat(folder, "/", subfolder, assembly, ".dll")))
            return folder;
    throw Failure(project.file, cat("a type database refers to the assembly '", assembly, "', but lib/", subfolder,
                                    assembly, ".dll is not beside it; make that binding with `martlet build` first"));
}

} // namespace

std::vector<std::string> typeDatabasesFor(const Project& project, const ApplePlatform* platform) {
    std::vector<std::string> paths = project.typeDatabases;
    if (!platform)
        return paths;
    std::erase_if(paths, [&](const std::string& path) {
        return platformOfAssembly(path) && platformOfAssembly(path)->dotnet != platform->dotnet;
    });
    if (std::ranges::none_of(paths, platformOfAssembly))
        if (const std::string installed = findPlatformAssembly(*platform); !installed.empty())
            paths.insert(paths.begin(), installed);
    return paths;
}

std::vector<OutputFile> filesOfOtherBindings(const Project& project, const std::vector<ModuleSources>& modules,
                                             const std::vector<ModuleSources>& parts, const ApplePlatform* platform) {
    const std::string subfolder = platform ? platform->targetFramework() + "/" : "";
    std::set<std::string> folders;
    for (const ModuleSources& module : modules)
        for (const std::string& assembly : module.references)
            if (std::ranges::count(modules, assembly, &ModuleSources::module) == 0 &&
                std::ranges::count(parts, assembly, &ModuleSources::module) == 0)
                folders.insert(folderWith(project, assembly, subfolder));
    std::vector<OutputFile> files;
    std::set<std::string> names;
    for (const std::string& folder : folders) {
        for (OutputFile& file : copiesOf(folder)) {
            // Each platform is compiled by itself, with its own assemblies at the top.
            if (file.path.starts_with(subfolder))
                file.path.erase(0, subfolder.size());
            else if (file.path.starts_with("net10.0-"))
                continue;
            file.path.insert(0, "lib/");
            if (names.insert(file.path).second)
                files.push_back(std::move(file));
        }
    }
    return files;
}

std::vector<OutputFile> referenceAssemblies(const Project& project, const ApplePlatform* platform) {
    // The copy's name goes into a project file. The compiler goes by the name inside it.
    const auto isSpecial = [](unsigned char letter) {
        return letter < 128 && std::isalnum(letter) == 0 && letter != '.';
    };
    std::vector<OutputFile> files;
    for (const std::string& path : typeDatabasesFor(project, platform)) {
        if (!isAssembly(path))
            continue;
        std::string name = stemOf(path);
        std::ranges::replace_if(name, isSpecial, '_');
        const OutputFile copy{cat("ref/", name, ".dll"), {}, path};
        std::erase_if(files, [&](const OutputFile& earlier) { return earlier.path == copy.path; });
        files.push_back(copy);
    }
    return files;
}

} // namespace martlet
