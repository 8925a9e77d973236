#pragma once

#include "model/decl.h"

namespace martlet::parse {

/// A target, in the words of `#if` and `@available`.
struct Platform {
    std::string arch;        ///< "arm64", "x86_64"
    std::string os;          ///< "macOS", "iOS", "Linux"
    std::string version;     ///< the deployment target, if any
    std::string environment; ///< "simulator", "macCatalyst" or empty
    bool isApple = false;
};

/// An empty triple is this machine's.
Platform platformOf(std::string_view triple);

/// "macOS" for "OSX", and so on.
std::string_view canonicalPlatformName(std::string_view name);

/// Whether a client that is built for the platform, in Swift 5 mode, cannot use the declaration.
bool isUnavailable(const std::vector<Availability>& availability, const Platform& platform);

} // namespace martlet::parse
