#pragma once

#include "parse/lexer.h"
#include "parse/platform.h"

namespace martlet::parse {

/// Removes each `#if` and the arms that the platform does not take. Every compiler version and feature counts as
/// present, so that the result does not depend on the toolchain. Throws Failure if they do not pair up.
void applyConditions(std::vector<Token>& tokens, const Source& source, const Platform& platform);

} // namespace martlet::parse
