#pragma once

#include <string>
#include <vector>

namespace martlet {

/// One entry of "headers": C declarations under a tag.
struct HeaderGroup {
    std::string tag;
    std::vector<std::string> headers; ///< paths, or names to look for as `#include <...>` does
    std::vector<std::string> sources;
    std::vector<std::string> command; ///< compiles one source; runs in the project file's folder
    std::vector<std::string> flags;   ///< for reading the headers, and for compiling without a command
    std::vector<std::string> link;    ///< libraries, or other tags

    bool operator==(const HeaderGroup&) const = default;
};

/// One entry of "interop": a program called martlet-<name>.
struct InteropModule {
    std::string name;
    std::string settings; ///< a JSON object that only the module reads; empty for none
    int timeout = 0;      ///< in seconds; 0 for the default

    bool operator==(const InteropModule&) const = default;
};

} // namespace martlet
