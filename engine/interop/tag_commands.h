#pragma once

#include "interop/provide.h"
#include "support/process.h"
#include "toolchain/toolchain.h"

namespace martlet {

/// The commands that build one tag.
struct TagCommands {
    const Project& project;
    const Tag& tag;
    const SwiftToolchain& swift;

    /// Where `sourceCommand` runs.
    std::string folder() const;
    /// With __SOURCES__ and __OUTPUT__ in it.
    Words sourceCommand() const;

    /// Those of its flags and its command that change what headers declare.
    Words headerFlags() const;

    /// The text of headers.h. The paths stay out of the shims, which are the same wherever the project is.
    std::string includes() const;
    /// From shims.c and headers.h to shims.o.
    Command shimCommand() const;

    std::string libraryName() const;
    /// `libraries` are paths, and `names` are as in "link".
    Command linkCommand(const Words& objects, const Words& libraries, const Words& names) const;
};

/// A symbol that a link lacks, with all that the linker says of where it is used.
struct Undefined {
    std::string symbol;
    std::string context;
};
std::vector<Undefined> undefinedIn(std::string_view printed);

} // namespace martlet
