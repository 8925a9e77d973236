#pragma once

#include "model/decl_id.h"

#include <string>
#include <vector>

namespace martlet {

/// What the check stage finds for one API, whatever the rules say.
struct Support {
    /// Why it cannot be bound. Empty if it can, given its needs.
    std::string obstacle;
    /// The APIs that must be bound for it to be: its owner, its superclass and the types in its signature.
    std::vector<DeclId> needs;
};

enum class Status : std::uint8_t { Bound, Excluded, Skipped };

struct Verdict {
    Status status = Status::Skipped;
    std::string reason; ///< empty if bound
    DeclId cause;       ///< the need that took it along; following these leads to the root cause
    int rule = -1;      ///< the index of the rule that decided it, if one did
};

/// What the rules ask of one declaration's C# name. An empty string keeps the default.
struct Renaming {
    std::string name;
    std::string csharpNamespace; ///< for a module, a top-level type, or a top-level function or variable
};

} // namespace martlet
