#pragma once

#include "convert/identifiers.h"
#include "model/decl.h"

namespace martlet {

/// The native library with a module's shims.
inline std::string shimLibraryOf(const std::string& module) {
    return module + "MartletC";
}

/// The entry point for a C function or variable. The id holds the tag, so no two tags share one.
inline std::string shimNameOf(const Decl& decl) {
    return "martlet_" + hashedName("c_" + decl.name, decl.id);
}

} // namespace martlet
