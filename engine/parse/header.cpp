#include "parse/header.h"

#include "model/limits.h"
#include "model/text.h"
#include "parse/platform.h"

#include <algorithm>

namespace martlet::parse {
namespace {

/// Splits at any of the separators, except between double quotes.
std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> words(1);
    bool isQuoted = false;
    for (const char c : text) {
        if (c == '"')
            isQuoted = !isQuoted;
        else if (isQuoted || separators.find(c) == std::string_view::npos)
            words.back() += c;
        else if (!words.back().empty())
            words.emplace_back();
    }
    if (words.back().empty())
        words.pop_back();
    return words;
}

void defineAvailability(std::string_view definition, AvailabilityMacros& macros) {
    const std::size_t colon = definition.find(':');
    const std::vector<std::string> words = split(definition.substr(colon + 1), " ,");
    std::vector<Availability>& entries = macros[join(split(definition.substr(0, colon), " "), " ")];
    for (std::size_t index = 0; index + 1 < words.size() && entries.size() < limits::listLength; index += 2)
        entries.push_back({std::string(canonicalPlatformName(words[index])), words[index + 1]});
}

void readFlags(std::string_view line, Module& module, AvailabilityMacros& macros) {
    const std::vector<std::string> words = split(line, " \t");
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& flag = words[index];
        module.hasLibraryEvolution |= flag == "-enable-library-evolution";
        if (index + 1 == words.size())
            break;
        if (flag == "-module-name")
            module.name = words[index + 1];
        else if (flag == "-module-abi-name")
            module.abiName = words[index + 1];
        else if (flag == "-target")
            module.target = words[index + 1];
        else if (flag == "-define-availability")
            defineAvailability(words[index + 1], macros);
    }
}

/// The name goes into paths and commands.
bool isModuleName(std::string_view name) {
    return std::ranges::all_of(name, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; });
}

} // namespace

AvailabilityMacros readHeader(const Source& source, Module& module) {
    constexpr std::string_view versionKey = "// swift-interface-format-version: ";
    const std::string_view text = source.text();
    AvailabilityMacros macros;
    std::size_t start = text.find_first_not_of(" \t\n");
    while (start != std::string_view::npos && text.substr(start).starts_with("//")) {
        const std::size_t end = text.find('\n', start);
        const std::string_view line = text.substr(start, end - start);
        if (line.starts_with(versionKey) && !line.substr(versionKey.size()).starts_with("1."))
            source.fail(start, "this version of the interface format is not known; Martlet reads version 1");
        if (line.starts_with("// swift-module-flags"))
            readFlags(line, module, macros);
        start = text.find_first_not_of(" \t\n", end);
    }
    if (module.name.empty())
        source.fail(0, text.empty() ? "this is not a Swift interface: the file is empty"
                                    : "this is not a Swift interface: it does not start with a "
                                      "'// swift-module-flags:' comment that has '-module-name'");
    if (!isModuleName(module.name))
        source.fail(0, cat("'", module.name, "' cannot be the name of a module"));
    if (module.abiName.empty())
        module.abiName = module.name;
    return macros;
}

} // namespace martlet::parse
