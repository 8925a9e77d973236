#include "parse/platform.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace martlet::parse {
namespace {

#ifdef __aarch64__
#define MARTLET_HOST_ARCH "arm64"
#else
#define MARTLET_HOST_ARCH "x86_64"
#endif
#if defined(__APPLE__)
constexpr std::string_view hostTriple = MARTLET_HOST_ARCH "-apple-macos";
#elif defined(_WIN32)
constexpr std::string_view hostTriple = MARTLET_HOST_ARCH "-unknown-windows-msvc";
#else
constexpr std::string_view hostTriple = MARTLET_HOST_ARCH "-unknown-linux-gnu";
#endif

/// The newest language version that `-swift-version 5` stands for.
constexpr std::string_view languageVersion = "5.10";

std::array<int, 3> numbersOf(std::string_view version) {
    std::array<int, 3> numbers{};
    for (int& number : numbers) {
        std::from_chars(version.data(), version.data() + version.size(), number);
        version.remove_prefix(std::min(version.find('.'), version.size() - 1) + 1);
    }
    return numbers;
}

bool rulesOut(const Availability& availability, std::string_view version) {
    return availability.isUnavailable ||
           (!availability.obsoleted.empty() && numbersOf(availability.obsoleted) <= numbersOf(version));
}

} // namespace

Platform platformOf(std::string_view triple) {
    if (triple.empty())
        triple = hostTriple;
    Platform platform;
    platform.arch = triple.substr(0, triple.find('-'));
    if (platform.arch == "aarch64" || platform.arch == "arm64e")
        platform.arch = "arm64";
    else if (platform.arch.starts_with("armv"))
        platform.arch = "arm";
    else if (platform.arch == "i686")
        platform.arch = "i386";

    static constexpr std::array<std::pair<std::string_view, std::string_view>, 13> systems{{{"-macosx", "macOS"},
                                                                                            {"-macos", "macOS"},
                                                                                            {"-ios", "iOS"},
                                                                                            {"-tvos", "tvOS"},
                                                                                            {"-watchos", "watchOS"},
                                                                                            {"-xros", "visionOS"},
                                                                                            {"-visionos", "visionOS"},
                                                                                            {"-android", "Android"},
                                                                                            {"-linux", "Linux"},
                                                                                            {"-windows", "Windows"},
                                                                                            {"-wasi", "WASI"},
                                                                                            {"-freebsd", "FreeBSD"},
                                                                                            {"-openbsd", "OpenBSD"}}};
    for (const auto& [word, os] : systems) {
        if (const std::size_t start = triple.find(word); start != std::string_view::npos) {
            const std::string_view rest = triple.substr(start + word.size());
            platform.os = os;
            platform.version = rest.substr(0, rest.find('-'));
            break;
        }
    }
    platform.environment = triple.ends_with("-simulator") ? "simulator"
                           : triple.ends_with("-macabi")  ? "macCatalyst"
                                                          : "";
    platform.isApple = triple.find("-apple-") != std::string_view::npos;
    return platform;
}

std::string_view canonicalPlatformName(std::string_view name) {
    return name == "OSX" ? "macOS" : name == "xrOS" ? "visionOS" : name == "UIKitForMac" ? "macCatalyst" : name;
}

bool isUnavailable(const std::vector<Availability>& availability, const Platform& platform) {
    // Mac Catalyst and visionOS follow iOS where they are not named themselves.
    std::string_view name = platform.environment == "macCatalyst" ? platform.environment : platform.os;
    std::string_view version = platform.version;
    if ((name == "macCatalyst" || name == "visionOS") &&
        std::ranges::count(availability, name, &Availability::platform) == 0) {
        version = name == "visionOS" ? "17.0" : version;
        name = "iOS";
    }
    return std::ranges::any_of(availability, [&](const Availability& entry) {
        if (entry.platform == "swift")
            return rulesOut(entry, languageVersion);
        if (entry.platform == "*" || (entry.platform == "anyAppleOS" && platform.isApple))
            return entry.isUnavailable;
        return entry.platform == name && rulesOut(entry, version);
    });
}

} // namespace martlet::parse
