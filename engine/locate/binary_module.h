#pragma once

#include "locate/offer.h"
#include "support/job.h"

namespace martlet {

/// Has the compiler print a binary-only module's interface into the cache, and returns its path. Throws Failure.
std::string printInterface(const std::string& module, const Variant& variant, const Job& job);

} // namespace martlet
