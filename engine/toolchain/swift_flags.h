#pragma once

// The words that every call of swiftc shares.

#include "support/words.h"
#include "toolchain/toolchain.h"

namespace martlet {

/// Compiles one optimised module in Swift 5 mode, printing only errors.
Words moduleFlags(const std::string& module);

/// Chooses the target and its SDK, for swiftc and for clang. Nothing for this machine.
Words targetFlags(const SwiftToolchain& swift);
Words clangTargetFlags(const SwiftToolchain& swift);

/// "libShop.so"
std::string libraryFileName(const SwiftToolchain& swift, const std::string& name);

/// Links the shared library `name`, wherever `-o` says. At run time it finds `libraries` beside itself.
/// It includes `targetFlags`.
Words sharedLibraryFlags(const SwiftToolchain& swift, const std::string& name, const Words& libraries);

/// Makes an undefined symbol an error.
Words noUndefinedFlags(const SwiftToolchain& swift);

/// Links all of a static archive, used or not.
Words wholeArchiveFlags(const SwiftToolchain& swift, const std::string& archive);

} // namespace martlet
