#pragma once

// What can be learnt from Swift text without parsing it.

#include "support/words.h"

namespace martlet {

/// The modules that the text imports, under any `#if`.
Words importsIn(std::string_view text);

/// The start of a .swiftinterface. What it does not say is empty.
struct InterfaceHead {
    std::string module;
    std::string target;
    std::string linkName;
    Words imports;
    std::string version; ///< of the oldest system that it runs on
};
InterfaceHead skimInterface(const std::string& path);

/// The name with "_" for whatever a module's name cannot hold.
std::string asModuleName(std::string name);

} // namespace martlet
