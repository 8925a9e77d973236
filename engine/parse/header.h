#pragma once

#include "model/graph.h"
#include "parse/source.h"

namespace martlet::parse {

/// What `-define-availability` names: "MyLib 1.0" stands for "macOS 13, iOS 16".
using AvailabilityMacros = std::unordered_map<std::string, std::vector<Availability>>;

/// Fills in what the comments at the top of an interface say. Throws Failure if the text is no interface.
AvailabilityMacros readHeader(const Source& source, Module& module);

} // namespace martlet::parse
