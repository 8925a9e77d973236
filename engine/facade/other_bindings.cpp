#include "facade/other_bindings.h"

#include "model/text.h"
#include "support/files.h"

#include <algorithm>
#include <set>

namespace martlet {
namespace {

/// The later of two databases wins, as its types do.
std::string folderWith(const Project& project, const std::string& assembly) {
    for (auto path = project.typeDatabases.rbegin(); path != project.typeDatabases.rend(); ++path)
        if (std::string folder = (isFolder(*path) ? *path : parentOf(*path)) + "/lib";
            isFile(cat(folder, "/", assembly, ".dll")))
            return folder;
    throw Failure(project.file, cat("a type database refers to the assembly '", assembly, "', but lib/", assembly,
                                    ".dll is not beside it; make that binding with `martlet build` first"));
}

} // namespace

std::vector<OutputFile> filesOfOtherBindings(const Project& project, const std::vector<ModuleSources>& modules) {
    std::set<std::string> folders;
    for (const ModuleSources& module : modules)
        for (const std::string& assembly : module.references)
            if (std::ranges::count(modules, assembly, &ModuleSources::module) == 0)
                folders.insert(folderWith(project, assembly));
    std::vector<OutputFile> files;
    std::set<std::string> names;
    for (const std::string& folder : folders)
        for (const std::string& name : filesBelow(folder))
            if (names.insert(name).second)
                files.push_back({"lib/" + name, {}, cat(folder, "/", name)});
    return files;
}

} // namespace martlet
