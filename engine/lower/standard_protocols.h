#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace martlet {

/// A standard protocol that the runtime's proxy meets.
struct ProxyConformance {
    std::string_view protocol;
    std::string_view path;       ///< in a proxy's tag; empty if every proxy meets it
    std::string_view associated; ///< its associated type, which is the first leaf below that
    /// Whether any object that implements the interface of a protocol that refines this one meets it.
    bool followsFromInterface = false;
};

/// The paths match ProxyTag and StandardProtocols in the runtime.
inline constexpr std::array proxyConformances{
    ProxyConformance{"Swift.AnyObject", "", "", true},
    ProxyConformance{"Swift.Equatable", "", "", true},
    ProxyConformance{"Swift.Hashable", "", "", true},
    ProxyConformance{"Swift.CustomStringConvertible", "", "", true},
    ProxyConformance{"Swift.CustomDebugStringConvertible", "", "", true},
    ProxyConformance{"Swift.Comparable", "70"},
    ProxyConformance{"Swift.Error", "71", "", true},
    ProxyConformance{"Swift.Encodable", "72"},
    ProxyConformance{"Swift.Decodable", "73"},
    ProxyConformance{"Swift.Identifiable", "740", "ID"},
    ProxyConformance{"Swift.RawRepresentable", "741", "RawValue"},
    ProxyConformance{"Swift.Sequence", "742", "Element"},
};

inline const ProxyConformance* findProxyConformance(std::string_view protocol) {
    const auto* found = std::ranges::find(proxyConformances, protocol, &ProxyConformance::protocol);
    return found == proxyConformances.end() ? nullptr : found;
}

} // namespace martlet
