#pragma once

// From cursors to the declarations of the protocol, which docs/interop.md describes.

#include "swift_types.h"

namespace martlet::c {

/// All that is C in the unit's own headers, and the types that it needs from others. `types` names
/// further ones, wherever they are declared.
std::vector<Json> cDeclarations(const Unit& unit, const SwiftTypes& swift, const Words& types, bool onlyTypes);

/// Classes, protocols and categories, and the functions and variables that have Objective-C in their types.
std::vector<Json> objectiveCDeclarations(const Unit& unit, const SwiftTypes& swift);

/// Whether a function or variable is left to `objectiveCDeclarations`.
bool hasObjectiveCType(CXCursor cursor);

} // namespace martlet::c
