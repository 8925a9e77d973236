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

/// What Swift calls NSObject on a target.
inline std::string_view rootClassName(std::string_view target) {
    return target.find("-apple-") == std::string_view::npos ? "Foundation.NSObject" : "ObjectiveC.NSObject";
}

} // namespace martlet
