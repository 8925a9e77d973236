#pragma once

#include "demangle/node.h"

namespace martlet::mangling {

/// The standard library's type or protocol that `S` and `code` abbreviate, or `Sc` and `code`. Null if there is none.
const Node* standardType(char code, bool isConcurrency = false);

} // namespace martlet::mangling
