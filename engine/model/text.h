#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace martlet {

/// Joins strings with one allocation.
template <typename... Parts>
std::string cat(const Parts&... parts) {
    std::string text;
    text.reserve((std::string_view(parts).size() + ...));
    (text.append(parts), ...);
    return text;
}

inline std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ") {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            text += separator;
        text += part;
    }
    return text;
}

} // namespace martlet
