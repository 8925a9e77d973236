#pragma once

#include "compile/compile.h"
#include "support/process.h"

#include <map>

namespace martlet {

/// Traces what the tools said of generated code to the APIs that caused it.
class Blame {
public:
    explicit Blame(const std::vector<ModuleSources>& modules);

    /// The API whose code holds the line. None if no origin does.
    DeclId apiAt(const std::string& path, std::uint32_t line) const;

    /// `tool` is "the Swift compiler" or the like; `subject` names what it was working on. True if APIs explain every
    /// error that has a place.
    bool addCompilerFailure(std::string_view tool, const std::string& subject, const Outcome& outcome);
    void reject(DeclId api, std::string message);
    void addUnexplained(Diagnostic error);

    /// Throws the errors that no API explains, unless there are rejections, from which those may merely follow.
    std::vector<Rejection> rejections() const;

private:
    const SourceFile* fileAt(const std::string& path) const;
    bool traceCrash(std::string_view tool, const Outcome& outcome);

    std::map<std::string_view, const SourceFile*> m_files;
    std::map<DeclId, std::string> m_rejections;
    std::vector<Diagnostic> m_unexplained;
};

/// The last "swift/Shop/Cart.swift:12" in a line that a tool printed.
struct SwiftPlace {
    std::string path;
    std::uint32_t line = 0; ///< 0 if there is none
};
SwiftPlace swiftPlaceIn(std::string_view text);

} // namespace martlet
