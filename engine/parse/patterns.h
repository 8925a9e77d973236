#pragma once

#include "model/type.h"
#include "parse/cursor.h"

namespace martlet::parse {

using PatternVariables = std::vector<std::pair<std::string_view, Type>>;

/// Reads `(a, (b, _)): (Int, (Int, Int))`, and gives each name with its type.
PatternVariables parseTuplePattern(Cursor& cursor);

} // namespace martlet::parse
