#pragma once

#include "compile/blame.h"

namespace martlet {

struct UndefinedUse {
    std::string symbol;
    SwiftPlace place;
};

/// The uses of undefined symbols that GNU ld, gold or lld reported with a line.
std::vector<UndefinedUse> undefinedUses(std::string_view printed);

} // namespace martlet
