#pragma once

#include "parse/cursor.h"
#include "parse/header.h"
#include "parse/platform.h"

namespace martlet::parse {

/// Whether the cursor is at a `{` that holds accessors, as opposed to a closure or a getter's statements.
bool atAccessorBlock(Cursor cursor);

/// Reads the braces after a variable or subscript. Returns whether they hold code.
bool parseAccessors(Cursor& cursor, const AvailabilityMacros& macros, const Platform& platform, Decl& decl);

} // namespace martlet::parse
