#include "../../resolve/graph_invariants.h"
#include "resolve/resolve.h"

#include <cstdio>
#include <cstdlib>

using namespace martlet;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string header = "// swift-module-flags: -module-name ";
    const std::string text(data, data + size);
    std::vector<InterfaceText> inputs{{"input", text.starts_with("//") ? text : header + "Shop\n" + text}};
    // Most runs replace the prelude, which takes far longer to load than the input.
    if (size % 32 != 0)
        for (const std::string name : {"Swift", "_Concurrency", "Foundation", "FoundationEssentials", "Dispatch"})
            inputs.push_back({name, header + name + (name == "Swift" ? "\npublic struct Array<Element> {}\n" : "\n"),
                              ModuleRole::Dependency});
    try {
        if (const std::string line = firstMalformed(loadGraphFromText(std::move(inputs), {})); !line.empty()) {
            std::fprintf(stderr, "malformed: %s\n", line.c_str());
            std::abort();
        }
    } catch (const Failure&) {
        // Refusing an input is an answer.
    }
    return 0;
}
