#include "pack/swift_libraries.h"

#include "locate/linkage.h"
#include "model/text.h"
#include "pack/notices.h"
#include "support/files.h"

namespace martlet {

std::set<std::string> swiftLibrariesFor(const std::vector<OutputFile>& files, const SwiftToolchain& swift) {
    Words queue;
    Words present;
    for (const OutputFile& file : files) {
        present.push_back(nameOf(file.path));
        if (!file.copyOf.empty())
            queue.push_back(file.copyOf);
    }
    std::set<std::string> names;
    for (std::size_t index = 0; index < queue.size(); ++index) {
        for (const std::string& name : readLinkage(queue[index]).value_or(Linkage()).needed) {
            const std::string path = cat(swift.runtimeFolder, "/", name);
            if (isFile(path) && !holds(present, name) && names.insert(name).second)
                queue.push_back(path);
        }
    }
    return names;
}

void addSwiftLibraries(std::vector<OutputFile>& files, const Job& job) {
    const SwiftToolchain swift = findSwift(job);
    for (const std::string& name : swiftLibrariesFor(files, swift))
        files.push_back({"lib/" + name, {}, realPath(cat(swift.runtimeFolder, "/", name))});
    OutputFile notices = runtimeNotices();
    notices.path.insert(0, "lib/");
    // Another self-contained binding's lib/ may have brought them.
    std::erase_if(files, [&](const OutputFile& file) { return file.path == notices.path; });
    files.push_back(std::move(notices));
}

} // namespace martlet
