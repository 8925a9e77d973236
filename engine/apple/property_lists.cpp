#include "apple/property_lists.h"

#include "model/text.h"

#include <plist/plist.h>

#include <memory>

namespace martlet {
namespace {

void setText(plist_t dictionary, const char* key, std::string_view text) {
    plist_dict_set_item(dictionary, key, plist_new_string(std::string(text).c_str()));
}

void setTexts(plist_t dictionary, const char* key, const Words& texts) {
    plist_t array = plist_new_array();
    for (const std::string& text : texts)
        plist_array_append_item(array, plist_new_string(text.c_str()));
    plist_dict_set_item(dictionary, key, array);
}

/// Frees the root.
std::string printed(plist_t root) {
    char* text = nullptr;
    std::uint32_t size = 0;
    plist_to_xml(root, &text, &size);
    plist_free(root);
    const std::unique_ptr<char, void (*)(void*)> owner(text, std::free);
    return {text, size};
}

std::string_view variantOf(const ApplePlatform& platform) {
    return platform.environment == "macabi" ? "maccatalyst" : platform.environment;
}

} // namespace

std::string frameworkPropertyList(const std::string& name, const Destination& destination) {
    const ApplePlatform& platform = *destination.platform;
    // An identifier may hold only letters, digits, hyphens and dots.
    std::string identifier = "martlet.";
    for (const char letter : name)
        identifier += std::isalnum(static_cast<unsigned char>(letter)) != 0 ? letter : '-';
    plist_t root = plist_new_dict();
    setText(root, "CFBundleExecutable", name);
    setText(root, "CFBundleIdentifier", identifier);
    setText(root, "CFBundleInfoDictionaryVersion", "6.0");
    setText(root, "CFBundleName", name);
    setText(root, "CFBundlePackageType", "FMWK");
    setText(root, "CFBundleShortVersionString", "1.0");
    setTexts(root, "CFBundleSupportedPlatforms", {std::string(platform.sdk)});
    setText(root, "CFBundleVersion", "1");
    // Mac Catalyst's version is that of iOS, which neither key would mean there.
    if (platform.environment != "macabi")
        setText(root, platform.isOnMac() ? "LSMinimumSystemVersion" : "MinimumOSVersion", destination.version);
    return printed(root);
}

std::string PlatformLibrary::identifier() const {
    Words sorted = architectures;
    std::ranges::sort(sorted);
    const std::string_view variant = variantOf(*platform);
    return cat(platform->system, "-", join(sorted, "_"), variant.empty() ? "" : "-", variant);
}

std::string xcframeworkPropertyList(const std::vector<PlatformLibrary>& libraries) {
    plist_t available = plist_new_array();
    for (const PlatformLibrary& library : libraries) {
        plist_t entry = plist_new_dict();
        setText(entry, "BinaryPath", library.binary);
        setText(entry, "LibraryIdentifier", library.identifier());
        setText(entry, "LibraryPath", library.binary.substr(0, library.binary.find('/')));
        setTexts(entry, "SupportedArchitectures", library.architectures);
        setText(entry, "SupportedPlatform", library.platform->system);
        if (const std::string_view variant = variantOf(*library.platform); !variant.empty())
            setText(entry, "SupportedPlatformVariant", variant);
        plist_array_append_item(available, entry);
    }
    plist_t root = plist_new_dict();
    plist_dict_set_item(root, "AvailableLibraries", available);
    setText(root, "CFBundlePackageType", "XFWK");
    setText(root, "XCFrameworkFormatVersion", "1.0");
    return printed(root);
}

} // namespace martlet
