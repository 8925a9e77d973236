#pragma once

// The names that Swift gives to Objective-C methods, by the rules of its proposal SE-0005.

#include "support/words.h"

namespace martlet::c {

struct MethodName {
    std::string base; ///< "init" for an initializer
    Words labels;     ///< empty strings where there is none
};

struct Selector {
    Words pieces;         ///< without colons
    Words parameterTypes; ///< Objective-C's names, such as "NSString"; "Block" for a block
    std::string owner;
    Words properties; ///< of the owner
    bool returnsOwner = false;
    bool isInstance = true;
    bool dropsError = false; ///< its last parameter, which `parameterTypes` lacks, becomes `throws`
};

MethodName importedName(const Selector& selector);

/// `owner` is empty unless the property has the type of its class, as `sharedManager` does.
std::string importedPropertyName(std::string_view name, const std::string& owner);

/// Reads "insert(_:at:)".
MethodName parsedName(std::string_view stated);

} // namespace martlet::c
