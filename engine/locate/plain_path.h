#pragma once

#include <string>

namespace martlet {

/// The same folder by a path without `"` or `\`, which SwiftPM writes into its own files unescaped.
/// If the path has either, this leads through a link in the cache.
std::string plainPathTo(const std::string& folder);

} // namespace martlet
