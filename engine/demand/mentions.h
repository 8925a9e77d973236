#pragma once

#include "support/job.h"
#include "support/words.h"

#include <set>

namespace martlet {

/// What Swift sources seem to use of other modules, judged by their words alone.
struct Mentions {
    /// In the signatures of public declarations, without those that the sources declare. One that follows a dot comes
    /// with the name before it.
    std::set<std::string> types;
    Words imports;
};

/// Passes over a file that cannot be read, which is the compiler's to report.
Mentions mentionsIn(const Words& sourceFiles, const Job& job);

} // namespace martlet
