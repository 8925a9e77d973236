#pragma once

#include "clang.h"
#include "model/diagnostic.h"

#include <map>
#include <memory>
#include <set>

namespace martlet::c {

/// What to read for one tag.
struct Request {
    std::string name;
    Words headers; ///< paths, or names for `#include <...>`
    std::string umbrellaFolder;
    Words flags;
    std::string target;
};

/// The header that stands for Apple's SDK where that is absent, and has the guesses for what it lacks.
constexpr std::string_view standInPath = "/martlet/Platform.h";

/// A tag's headers, parsed.
class Unit {
public:
    /// Throws the errors in C headers. Those in Objective-C ones become warnings, since the SDK may be missing.
    explicit Unit(const Request& request);

    bool isObjectiveC() const { return m_isObjectiveC; }
    /// All that stands at the top level, in the order of the text.
    const std::vector<CXCursor>& cursors() const { return m_cursors; }
    /// Whether it is in one of the tag's own headers, not in one that they merely use.
    bool isOwn(CXCursor cursor) const { return m_ownFiles.contains(placeOf(cursor).file); }

    /// An object-like macro, and a variable that it initializes.
    struct Probe {
        CXCursor macro;
        CXCursor variable;
    };
    std::vector<Probe> probes() const;

    /// The files that were read.
    Words inputs() const;
    std::vector<Diagnostic> warnings;

private:
    void parse();
    void findOwnFiles();
    std::vector<Diagnostic> errors() const;
    std::string probeLines() const;

    const Request& m_request;
    bool m_isObjectiveC = false;
    std::string m_main;
    std::string m_standIns;
    Index m_index;
    TranslationUnit m_unit;
    std::vector<CXCursor> m_cursors;
    std::set<CXFile> m_ownFiles;
};

/// Declarations for the classes, protocols, types and macros whose absence the unit's errors show. `guessed` keeps
/// each from being tried twice.
std::string guessMissing(CXTranslationUnit unit, std::set<std::string>& guessed);

} // namespace martlet::c
