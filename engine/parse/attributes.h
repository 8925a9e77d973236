#pragma once

#include "parse/cursor.h"
#include "parse/header.h"

namespace martlet::parse {

/// Reads `@name`, `@Module.Name<T>` or `@name(...)`.
Attribute parseAttribute(Cursor& cursor);

/// Reads all the attributes at the cursor into Decl::attributes and Decl::availability.
void parseAttributes(Cursor& cursor, const AvailabilityMacros& macros, Decl& decl);

} // namespace martlet::parse
