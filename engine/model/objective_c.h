#pragma once

#include <cstdint>
#include <string_view>

namespace martlet {

/// How .NET holds a type of Apple's SDKs.
enum class PlatformKind : std::uint8_t {
    Object,    ///< as an `NSObject`
    Reference, ///< as an `INativeObject`: a protocol, or a class of Core Foundation's kind
    Value,     ///< as a struct or an enum with the same bytes
};

/// Apple's Foundation exports it too, from the module ObjectiveC.
inline constexpr std::string_view rootClassName = "Foundation.NSObject";

} // namespace martlet
