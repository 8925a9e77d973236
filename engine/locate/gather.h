#pragma once

#include "locate/source_folder.h"
#include "project/project.h"

#include <map>
#include <variant>

namespace martlet {

/// What a project's inputs hold, before a target is chosen and imports are followed.
struct GatheredInputs {
    std::map<std::string, std::variant<Offer, SourceFolder>> modules; ///< by name
    Words inputs;                                                     ///< the names of those to bind, in order
    SearchPaths search;                                               ///< the inputs' folders, then the project's
};

/// The folder of the Swift package that the path stands for. Empty if it is something else.
std::string packageFolderOf(const std::string& path);

/// Recognises each input, unpacking zips and building packages. Throws Failure.
GatheredInputs gatherInputs(const Project& project, const Job& job);

} // namespace martlet
