#pragma once

#include "support/files.h"
#include "support/process.h"
#include "toolchain/toolchain.h"

namespace martlet {

/// The clang that comes with Swift, which reads headers as Swift does, or else the one on PATH.
inline std::string cCompilerOf(const SwiftToolchain& swift) {
    for (const std::string& compiler : {parentOf(realPath(swift.compiler)) + "/clang", findProgram("clang")})
        if (isFile(compiler))
            return compiler;
    throw Failure({}, "there is no clang beside swiftc or on PATH, and C needs one");
}

} // namespace martlet
