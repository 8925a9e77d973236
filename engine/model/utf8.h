#pragma once

#include <array>
#include <string>

namespace martlet {

inline void appendUtf8(std::string& text, char32_t point) {
    const int trailing = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[trailing] | point >> 6 * trailing);
    for (int index = trailing - 1; index >= 0; --index)
        text += static_cast<char>(0x80 | (point >> 6 * index & 0x3F));
}

} // namespace martlet
