#pragma once

// Helpers for command lines and for what commands print.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace martlet {

using Words = std::vector<std::string>;

inline void append(Words& words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
}

inline bool holds(const Words& words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// For short lists.
inline void appendNew(Words& words, const std::string& word) {
    if (!holds(words, word))
        words.push_back(word);
}

/// The parts between any of the separators, without the empty ones.
inline Words splitAt(std::string_view text, std::string_view separators) {
    Words parts;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        parts.emplace_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

inline Words linesIn(std::string_view text) {
    return splitAt(text, "\r\n");
}

inline std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

inline std::string withReplaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

} // namespace martlet
