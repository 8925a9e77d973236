#pragma once

// For a caller that wants exceptions after all.

#include "facade/martlet.h"

namespace martlet {

template <typename T>
T valueOf(Result<T> result) {
    if (result.value)
        return std::move(*result.value);
    if (result.errors.empty())
        throw Cancelled();
    throw Failure(std::move(result.errors));
}

} // namespace martlet
