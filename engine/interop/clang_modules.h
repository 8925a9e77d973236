#pragma once

// What can be learnt of a module's C without starting martlet-c.

#include "project/interop_settings.h"
#include "support/words.h"

namespace martlet {

/// The words for clang among those with which swiftc imports a module.
Words clangFlagsIn(const Words& importFlags);

/// Those of a group's flags and command that change what its headers declare. Relative paths start from `folder`.
Words headerFlagsOf(const HeaderGroup& group, const std::string& folder);

/// The module map that declares a module, among those that the flags offer. Empty if there is none.
std::string findModuleMap(const std::string& module, const Words& importFlags);

/// False for the headers of a module that is all Swift: its generated header, and an umbrella with its version.
/// `headers` is a module map or a folder.
bool declaresAnything(const std::string& headers);

} // namespace martlet
