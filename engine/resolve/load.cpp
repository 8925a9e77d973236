#include "model/limits.h"
#include "resolve/resolve.h"
#include "support/files.h"

namespace martlet {

Graph loadGraph(const std::vector<InterfaceInput>& inputs, const Job& job) {
    std::vector<InterfaceText> texts;
    texts.reserve(inputs.size());
    // One byte past the limit is enough for the parser to refuse the file.
    for (const InterfaceInput& input : inputs)
        texts.push_back({input.path, readFile(input.path, limits::interfaceBytes + 1), input.role});
    return loadGraphFromText(std::move(texts), job);
}

} // namespace martlet
