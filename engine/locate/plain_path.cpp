#include "locate/plain_path.h"

#include "model/text.h"
#include "support/cache.h"

namespace martlet {

std::string plainPathTo(const std::string& folder) {
    const std::size_t last = folder.find_last_of("\"\\");
    if (last == std::string::npos)
        return folder;
    // Linking no more than that keeps a package beside the packages that it names by relative paths.
    const std::string awkward = folder.substr(0, folder.find('/', last));
    const std::string entry =
        cachedEntry(Key("link").add(awkward), [&](const std::string& draft) { makeLink(draft + "/link", awkward); });
    return cat(entry, "/link", folder.substr(awkward.size()));
}

} // namespace martlet
