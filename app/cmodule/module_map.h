#pragma once

#include "support/words.h"

namespace martlet::c {

struct ClangModule {
    Words headers;
    Words link;
    std::string umbrellaFolder; ///< all the headers below it belong to the module
};

/// The public headers of the named module, or else the first, and its submodules, without the one that Swift generated.
/// `path` is a module map, or a folder of headers. Throws Failure.
ClangModule readModuleMap(const std::string& path, const std::string& module);

} // namespace martlet::c
