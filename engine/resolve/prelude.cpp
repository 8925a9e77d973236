#include "resolve/prelude.h"

#include "model/embedded_file.h"
#include "model/text.h"
#include "parse/parse.h"

#include <algorithm>

namespace martlet {

std::span<const EmbeddedFile> preludeFiles();

void addPrelude(Graph& graph, const Job& job) {
    const std::span<const EmbeddedFile> files = preludeFiles();
    for (const EmbeddedFile& file : files) {
        const std::string_view name = file.path.substr(0, file.path.find('.'));
        if (std::ranges::count(graph.modules, name, &Module::name) > 0)
            continue;
        std::string text(file.bytes);
        // On Apple's systems Foundation itself declares what FoundationEssentials does elsewhere.
        if (name == "Foundation")
            text += embeddedText(files, "FoundationEssentials.swiftinterface");
        parseInterface(graph, cat("prelude/", file.path), std::move(text), ModuleRole::Prelude, job);
    }
}

} // namespace martlet
