#pragma once

#include "support/words.h"

namespace martlet {

/// Whether the file is one of the libraries that come with Swift and that every Swift program may share.
bool isSwiftRuntimeLibrary(const std::string& path);

/// The shared ones among the libraries, and all that those need, apart from Swift's runtime and the system's.
/// What they need is looked for beside them, on their run paths, and in `folders`.
Words closureOf(const Words& libraries, const Words& folders);

} // namespace martlet
