#pragma once

#include "support/words.h"

namespace martlet {

/// The files after the first colon of a dependency file, as compilers and linkers write one.
inline Words prerequisitesIn(std::string_view text) {
    Words files(1);
    const std::size_t colon = std::min(text.find(": "), text.find(":\\"));
    for (std::size_t index = colon + 1; colon != std::string_view::npos && index < text.size(); ++index) {
        const char letter = text[index];
        const char next = index + 1 < text.size() ? text[index + 1] : '\0';
        if (letter == '\n')
            break;
        if ((letter == '\\' && (next == ' ' || next == '#')) || (letter == '$' && next == '$'))
            files.back() += text[++index];
        else if (letter == ' ' || (letter == '\\' && next == '\n' && ++index != 0))
            files.emplace_back();
        else
            files.back() += letter;
    }
    std::erase(files, "");
    return files;
}

} // namespace martlet
