#pragma once

#include "model/type.h"

#include <optional>

namespace martlet {

/// No handle can hold a span, so a copy of its elements crosses in its place.
struct SpanCopy {
    Type type;
    bool isWritable = false; ///< the copy is written back
};
std::optional<SpanCopy> spanCopyOf(const Type& type);

} // namespace martlet
