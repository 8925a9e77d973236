#include "module_map.h"

#include "clang.h"
#include "model/diagnostic.h"
#include "model/text.h"
#include "support/files.h"

namespace martlet::c {
namespace {

constexpr std::size_t largestModuleMap = 1 << 20;

/// Words, punctuation, and strings with their opening quote.
Words tokensOf(std::string_view text) {
    Words tokens;
    const auto skipPast = [&](std::string_view end) {
        const std::size_t found = text.find(end, 2);
        text.remove_prefix(found == std::string_view::npos ? text.size() : found + end.size());
    };
    while (!text.empty()) {
        if (text.starts_with("//") || text.starts_with("/*")) {
            skipPast(text[1] == '/' ? "\n" : "*/");
        } else if (text[0] == '"') {
            std::string& token = tokens.emplace_back("\"");
            std::size_t index = 1;
            for (; index < text.size() && text[index] != '"'; ++index)
                token += text[text[index] == '\\' && index + 1 < text.size() ? ++index : index];
            text.remove_prefix(std::min(index + 1, text.size()));
        } else {
            const std::size_t length = std::max<std::size_t>(1, wordAt(text).size());
            if (static_cast<unsigned char>(text[0]) > ' ')
                tokens.emplace_back(text.substr(0, length));
            text.remove_prefix(length);
        }
    }
    return tokens;
}

void addFolder(ClangModule& module, const std::string& folder) {
    module.umbrellaFolder = folder;
    for (const std::string& file : filesBelow(folder))
        if (extensionOf(file) == ".h")
            appendNew(module.headers, cat(folder, "/", file));
}

/// The brace that closes the first block after `start`, or the end.
std::size_t endOfBlock(const Words& tokens, std::size_t start) {
    for (int depth = 0; start < tokens.size(); ++start) {
        depth += tokens[start] == "{" ? 1 : tokens[start] == "}" ? -1 : 0;
        if (tokens[start] == "}" && depth <= 0)
            break;
    }
    return start;
}

/// The tokens of the module's declaration, from its name on.
std::optional<Words> bodyOf(const Words& tokens, const std::string& name) {
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        if (tokens[index - 1] != "module")
            continue;
        const std::size_t end = endOfBlock(tokens, index);
        if (end < tokens.size() && (tokens[index] == name || tokens[index] == '"' + name))
            return Words(&tokens[index], &tokens[end]);
        index = end;
    }
    return std::nullopt;
}

ClangModule readDeclaration(const std::string& path, const std::string& name) {
    const Words tokens = tokensOf(withoutByteOrderMark(readFile(path, largestModuleMap)));
    std::optional<Words> body = bodyOf(tokens, name);
    // A tag need not be named like its module.
    if (const auto first = std::ranges::find(tokens, "module"); !body && tokens.end() - first > 1)
        body = bodyOf(tokens, first[1]);
    if (!body)
        throw Failure(path, "this module map declares no module, or it is cut off");
    const std::string folder = parentOf(path);
    const bool isFramework = martlet::nameOf(folder) == "Modules";
    const std::string base = isFramework ? parentOf(folder) + "/Headers" : folder;
    ClangModule module;
    Words excluded;
    for (std::size_t index = 2; index < body->size(); ++index) {
        // Importing a framework does not bring these, which hold what is private.
        if (isFramework && (*body)[index] == "explicit")
            index = endOfBlock(*body, index);
        if (index >= body->size() || !(*body)[index].starts_with('"'))
            continue;
        const std::string text = (*body)[index].substr(1);
        const std::string& keyword = (*body)[index - 1];
        const std::string& qualifier = (*body)[index - 2];
        if (keyword == "link")
            module.link.push_back(text);
        else if (keyword == "umbrella")
            addFolder(module, isFolder(absolutePath(text, base)) ? absolutePath(text, base) : base);
        else if (keyword == "header")
            appendNew(holds({"exclude", "private", "textual"}, qualifier) ? excluded : module.headers,
                      absolutePath(text, base));
        if (keyword == "header" && qualifier == "umbrella")
            module.umbrellaFolder = parentOf(absolutePath(text, base));
    }
    std::erase_if(module.headers, [&](const std::string& header) {
        return holds(excluded, header) || (isFramework && !isFile(header));
    });
    return module;
}

} // namespace

ClangModule readModuleMap(const std::string& path, const std::string& module) {
    ClangModule found;
    if (const std::string umbrella = cat(path, "/", module, ".h"); isFile(umbrella))
        found = {{umbrella}, {}, path};
    else if (isFolder(path))
        addFolder(found, path);
    else
        found = readDeclaration(path, module);
    std::erase_if(found.headers, [](const std::string& header) { return header.ends_with("-Swift.h"); });
    return found;
}

} // namespace martlet::c
