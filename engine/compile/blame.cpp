#include "compile/blame.h"

#include "model/text.h"
#include "toolchain/messages.h"

#include <charconv>

namespace martlet {
namespace {

constexpr std::size_t mostUnexplained = 20;

std::string_view lineOf(std::string_view text, std::uint32_t number) {
    for (; number > 1 && text.find('\n') != std::string_view::npos; --number)
        text.remove_prefix(text.find('\n') + 1);
    return text.substr(0, text.find('\n'));
}

} // namespace

Blame::Blame(const std::vector<ModuleSources>& modules) {
    for (const ModuleSources& module : modules) {
        for (const SourceFile& file : module.csharp)
            m_files.emplace(file.path, &file);
        for (const SwiftUnit& unit : module.swift) {
            for (const SourceFile& file : unit.files)
                m_files.emplace(file.path, &file);
        }
    }
}

/// Tools may put their working folder before the path that they were given.
const SourceFile* Blame::fileAt(const std::string& path) const {
    for (std::string_view rest = path;; rest.remove_prefix(rest.find('/') + 1)) {
        if (const auto found = m_files.find(rest); found != m_files.end())
            return found->second;
        if (rest.find('/') == std::string_view::npos)
            return nullptr;
    }
}

DeclId Blame::apiAt(const std::string& path, std::uint32_t line) const {
    const SourceFile* file = fileAt(path);
    if (file == nullptr)
        return {};
    const Origin* narrowest = nullptr;
    const auto height = [](const Origin& origin) { return origin.lastLine - origin.firstLine; };
    for (const Origin& origin : file->origins) {
        const bool holdsLine = origin.firstLine <= line && line <= origin.lastLine;
        if (holdsLine && (narrowest == nullptr || height(origin) < height(*narrowest)))
            narrowest = &origin;
    }
    return narrowest == nullptr ? DeclId() : narrowest->api;
}

bool Blame::addCompilerFailure(std::string_view tool, const std::string& subject, const Outcome& outcome) {
    const std::vector<Diagnostic> messages = compilerMessages(outcome);
    bool isAccountedFor = false;
    bool isExplained = true;
    for (auto error = messages.begin(); error != messages.end(); ++error) {
        if (error->severity != Severity::Error)
            continue;
        DeclId api = apiAt(error->file, error->line);
        // An error in a library's inlined code, or with no place, may have a note that points into ours.
        for (auto note = error + 1; !api && note != messages.end() && note->severity == Severity::Note; ++note)
            api = fileAt(error->file) == nullptr ? apiAt(note->file, note->line) : DeclId();
        if (api) {
            reject(api, cat(tool, " rejected its generated code: ", error->message));
        } else if (!error->file.empty() && m_unexplained.size() < mostUnexplained) {
            const SourceFile* file = fileAt(error->file);
            // The file has not been written, so its line is shown.
            m_unexplained.push_back(
                {Severity::Error,
                 cat(error->message, file == nullptr ? "" : cat("\n", lineOf(file->text, error->line))), error->file,
                 error->line, error->column});
        }
        isAccountedFor = isAccountedFor || api || !error->file.empty();
        isExplained = isExplained && (api || error->file.empty());
    }
    if (isAccountedFor || traceCrash(tool, outcome))
        return isExplained;
    addUnexplained({Severity::Error, cat(tool, " failed on ", subject, ":\n", lastWordsOf(outcome))});
    return false;
}

/// A crashing Swift compiler lists what it was doing, from the outside in: "4. While type-checking 'f' (at ...)".
bool Blame::traceCrash(std::string_view tool, const Outcome& outcome) {
    DeclId innermost;
    for (const std::string& line : linesIn(outcome.err)) {
        const SwiftPlace place =
            line.find("Program arguments") == std::string::npos ? swiftPlaceIn(line) : SwiftPlace();
        if (const DeclId api = apiAt(place.path, place.line))
            innermost = api;
    }
    if (innermost)
        reject(innermost, cat(tool, " crashed on its generated code"));
    return static_cast<bool>(innermost);
}

void Blame::reject(DeclId api, std::string message) {
    m_rejections.emplace(api, std::move(message));
}

void Blame::addUnexplained(Diagnostic error) {
    if (m_unexplained.size() < mostUnexplained)
        m_unexplained.push_back(std::move(error));
}

std::vector<Rejection> Blame::rejections() const {
    if (m_rejections.empty() && !m_unexplained.empty())
        throw Failure(m_unexplained);
    std::vector<Rejection> all;
    for (const auto& [api, message] : m_rejections)
        all.push_back({api, message});
    return all;
}

SwiftPlace swiftPlaceIn(std::string_view text) {
    constexpr std::string_view ending = ".swift:";
    const std::size_t end = text.rfind(ending);
    const std::size_t start = end == std::string_view::npos ? end : text.rfind("swift/", end);
    if (start == std::string_view::npos)
        return {};
    SwiftPlace place{std::string(text.substr(start, end + ending.size() - 1 - start))};
    std::from_chars(text.data() + end + ending.size(), text.data() + text.size(), place.line);
    return place;
}

} // namespace martlet
