#pragma once

#include "locate/offer.h"

namespace martlet {

/// One spelling for each target, with no version: "arm64-apple-macosx13.0" is "arm64-apple-macos".
std::string normalTarget(std::string_view triple);
/// "13.0" for "arm64-apple-macosx13.0" and for "macos13.0". Empty if it has none.
std::string versionOf(std::string_view target);
/// This machine's.
const std::string& hostTarget();
std::string architectureOf(std::string_view triple);
bool isAppleTarget(std::string_view triple);
/// Whether code for one can be linked with code for the other. An unknown target fits all.
bool targetsFit(std::string_view one, std::string_view other);

/// The variant for `target`, or null. Given none, the most useful: this machine's, else one with an interface and a
/// binary, for an iPhone if possible.
const Variant* pickVariant(const Offer& offer, const std::string& target);

} // namespace martlet
