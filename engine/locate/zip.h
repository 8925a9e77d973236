#pragma once

#include "support/job.h"

#include <string>

namespace martlet {

/// Unpacks a zip into the cache and returns that folder. Links become small files, so nothing leads out of it.
/// Throws Failure for an entry that would lie outside it, and beyond 4 GiB or 200,000 entries.
std::string unpackZip(const std::string& path, const Job& job);

} // namespace martlet
