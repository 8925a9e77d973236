#include "model/limits.h"
#include "resolve/resolve.h"
#include "support/files.h"

#include <QByteArray>

namespace martlet {

Graph loadGraph(const std::vector<InterfaceInput>& inputs, const Job& job) {
    std::vector<InterfaceText> texts;
    texts.reserve(inputs.size());
    for (const InterfaceInput& input : inputs) {
        // One byte past the limit is enough for the parser to refuse the file.
        std::string text = input.hasFile ? readFile(input.path, limits::interfaceBytes + 1) : "";
        if (text.size() <= limits::interfaceBytes && !QByteArrayView(text).isValidUtf8())
            throw Failure(input.path, "this is not a Swift interface: it is not UTF-8 text");
        text += input.more;
        texts.push_back({input.path, std::move(text), input.role});
    }
    return loadGraphFromText(std::move(texts), job);
}

} // namespace martlet
