#include "inventory/stub_faults.h"

#include "model/text.h"

#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/YAMLTraits.h>

#include <algorithm>

namespace martlet {
namespace {

namespace yaml = llvm::yaml;

constexpr int maxNesting = 100;

bool isTooDeep(std::string_view stub) {
    int brackets = 0;
    int dashes = 0;
    for (const char c : stub) {
        brackets = std::max(0, brackets + int(c == '[' || c == '{') - int(c == ']' || c == '}'));
        dashes = c == '-' || c == '?' ? dashes + 1 : c == ' ' ? dashes : 0;
        if (brackets + dashes > maxNesting)
            return true;
    }
    return false;
}

std::string syntaxError(std::string_view stub) {
    std::string error;
    const auto record = [](const llvm::SMDiagnostic& diagnostic, void* target) {
        *static_cast<std::string*>(target) =
            cat("line ", std::to_string(diagnostic.getLineNo()), ": ", diagnostic.getMessage());
    };
    yaml::Input input(stub, nullptr, record, &error);
    int documents = 0;
    for (; input.setCurrentDocument() && error.empty(); input.nextDocument())
        ++documents;
    return error.empty() && documents == 0 ? "the stub describes nothing" : error;
}

bool listsAnEmptyName(yaml::Node* node, bool isListed) {
    bool isFound = false;
    // The parser is lazy, and a collection must be walked to its end.
    if (auto* mapping = llvm::dyn_cast_or_null<yaml::MappingNode>(node)) {
        for (yaml::KeyValueNode& entry : *mapping)
            isFound |= listsAnEmptyName(entry.getValue(), false);
    } else if (auto* sequence = llvm::dyn_cast_or_null<yaml::SequenceNode>(node)) {
        for (yaml::Node& item : *sequence)
            isFound |= listsAnEmptyName(&item, true);
    } else if (isListed) {
        const auto* scalar = llvm::dyn_cast<yaml::ScalarNode>(node);
        llvm::SmallString<0> storage;
        isFound = !scalar || scalar->getValue(storage).empty();
    }
    return isFound;
}

} // namespace

std::string faultOfStub(std::string_view stub) {
    if (isTooDeep(stub))
        return cat("the stub is nested deeper than the limit of ", std::to_string(maxNesting));
    // The newer stubs are JSON, whose syntax LLVM checks properly. They are YAML too.
    if (std::string error = stub.starts_with('{') ? "" : syntaxError(stub); !error.empty())
        return error;
    llvm::SourceMgr sources;
    sources.setDiagHandler([](const llvm::SMDiagnostic&, void*) {});
    yaml::Stream stream(stub, sources);
    for (yaml::Document& document : stream)
        if (listsAnEmptyName(document.getRoot(), false))
            return "the stub lists an empty name";
    return {};
}

} // namespace martlet
