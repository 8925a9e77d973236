#pragma once

#include <span>
#include <string_view>

namespace martlet {

/// A file compiled into the program by `martlet_embed`, in cmake/Embed.cmake.
struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

} // namespace martlet
