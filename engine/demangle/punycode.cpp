#include "demangle/punycode.h"

#include "model/utf8.h"

#include <algorithm>
#include <cstdint>

namespace martlet::mangling {
namespace {

// Decoding inserts into the middle, so its time grows faster than the length.
constexpr std::size_t maxLength = 4096;

// The parameters of RFC 3492, section 5.
constexpr std::int64_t base = 36;
constexpr std::int64_t minThreshold = 1;
constexpr std::int64_t maxThreshold = 26;
constexpr std::int64_t skew = 38;
constexpr std::int64_t damp = 700;

std::int64_t adaptedBias(std::int64_t delta, std::int64_t length, bool isFirst) {
    delta /= isFirst ? damp : 2;
    delta += delta / length;
    std::int64_t bias = 0;
    for (; delta > (base - minThreshold) * maxThreshold / 2; bias += base)
        delta /= base - minThreshold;
    return bias + (base - minThreshold + 1) * delta / (delta + skew);
}

std::optional<std::int64_t> takeDelta(std::string_view& digits, std::int64_t bias) {
    constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ";
    std::int64_t delta = 0;
    std::int64_t scale = 1;
    for (std::int64_t k = base; !digits.empty() && scale < INT32_MAX; k += base) {
        const std::size_t position = alphabet.find(digits.front());
        if (position == std::string_view::npos)
            break;
        digits.remove_prefix(1);
        const auto digit = static_cast<std::int64_t>(position);
        delta += digit * scale;
        const std::int64_t threshold = std::clamp(k - bias, minThreshold, maxThreshold);
        if (digit < threshold)
            return delta;
        scale *= base - threshold;
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> decodePunycode(std::string_view encoded) {
    if (encoded.size() > maxLength || std::any_of(encoded.begin(), encoded.end(), [](char c) { return c & 0x80; }))
        return std::nullopt;
    std::u32string points;
    if (const std::size_t delimiter = encoded.rfind('_'); delimiter != std::string_view::npos) {
        points.assign(encoded.begin(), encoded.begin() + delimiter);
        encoded.remove_prefix(delimiter + 1);
    }
    std::int64_t point = 0x80;
    std::int64_t position = 0;
    for (std::int64_t bias = 72; !encoded.empty(); ++position) {
        const std::optional<std::int64_t> delta = takeDelta(encoded, bias);
        if (!delta)
            return std::nullopt;
        const auto length = static_cast<std::int64_t>(points.size()) + 1;
        bias = adaptedBias(*delta, length, position == 0);
        point += (position + *delta) / length;
        position = (position + *delta) % length;
        if (point > 0x10FFFF || (point >= 0xD880 && point < 0xE000))
            return std::nullopt;
        // ASCII that a symbol cannot hold, such as the space of a raw identifier, travels as a surrogate.
        const std::int64_t character = point >= 0xD800 && point < 0xD880 ? point - 0xD800 : point;
        points.insert(static_cast<std::size_t>(position), 1, static_cast<char32_t>(character));
    }
    std::string text;
    for (const char32_t character : points)
        appendUtf8(text, character);
    return text;
}

} // namespace martlet::mangling
