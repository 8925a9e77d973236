#pragma once

// Folders in which Swift and C use each other. All the Swift is compiled first, since it needs only C's headers, and
// it leaves the headers that C needs. So the order also serves modules that use each other.

#include "locate/locate.h"
#include "locate/source_folder.h"

namespace martlet {

bool holdsC(const SourceFolder& folder);

/// The modules whose headers the folder's Swift sees through its own, and which must therefore come before it.
Words modulesInHeadersOf(const SourceFolder& folder);

class MixedBuild {
public:
    MixedBuild(const Project& project, const Job& job) : m_project(project), m_job(job) {}

    /// Writes the module map and compiles the Swift. The result can be imported; its library is only an object yet.
    Variant compileSwift(const SourceFolder& folder, const Dependencies& dependencies);

    /// Compiles the C, links, and writes the public module maps. Then the modules in `inputs` are the finished ones.
    void finish(Inputs& inputs);

private:
    struct Part {
        SourceFolder folder;
        Dependencies dependencies;
        std::string entry; ///< with its compiled Swift
        bool isStarted = false;
        std::string finished; ///< the entry with its library
    };

    void finish(Part& part, Inputs& inputs);

    const Project& m_project;
    const Job& m_job;
    std::vector<Part> m_parts;
};

} // namespace martlet
