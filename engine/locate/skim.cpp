#include "locate/skim.h"

#include "locate/targets.h"
#include "model/module_alias.h"
#include "support/files.h"

#include <set>

namespace martlet {
namespace {

/// The compiler prints the imports first.
constexpr std::size_t headSize = 65536;

bool isNameByte(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 || byte == '_' || std::isalnum(code) != 0;
}

std::string importedBy(std::string_view statement) {
    static const Words modifiers = {"public", "package", "internal", "fileprivate", "private"};
    static const Words kinds = {"struct", "class", "enum", "protocol", "typealias", "func", "var", "let"};
    const Words words = splitAt(statement, " \t`");
    auto word = std::find_if(words.begin(), words.end(), [](const std::string& each) {
        return !each.starts_with('@') && !each.starts_with("/*") && !holds(modifiers, each);
    });
    if (word == words.end() || *word != "import" || ++word == words.end())
        return {};
    if (holds(kinds, *word) && ++word == words.end())
        return {};
    return {word->begin(), std::find_if_not(word->begin(), word->end(), isNameByte)};
}

std::string valueOf(const Words& flags, std::string_view flag) {
    const auto found = std::find(flags.begin(), flags.end(), flag);
    return found == flags.end() || found + 1 == flags.end() ? std::string() : found[1];
}

} // namespace

Words importsIn(std::string_view text) {
    std::set<std::string> modules;
    for (const std::string& statement : splitAt(withoutByteOrderMark(text), "\r\n;")) {
        if (statement.find("import") != std::string::npos)
            modules.insert(importedBy(statement));
    }
    modules.erase("");
    return {modules.begin(), modules.end()};
}

InterfaceHead skimInterface(const std::string& path) {
    const std::string text = readFile(path, headSize);
    const std::size_t start = std::min(text.find("// swift-module-flags:"), text.size());
    const Words flags = splitAt(text.substr(start, text.find('\n', start) - start), " \r");
    InterfaceHead head{asModuleName(valueOf(flags, "-module-name")), normalTarget(valueOf(flags, "-target")),
                       nameOf(valueOf(flags, "-module-link-name")), importsIn(text),
                       versionOf(valueOf(flags, "-target"))};
    for (std::string& module : head.imports)
        module = std::string(withoutModuleAlias(module));
    return head;
}

std::string asModuleName(std::string name) {
    std::replace_if(name.begin(), name.end(), [](char byte) { return !isNameByte(byte); }, '_');
    if (!name.empty() && std::isdigit(static_cast<unsigned char>(name[0])) != 0)
        name.insert(0, "_");
    return name;
}

} // namespace martlet
