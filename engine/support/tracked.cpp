#include "support/tracked.h"

#include "model/text.h"

namespace martlet {
namespace {

constexpr std::string_view listName = "/inputs.txt";
/// Reading a compiler or a system library at every build would cost more than all the rest.
constexpr std::uint64_t largestHashed = 1 << 20;

std::string stateOf(const std::string& path) {
    return hashOf(isFile(path) && sizeOf(path) > largestHashed ? stampOf(path) : hashOfContents(path));
}

std::string listOf(const Words& inputs) {
    std::string list;
    for (const std::string& path : inputs)
        list += cat(stateOf(path), " ", path, "\n");
    return list;
}

} // namespace

TrackedEntry::TrackedEntry(Key key) : m_key(std::move(key)) {
    // An entry that is out of date says which files to look at, and their state leads to the next one.
    while (!(m_folder = findEntry(m_key)).empty()) {
        const std::string recorded = readFile(cat(m_folder, listName));
        Words inputs = linesIn(recorded);
        for (std::string& line : inputs)
            line.erase(0, line.find(' ') + 1);
        const std::string present = listOf(inputs);
        if (present == recorded)
            return;
        m_key.add(present);
    }
}

void TrackedEntry::publish(const Draft& draft, Words inputs) {
    std::ranges::sort(inputs);
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
    writeScratchFile(cat(draft.path(), listName), listOf(inputs));
    m_folder = draft.publish(m_key);
}

} // namespace martlet
