#pragma once

#include "support/job.h"

#include <string>
#include <vector>

namespace martlet {

struct OutputFile {
    std::string path; ///< relative to the output folder
    std::string text;
    std::string copyOf; ///< if not empty, the file whose bytes it has instead of `text`
    std::string linkTo; ///< if not empty, it is a symbolic link with this text
};

/// A folder's files, and its links that stay within it, with paths relative to it.
std::vector<OutputFile> copiesOf(const std::string& folder);

/// Lists the files that Martlet wrote in an output folder.
inline constexpr std::string_view outputManifestName = ".martlet-files";

/// Makes these the files that Martlet has in `folder`: all of them or, on failure or cancellation, none.
/// It leaves unchanged files and other people's alone, and waits for another build of the folder. Throws Failure.
void writeOutput(const std::string& folder, const std::vector<OutputFile>& files, const Job& job);
/// Likewise, but those of earlier calls stay, as a NuGet feed's must. They have a list of their own.
void addPackages(const std::string& folder, const std::vector<OutputFile>& files, const Job& job);

} // namespace martlet
