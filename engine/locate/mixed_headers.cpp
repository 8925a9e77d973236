#include "locate/mixed_headers.h"

#include "model/text.h"
#include "support/files.h"
#include "support/qt_text.h"

#include <QRegularExpression>

#include <map>

namespace martlet {
namespace {

constexpr std::string_view generatedSuffix = "-Swift.h";

Words includesIn(const SourceFolder& folder, const std::string& file) {
    static const QRegularExpression directive(R"(^\s*#\s*(?:include|import)\s*[<"]([^>"\n]+))",
                                              QRegularExpression::MultilineOption);
    Words names;
    const QString text = toQt(withoutByteOrderMark(readFile(cat(folder.path, "/", file))));
    for (const QRegularExpressionMatch& match : directive.globalMatch(text))
        names.push_back(match.captured(1).toStdString());
    return names;
}

Words allHeadersOf(const SourceFolder& folder) {
    Words headers = folder.files;
    std::erase_if(headers, [](const std::string& file) { return extensionOf(file) != ".h"; });
    return headers;
}

std::string bridgingHeaderOf(const SourceFolder& folder, const Project& project) {
    for (const auto& [module, header] : project.bridgingHeaders) {
        const std::string file = relativePath(absolutePath(withReplaced(header, "\\", "/"), folder.path), folder.path);
        if (module == folder.name && !holds(allHeadersOf(folder), file))
            throw Failure(project.file,
                          cat("the bridging header ", header, " is no header in the folder ", folder.path));
        if (module == folder.name)
            return file;
    }
    Words found = folder.files;
    std::erase_if(found, [](const std::string& file) { return !file.ends_with("Bridging-Header.h"); });
    if (found.size() > 1)
        throw Failure(folder.path, cat("this folder has the bridging headers ", join(found, " and "),
                                       R"(; name one in the project's "bridgingHeaders")"));
    return found.empty() ? "" : found[0];
}

} // namespace

Words headersAfterSwift(const SourceFolder& folder) {
    std::map<std::string, Words> includes;
    for (const std::string& header : allHeadersOf(folder))
        includes[header] = includesIn(folder, header);
    Words late;
    const auto isLate = [&](const std::string& name) {
        return name.ends_with(generatedSuffix) || std::ranges::count(late, nameOf(name), nameOf) != 0;
    };
    for (std::size_t known = SIZE_MAX; known != late.size();) {
        known = late.size();
        for (const auto& [header, names] : includes)
            if (std::ranges::any_of(names, isLate))
                appendNew(late, header);
    }
    return late;
}

MixedHeaders headersOf(const SourceFolder& folder, const Project& project) {
    MixedHeaders headers{allHeadersOf(folder), headersAfterSwift(folder)};
    std::erase_if(headers.forSwift, [&](const std::string& header) {
        return holds(headers.afterSwift, header) || header.ends_with(generatedSuffix);
    });
    const std::string bridging = bridgingHeaderOf(folder, project);
    if (bridging.empty())
        return headers;
    if (const auto map = std::ranges::find(folder.files, "module.modulemap", nameOf); map != folder.files.end())
        throw Failure(folder.path,
                      cat(folder.name, " asks for both a bridging header (", bridging, ") and an underlying module (",
                          *map, "), and Swift can use only one; remove the other"));
    if (holds(headers.afterSwift, bridging))
        throw Failure(cat(folder.path, "/", bridging),
                      "a bridging header cannot include a -Swift.h, which is made from the Swift that reads it");
    return {{bridging}};
}

Words modulesIncludedBy(const SourceFolder& folder, const Words& files) {
    Words modules;
    for (const std::string& file : files)
        for (const std::string& name : includesIn(folder, file))
            if (const std::size_t end = std::min(name.find('/'), name.find(generatedSuffix));
                end != std::string::npos && end != 0 && name[0] != '.')
                appendNew(modules, name.substr(0, end));
    std::erase(modules, folder.name);
    return modules;
}

std::string moduleMapOf(const std::string& module, const Words& headers, const Words& ofSwift) {
    const auto listed = [&](const Words& files, std::string_view indent) {
        std::string lines;
        for (const std::string& file : files)
            lines += cat(indent, "header \"", module, "/", withReplaced(withReplaced(file, "\\", "\\\\"), "\"", "\\\""),
                         "\"\n");
        return cat(lines, indent, "export *\n");
    };
    return cat("module ", module, " {\n", listed(headers, "    "),
               ofSwift.empty() ? "" : cat("    explicit module Swift {\n", listed(ofSwift, "        "), "    }\n"),
               "}\n");
}

std::string withCDeclarations(const std::string& generatedHeader) {
    static const QRegularExpression objectiveC(R"([\^@]|\b(NS[A-Z]\w+|id|Class|SEL)\b)");
    std::string declarations;
    for (const std::string& line : linesIn(generatedHeader)) {
        if (!line.starts_with("SWIFT_EXTERN "))
            continue;
        QString text = toQt(line);
        for (const auto& [from, to] :
             {std::pair{"NSInteger", "intptr_t"}, {"NSUInteger", "uintptr_t"}, {"BOOL", "bool"}})
            text.replace(QRegularExpression(QString(R"(\b%1\b)").arg(from)), to);
        if (!text.contains(objectiveC))
            declarations += text.toStdString() + '\n';
    }
    return cat(generatedHeader, "\n#if !defined(__OBJC__)\n", declarations, "#endif\n");
}

} // namespace martlet
