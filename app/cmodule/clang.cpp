#include "clang.h"

#include "support/files.h"

#include <cctype>

namespace martlet::c {
namespace {

constexpr std::size_t longestSource = 4000;

std::string_view textFrom(CXCursor cursor, const Place& place) {
    const std::string_view all = contentsOf(clang_Cursor_getTranslationUnit(cursor), place.file);
    return all.substr(std::min<std::size_t>(place.offset, all.size()));
}

/// What stands between the parenthesis that the text starts with and its partner.
std::string_view parenthesized(std::string_view text) {
    int depth = 0;
    for (std::size_t index = 0; text.starts_with('(') && index < text.size(); ++index) {
        depth += text[index] == '(' ? 1 : text[index] == ')' ? -1 : 0;
        if (depth == 0)
            return text.substr(1, index - 1);
    }
    return {};
}

std::string sourceOf(CXCursor cursor) {
    const CXSourceRange extent = clang_getCursorExtent(cursor);
    const Place start = placeOf(clang_getRangeStart(extent));
    const Place end = placeOf(clang_getRangeEnd(extent));
    if (start.file == nullptr || start.file != end.file || end.offset <= start.offset)
        return nameOf(cursor);
    std::string_view text = textFrom(cursor, start).substr(0, end.offset - start.offset);
    if (cursor.kind == CXCursor_ObjCInterfaceDecl || cursor.kind == CXCursor_ObjCProtocolDecl ||
        cursor.kind == CXCursor_ObjCCategoryDecl)
        text = text.substr(0, text.find_first_of("{\n", text.find('@')));
    else if (cursor.kind == CXCursor_FunctionDecl)
        text = text.substr(0, text.find('{'));
    text = text.substr(0, std::min(longestSource, text.find_last_not_of(" \t\r\n") + 1));
    return (cursor.kind == CXCursor_MacroDefinition ? "#define " : "") + withReplaced(text, "\r\n", "\n");
}

} // namespace

TranslationUnit parse(const Index& index, const std::string& file, Words arguments,
                      std::vector<CXUnsavedFile> inMemory) {
    append(arguments,
           {"-fblocks", "-w", "-ferror-limit=0", "-fno-spell-checking", "-resource-dir", MARTLET_CLANG_RESOURCES});
    std::vector<const char*> pointers;
    for (const std::string& argument : arguments)
        pointers.push_back(argument.c_str());
    constexpr unsigned options = CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing |
                                 CXTranslationUnit_SkipFunctionBodies | CXTranslationUnit_IncludeAttributedTypes;
    return {clang_parseTranslationUnit(index.get(), file.c_str(), pointers.data(), static_cast<int>(pointers.size()),
                                       inMemory.data(), static_cast<unsigned>(inMemory.size()), options),
            clang_disposeTranslationUnit};
}

Words includedFilesOf(CXTranslationUnit unit) {
    Words paths;
    const auto add = [](CXFile file, CXSourceLocation*, unsigned, CXClientData list) {
        static_cast<Words*>(list)->push_back(absolutePath(pathOf(file)));
    };
    clang_getInclusions(unit, add, &paths);
    return paths;
}

std::string textOf(CXString text) {
    const char* letters = clang_getCString(text);
    std::string copy = letters == nullptr ? "" : letters;
    clang_disposeString(text);
    return copy;
}

std::string nameOf(CXCursor cursor) {
    return textOf(clang_getCursorSpelling(cursor));
}

std::vector<CXCursor> childrenOf(CXCursor cursor) {
    std::vector<CXCursor> children;
    const auto add = [](CXCursor child, CXCursor, CXClientData list) {
        static_cast<std::vector<CXCursor>*>(list)->push_back(child);
        return CXChildVisit_Continue;
    };
    clang_visitChildren(cursor, add, &children);
    return children;
}

std::vector<CXCursor> parametersOf(CXCursor function) {
    std::vector<CXCursor> parameters;
    for (int index = 0; index < clang_Cursor_getNumArguments(function); ++index)
        parameters.push_back(clang_Cursor_getArgument(function, static_cast<unsigned>(index)));
    return parameters;
}

const void* identityOf(CXCursor cursor) {
    return clang_getCanonicalCursor(cursor).data[0];
}

Place placeOf(CXSourceLocation location) {
    Place place;
    clang_getExpansionLocation(location, &place.file, &place.line, &place.column, &place.offset);
    return place;
}

Place placeOf(CXCursor cursor) {
    return placeOf(clang_getCursorLocation(cursor));
}

std::string pathOf(CXFile file) {
    return textOf(clang_getFileName(file));
}

std::string_view contentsOf(CXTranslationUnit unit, CXFile file) {
    std::size_t size = 0;
    const char* bytes = file == nullptr ? nullptr : clang_getFileContents(unit, file, &size);
    return bytes == nullptr ? std::string_view() : std::string_view(bytes, size);
}

bool isWordLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

std::string_view wordAt(std::string_view text) {
    return {text.begin(), std::ranges::find_if_not(text, isWordLetter)};
}

CXType withoutSugar(CXType type) {
    while (type.kind == CXType_Elaborated || type.kind == CXType_Attributed)
        type = type.kind == CXType_Elaborated ? clang_Type_getNamedType(type) : clang_Type_getModifiedType(type);
    return type.kind == CXType_Unexposed || type.kind == CXType_Auto ? clang_getCanonicalType(type) : type;
}

std::optional<Annotation> annotationOf(CXCursor cursor, std::string_view part) {
    for (const CXCursor child : clang_Cursor_hasAttrs(cursor) != 0 ? childrenOf(cursor) : std::vector<CXCursor>()) {
        if (clang_isAttribute(child.kind) == 0)
            continue;
        const std::string_view text = textFrom(cursor, placeOf(child));
        Annotation annotation{std::string(wordAt(text))};
        for (char& letter : annotation.name)
            letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        if (annotation.name.find(part) == std::string::npos)
            continue;
        annotation.argument = parenthesized(text.substr(annotation.name.size()));
        std::erase_if(annotation.argument,
                      [](char letter) { return letter == '"' || letter == ' ' || letter == '\n'; });
        return annotation;
    }
    return std::nullopt;
}

Json declarationOf(CXCursor cursor, std::string kind, std::string name) {
    Json declaration = Json::object();
    declaration.addText("kind", std::move(kind));
    declaration.addText("name", std::move(name));
    declaration.addText("source", sourceOf(cursor));
    declaration.addText("comment", textOf(clang_Cursor_getBriefCommentText(cursor)));
    return declaration;
}

} // namespace martlet::c
