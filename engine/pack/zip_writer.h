#pragma once

#include "output/output.h"

namespace martlet {

/// The bytes of a zip of these files, whose names are ASCII. They depend on nothing else, which libarchive's would:
/// it writes local time. Throws Failure beyond 2 GiB or 65,535 files.
std::string zipOf(const std::vector<OutputFile>& files, const Job& job);

} // namespace martlet
