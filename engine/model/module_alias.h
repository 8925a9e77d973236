#pragma once

// Where a declaration hides a module, interfaces and wrappers alike call the module by an alias.

#include <string>
#include <string_view>

namespace martlet {

inline constexpr std::string_view moduleAliasPrefix = "Module___";

inline std::string moduleAlias(std::string_view module) {
    return std::string(moduleAliasPrefix).append(module);
}

/// "Swift" for "Module___Swift".
inline std::string_view withoutModuleAlias(std::string_view name) {
    const bool isAlias = name.size() > moduleAliasPrefix.size() && name.starts_with(moduleAliasPrefix);
    return name.substr(isAlias ? moduleAliasPrefix.size() : 0);
}

} // namespace martlet
