#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace martlet::mangling {

/// Decodes Swift's variant of RFC 3492 to UTF-8: the delimiter is `_`, and `A` to `J` replace the digits.
std::optional<std::string> decodePunycode(std::string_view encoded);

} // namespace martlet::mangling
