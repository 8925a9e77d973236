#include "compile/runtime.h"

#include "model/embedded_file.h"
#include "model/text.h"

namespace martlet {

std::span<const EmbeddedFile> runtimeSources();

namespace {

std::vector<SourceFile> filesOf(std::string_view language, const std::string& name) {
    std::vector<SourceFile> files;
    for (const auto& [path, text] : runtimeSources()) {
        if (path.starts_with(language))
            files.push_back({cat(language, name, "/", path.substr(language.size())), std::string(text)});
    }
    return files;
}

} // namespace

const std::vector<SourceFile>& swiftRuntimeFiles() {
    static const std::vector<SourceFile> files = filesOf("swift/", swiftRuntimeName);
    return files;
}

const std::vector<SourceFile>& csharpRuntimeFiles() {
    static const std::vector<SourceFile> files = filesOf("csharp/", csharpRuntimeName);
    return files;
}

} // namespace martlet
