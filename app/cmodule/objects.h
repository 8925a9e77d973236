#pragma once

#include "support/job.h"
#include "json/message.h"

namespace martlet::c {

/// Answers a compile request: runs the command for each source, side by side, and finds what each one read.
/// Throws the compiler's errors.
Json compileObjects(const Json& request, const Job& job);

} // namespace martlet::c
