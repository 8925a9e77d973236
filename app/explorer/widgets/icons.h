#pragma once

// Icons are drawn when they are needed, so they follow the theme and are sharp at any scale.

#include <string_view>

class QIcon;

namespace martlet::explorer {

/// One of resources/icons, by its name without the ending.
QIcon iconNamed(std::string_view name);
/// For an API's kind, or for "folder", "file", "symbol", "error", "warning" or "note".
QIcon iconOfKind(std::string_view kind);

} // namespace martlet::explorer
