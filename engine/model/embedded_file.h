#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace martlet {

/// A file compiled into the program by `martlet_embed`, in cmake/Embed.cmake.
struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

/// The text of a file that is known to be among them.
inline std::string_view embeddedText(std::span<const EmbeddedFile> files, std::string_view path) {
    return std::ranges::find(files, path, &EmbeddedFile::path)->bytes;
}

} // namespace martlet
