#include "support/process_tree.h"

#include "support/files.h"
#include "support/words.h"

#include <fstream>
#include <map>
#include <unistd.h>

namespace martlet {
namespace {

std::uint64_t pageSize() {
    return static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
}

/// The fields of /proc/ID/stat that follow the program's name, which may hold anything. None if the process has ended.
Words statusOf(const std::string& folder) {
    std::string line;
    std::getline(std::ifstream(folder + "/stat"), line, '\0');
    return splitAt(line.substr(line.rfind(')') + 1), " ");
}

} // namespace

std::vector<ProcessUse> processTree(const std::set<pid_t>& roots) {
    constexpr std::size_t parentField = 1;
    constexpr std::size_t groupField = 2;
    constexpr std::size_t sessionField = 3;
    constexpr std::size_t residentPagesField = 21;
    std::vector<ProcessUse> tree;
    std::multimap<pid_t, ProcessUse> byParent;
    for (const std::string& folder : listFolder("/proc")) {
        const pid_t id = std::atoi(nameOf(folder).c_str());
        const Words status = id == 0 ? Words() : statusOf(folder);
        if (status.size() <= residentPagesField)
            continue;
        const ProcessUse use{id, std::stoi(status[groupField]), std::stoi(status[sessionField]),
                             std::stoull(status[residentPagesField]) * pageSize()};
        if (roots.contains(id) || roots.contains(use.session))
            tree.push_back(use);
        else
            byParent.emplace(std::stoi(status[parentField]), use);
    }
    for (std::size_t index = 0; index < tree.size(); ++index) {
        const auto [first, last] = byParent.equal_range(tree[index].id);
        std::for_each(first, last, [&](const auto& child) { tree.push_back(child.second); });
    }
    return tree;
}

std::uint64_t physicalMemory() {
    return static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * pageSize();
}

} // namespace martlet
