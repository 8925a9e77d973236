#include "interop/clang_modules.h"

#include "model/text.h"
#include "support/files.h"
#include "support/qt_text.h"

#include <QRegularExpression>

namespace martlet {
namespace {

constexpr std::size_t longestSkimmed = 1 << 20;

QString withoutComments(const std::string& path) {
    static const QRegularExpression comments(R"(//[^\n]*|/\*.*?\*/)", QRegularExpression::DotMatchesEverythingOption);
    return toQt(readFile(path, longestSkimmed)).remove(comments);
}

Words headerFlagsIn(const Words& command, const std::string& folder) {
    static const Words pathOptions{"-I", "-F", "-isystem", "-iquote", "-idirafter", "-isysroot", "-include"};
    static const Words otherStarts = splitAt("-D -U -std= -ansi -fpack-struct -fshort- -funsigned- -fsigned- "
                                             "-fms-extensions -mms-bitfields -march= -mavx -msse -pthread",
                                             " ");
    Words flags;
    for (std::size_t index = 0; index < command.size(); ++index) {
        const std::string& word = command[index];
        const auto startsWord = [&](const std::string& start) { return word.starts_with(start); };
        const auto valueAfter = [&](std::size_t length) {
            return word.size() > length || index + 1 == command.size() ? word.substr(length) : command[++index];
        };
        if (const auto option = std::ranges::find_if(pathOptions, startsWord); option != pathOptions.end()) {
            const std::string value = valueAfter(option->size());
            const std::string path = absolutePath(value, folder);
            append(flags, {*option, *option == "-include" && !isFile(path) ? value : path});
        } else if (word == "-D" || word == "-U") {
            flags.push_back(word + valueAfter(word.size()));
        } else if (std::ranges::any_of(otherStarts, startsWord)) {
            flags.push_back(word);
        }
    }
    return flags;
}

} // namespace

Words clangFlagsIn(const Words& importFlags) {
    Words flags = importFlags;
    std::erase(flags, "-Xcc");
    std::ranges::replace(flags, std::string("-sdk"), std::string("-isysroot"));
    return headerFlagsIn(flags, {});
}

Words headerFlagsOf(const HeaderGroup& group, const std::string& folder) {
    Words words = group.flags;
    append(words, group.command);
    return headerFlagsIn(words, folder);
}

std::string findModuleMap(const std::string& module, const Words& importFlags) {
    constexpr std::string_view option = "-fmodule-map-file=";
    Words maps;
    for (const std::string& flag : importFlags)
        if (flag.starts_with(option))
            maps.push_back(flag.substr(option.size()));
    const Words flags = clangFlagsIn(importFlags);
    for (std::size_t index = 1; index < flags.size(); ++index)
        if (flags[index - 1] == "-I")
            append(maps, {flags[index] + "/module.modulemap", cat(flags[index], "/", module, "/module.modulemap")});
    for (const std::string& map : maps)
        if (isFile(map) && withoutComments(map).contains(QRegularExpression(
                               R"(\bmodule\s+"?)" + QRegularExpression::escape(toQt(module)) + R"(["\s{\[])")))
            return map;
    return {};
}

bool declaresAnything(const std::string& headers) {
    static const QRegularExpression boilerplate(R"([^;\n]*Version(Number|String\[\]);|@import[^;]*;)");
    static const QRegularExpression declaration(
        R"([;{]|@interface|@protocol|#\s*define\s+(?!FOUNDATION_EXPORT)\w+[ \t]+\S)");
    const std::string folder = isFolder(headers)                        ? headers
                               : nameOf(parentOf(headers)) == "Modules" ? parentOf(parentOf(headers)) + "/Headers"
                                                                        : parentOf(headers);
    return std::ranges::any_of(filesBelow(folder), [&](const std::string& file) {
        const std::string path = cat(folder, "/", file);
        return extensionOf(file) == ".h" && !file.ends_with("-Swift.h") && isFile(path) &&
               withoutComments(path).remove(boilerplate).contains(declaration);
    });
}

} // namespace martlet
