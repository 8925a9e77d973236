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

std::vector<OutputFile> referenceAssemblies(const Project& project) {
    // The copy's name goes into a project file. The compiler goes by the name inside it.
    const auto isSpecial = [](unsigned char letter) {
        return letter < 128 && std::isalnum(letter) == 0 && letter != '.';
    };
    std::vector<OutputFile> files;
    for (const std::string& path : project.typeDatabases) {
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
