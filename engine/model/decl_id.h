#pragma once

#include <compare>
#include <cstdint>

namespace martlet {

/// A declaration's place in the Graph. Later stages keep their tables in vectors with the same index.
struct DeclId {
    static constexpr std::uint32_t none = UINT32_MAX;
    std::uint32_t index = none;

    explicit operator bool() const { return index != none; }
    auto operator<=>(const DeclId&) const = default;
};

} // namespace martlet
