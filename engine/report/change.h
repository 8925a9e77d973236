#pragma once

#include "model/decl_id.h"

#include <string>

namespace martlet {

/// One API's difference between two versions of a library.
struct Change {
    enum class Kind : std::uint8_t { Added, Removed, Changed };
    Kind kind = Kind::Changed;
    std::string id; ///< in the newer version, if it is there
    DeclId older;   ///< each in its own graph; none where the API is absent
    DeclId newer;
    std::string olderSwift;
    std::string newerSwift;
    std::string olderCSharp; ///< empty unless it is bound
    std::string newerCSharp;
    std::string availability; ///< how its deprecation or its platforms changed; empty if they did not
    std::string breakage;     ///< why C# written for the older version may no longer compile; empty if it will
};

} // namespace martlet
