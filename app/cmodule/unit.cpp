#include "unit.h"

#include "model/embedded_file.h"
#include "model/text.h"
#include "support/files.h"

#include <span>

namespace martlet {
std::span<const EmbeddedFile> standInHeaders();
} // namespace martlet

namespace martlet::c {
namespace {

constexpr std::string_view mainPath = "/martlet/headers.h";
constexpr std::string_view probePrefix = "__martlet_probe_";
/// An error can hide the next, so each round of guessing finds more.
constexpr int guessingRounds = 12;
constexpr std::size_t mostErrors = 10;

bool looksLikeObjectiveC(const std::string& header) {
    const auto startsIt = [](const std::string& line) {
        return holds({"@interface", "@protocol", "@class", "@import", "#import"},
                     line.substr(0, line.find_first_of(" \t<\"")));
    };
    return isFile(header) && std::ranges::any_of(linesIn(withoutByteOrderMark(readFile(header))), startsIt);
}

/// Whether the macro's body can stand in an initializer without harming the lines after it.
bool isExpression(CXTranslationUnit unit, CXCursor macro) {
    CXToken* tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(unit, clang_getCursorExtent(macro), &tokens, &count);
    int depth = 0;
    bool isPlain = count > 1;
    for (unsigned index = 1; index < count; ++index) {
        const std::string token = textOf(clang_getTokenSpelling(unit, tokens[index]));
        depth += token == "(" || token == "[" ? 1 : token == ")" || token == "]" ? -1 : 0;
        isPlain = isPlain && depth >= 0 && (token != "," || depth > 0) &&
                  !holds({"{", "}", ";", "@", "_Pragma", "__attribute__", "__LINE__", "__FILE__", "__DATE__",
                          "__TIME__", "__TIMESTAMP__", "__COUNTER__"},
                         token);
    }
    clang_disposeTokens(unit, tokens, count);
    return isPlain && depth == 0;
}

/// A header's neighbour is part of the same library, unless both merely lie in the system's folder.
bool bringsOwnHeader(CXTranslationUnit unit, CXCursor directive) {
    const Place place = placeOf(directive);
    const std::string_view line = contentsOf(unit, place.file).substr(place.offset);
    const std::size_t bracket = line.find_first_of("\"<\n");
    if (bracket != std::string_view::npos && line[bracket] == '"')
        return true;
    const std::string folder = parentOf(pathOf(place.file));
    return pathOf(clang_getIncludedFile(directive)).starts_with(folder + '/') &&
           (clang_Location_isInSystemHeader(clang_getCursorLocation(directive)) == 0 ||
            nameOf(directive).starts_with(martlet::nameOf(folder) + '/'));
}

} // namespace

Unit::Unit(const Request& request)
    : m_request(request), m_standIns(standInHeaders()[0].bytes), m_index(clang_createIndex(0, 0), clang_disposeIndex),
      m_unit(nullptr, clang_disposeTranslationUnit) {
    m_isObjectiveC = request.target.find("-apple-") != std::string::npos ||
                     std::ranges::any_of(request.headers, looksLikeObjectiveC);
    for (const std::string& header : request.headers) {
        if (header.find_first_of("\">\n") != std::string::npos)
            throw Failure(header, "C cannot include a header whose path holds a quote or a '>'");
        // An import also keeps a header that has no guard from being read twice.
        m_main += header.starts_with('/') ? cat("#import \"", header, "\"\n") : cat("#import <", header, ">\n");
    }
    parse();
    std::set<std::string> guessed;
    for (int round = 0; m_isObjectiveC && round < guessingRounds; ++round) {
        const std::string guesses = guessMissing(m_unit.get(), guessed);
        if (guesses.empty())
            break;
        m_standIns += guesses;
        parse();
    }
    warnings = errors();
    if (!warnings.empty() && (!m_isObjectiveC || warnings[0].file.empty()))
        throw Failure(warnings);
    for (Diagnostic& warning : warnings)
        warning.severity = Severity::Warning;
    if (const std::string lines = probeLines(); !lines.empty()) {
        m_main += lines;
        parse();
    }
}

void Unit::parse() {
    Words arguments{"-x", m_isObjectiveC ? "objective-c" : "c"};
    if (!m_request.target.empty())
        append(arguments, {"-target", m_request.target});
    const bool isApple = m_request.target.find("-apple-") != std::string::npos;
    if (isApple && !holds(m_request.flags, "-isysroot"))
        arguments.emplace_back("-nostdlibinc");
    if (m_isObjectiveC)
        append(arguments, {"-fobjc-arc", "-fobjc-runtime=macosx-11", "-include", std::string(standInPath)});
    append(arguments, m_request.flags);
    m_unit = c::parse(m_index, std::string(mainPath), arguments,
                      {{mainPath.data(), m_main.c_str(), m_main.size()},
                       {standInPath.data(), m_standIns.c_str(), m_standIns.size()}});
    if (!m_unit)
        throw Failure({}, cat("clang could not read the headers of ", m_request.name, " with ", join(arguments, " ")));
    m_cursors = childrenOf(clang_getTranslationUnitCursor(m_unit.get()));
    findOwnFiles();
}

void Unit::findOwnFiles() {
    CXFile main = clang_getFile(m_unit.get(), mainPath.data());
    const std::string umbrella = realPath(m_request.umbrellaFolder) + '/';
    std::vector<CXCursor> directives = m_cursors;
    std::erase_if(directives, [](CXCursor cursor) {
        return cursor.kind != CXCursor_InclusionDirective || clang_getIncludedFile(cursor) == nullptr ||
               nameOf(cursor).ends_with("-Swift.h");
    });
    const auto follow = [&](bool takesAll) {
        for (std::size_t known = SIZE_MAX; known != m_ownFiles.size();) {
            known = m_ownFiles.size();
            const std::set<CXFile> includers = m_ownFiles;
            for (const CXCursor directive : directives) {
                CXFile includer = placeOf(directive).file;
                CXFile included = clang_getIncludedFile(directive);
                if (includer == main ||
                    (includers.contains(includer) &&
                     (takesAll || bringsOwnHeader(m_unit.get(), directive) ||
                      (!m_request.umbrellaFolder.empty() && realPath(pathOf(included)).starts_with(umbrella)))))
                    m_ownFiles.insert(included);
            }
            takesAll = false;
        }
    };
    m_ownFiles.clear();
    follow(false);
    // A header that only includes others, as that of a system library does, stands for them.
    const auto isOwnContent = [&](CXCursor cursor) {
        return isOwn(cursor) && (clang_isDeclaration(cursor.kind) != 0 ||
                                 (cursor.kind == CXCursor_MacroDefinition && isExpression(m_unit.get(), cursor)));
    };
    if (m_request.umbrellaFolder.empty() && std::ranges::none_of(m_cursors, isOwnContent))
        follow(true);
}

std::vector<Diagnostic> Unit::errors() const {
    std::vector<Diagnostic> found;
    for (unsigned index = 0; index < clang_getNumDiagnostics(m_unit.get()) && found.size() < mostErrors; ++index) {
        const std::unique_ptr<void, void (*)(CXDiagnostic)> error(clang_getDiagnostic(m_unit.get(), index),
                                                                  clang_disposeDiagnostic);
        if (clang_getDiagnosticSeverity(error.get()) < CXDiagnostic_Error)
            continue;
        const Place place = placeOf(clang_getDiagnosticLocation(error.get()));
        const std::string message = textOf(clang_getDiagnosticSpelling(error.get()));
        const std::string path = pathOf(place.file);
        const bool isAboutImport = message.ends_with("file not found") || message.starts_with("use of '@import'");
        if (path.empty() || (path == mainPath && (isAboutImport || !m_isObjectiveC)))
            found.insert(found.begin(), {Severity::Error, cat("the headers of ", m_request.name, ": ", message)});
        else if (!m_isObjectiveC || (!isAboutImport && m_ownFiles.contains(place.file)))
            found.push_back({Severity::Error, message, path, place.line, place.column});
    }
    return found;
}

std::string Unit::probeLines() const {
    std::string lines;
    std::set<std::string> seen;
    for (const CXCursor cursor : m_cursors) {
        if (cursor.kind != CXCursor_MacroDefinition || !isOwn(cursor) || clang_Cursor_isMacroFunctionLike(cursor) != 0)
            continue;
        const std::string name = nameOf(cursor);
        if (!name.starts_with('_') && isExpression(m_unit.get(), cursor) && seen.insert(name).second)
            lines += cat("static const __typeof__((", name, ")) ", probePrefix, name, " = ", name, ";\n");
    }
    return lines;
}

std::vector<Unit::Probe> Unit::probes() const {
    std::map<std::string, CXCursor> macros;
    std::vector<Probe> all;
    for (const CXCursor cursor : m_cursors) {
        if (cursor.kind == CXCursor_MacroDefinition && isOwn(cursor))
            macros.insert_or_assign(cat(probePrefix, nameOf(cursor)), cursor);
        else if (cursor.kind == CXCursor_VarDecl && clang_isInvalidDeclaration(cursor) == 0)
            if (const auto macro = macros.find(nameOf(cursor)); macro != macros.end())
                all.push_back({macro->second, cursor});
    }
    return all;
}

Words Unit::inputs() const {
    Words paths = includedFilesOf(m_unit.get());
    std::erase_if(paths, [](const std::string& path) { return path == mainPath || path == standInPath; });
    return paths;
}

} // namespace martlet::c
