#pragma once

// The Info.plist files of the bundles that Martlet writes.

#include "support/words.h"
#include "toolchain/apple.h"

namespace martlet {

std::string frameworkPropertyList(const std::string& name, const Destination& destination);

/// What an xcframework has for one platform.
struct PlatformLibrary {
    const ApplePlatform* platform = nullptr;
    Words architectures;
    std::string binary; ///< "Shop.framework/Shop" or "libShop.dylib"

    /// Its folder, as Xcode names it: "ios-arm64_x86_64-simulator".
    std::string identifier() const;
};
std::string xcframeworkPropertyList(const std::vector<PlatformLibrary>& libraries);

} // namespace martlet
