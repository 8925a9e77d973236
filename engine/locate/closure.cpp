#include "locate/closure.h"

#include "locate/linkage.h"
#include "model/text.h"
#include "support/files.h"

#include <set>

namespace martlet {
namespace {

bool isSystemFolder(const std::string& folder) {
    return isFile(folder + "/libc.so.6");
}

std::string findNeeded(const std::string& name, const Words& folders) {
    for (const std::string& folder : folders) {
        if (const std::string path = cat(folder, "/", name); isFile(path) && !isSystemFolder(folder))
            return absolutePath(path);
    }
    return {};
}

} // namespace

bool isSwiftRuntimeLibrary(const std::string& path) {
    static const Words others = {"libFoundation",    "libFoundationEssentials", "libFoundationInternationalization",
                                 "libFoundationXML", "libFoundationNetworking", "lib_FoundationICU",
                                 "libdispatch",      "libBlocksRuntime"};
    constexpr std::string_view prefix = "libswift";
    const std::string name = stemOf(path);
    const char next = name.starts_with(prefix) ? name[prefix.size()] : '\0';
    return next == '_' || (next >= 'A' && next <= 'Z') || holds(others, name);
}

Words closureOf(const Words& libraries, const Words& folders) {
    Words closure;
    std::set<std::string> names;
    Words queue = libraries;
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const std::string path = queue[index];
        if (path.empty() || isSwiftRuntimeLibrary(path))
            continue;
        const std::optional<Linkage> linkage = readLinkage(path);
        if ((!linkage && extensionOf(path) != ".dylib") || !names.insert(linkage ? linkage->name : path).second)
            continue;
        closure.push_back(path);
        if (!linkage)
            continue;
        Words places = {parentOf(path)};
        append(places, linkage->searchFolders);
        append(places, folders);
        for (const std::string& needed : linkage->needed)
            queue.push_back(findNeeded(needed, places));
    }
    return closure;
}

} // namespace martlet
