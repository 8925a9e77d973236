#pragma once

#include "model/module_alias.h"
#include "model/type.h"
#include "parse/cursor.h"

namespace martlet::parse {

/// Reads a type with its specifiers and attributes. A bare `A & B` is an Existential.
Type parseType(Cursor& cursor);

/// As parseType, with a `...` after it.
Type parseParameterType(Cursor& cursor);

/// Reads `async`, `throws`, `throws(E)` and `rethrows`, if they are there.
void parseEffects(Cursor& cursor, bool& isAsync, bool& throws, std::vector<Type>& thrown);

} // namespace martlet::parse
