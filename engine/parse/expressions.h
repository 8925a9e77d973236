#pragma once

// Martlet needs no expression's meaning, only where it ends.

#include "parse/cursor.h"

namespace martlet::parse {

/// Passes `<...>` if it holds only what types are made of. Otherwise it is a comparison, and the cursor stays.
bool skipGenericArguments(Cursor& cursor);

/// Reads a default argument, up to the `,` or `)` that ends it.
std::string_view takeDefaultValue(Cursor& cursor);

/// Passes a variable's initial value, a raw value or a macro's definition.
void skipInitialValue(Cursor& cursor);

} // namespace martlet::parse
