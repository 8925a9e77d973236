#include "locate/bundles.h"

#include "locate/prebuilt.h"
#include "locate/skim.h"
#include "locate/targets.h"
#include "model/diagnostic.h"
#include "model/text.h"
#include "support/files.h"

#include <plist/plist.h>

#include <memory>

namespace martlet {
namespace {

constexpr std::uint64_t largestPropertyList = 256 * 1024;
constexpr std::size_t longestLink = 256;

/// One entry of an xcframework's AvailableLibraries.
struct DeclaredSlice {
    std::string path; ///< relative to the xcframework
    Words targets;
};

std::string textOf(plist_t node) {
    const char* text = plist_get_string_ptr(node, nullptr);
    return text == nullptr ? "" : text;
}

std::vector<plist_t> itemsOf(plist_t array) {
    std::vector<plist_t> items;
    for (std::uint32_t index = 0; index < plist_array_get_size(array); ++index)
        items.push_back(plist_array_get_item(array, index));
    return items;
}

DeclaredSlice declaredSlice(plist_t library) {
    const auto field = [&](const char* key) { return textOf(plist_dict_get_item(library, key)); };
    const std::string variant = field("SupportedPlatformVariant");
    const std::string platform =
        cat("-apple-", field("SupportedPlatform"), "-", variant == "maccatalyst" ? "macabi" : variant);
    DeclaredSlice slice{cat(field("LibraryIdentifier"), "/", field("LibraryPath"))};
    for (plist_t architecture : itemsOf(plist_dict_get_item(library, "SupportedArchitectures")))
        slice.targets.push_back(normalTarget(textOf(architecture) + platform));
    return slice;
}

std::vector<DeclaredSlice> declaredSlices(const std::string& path) {
    if (sizeOf(path) > largestPropertyList)
        throw Failure(path, "it is larger than 256 KiB, the limit for an xcframework's property list");
    const std::string text = readFile(path);
    const std::string_view bytes = withoutByteOrderMark(text);
    const auto size = static_cast<std::uint32_t>(bytes.size());
    plist_t root = nullptr;
    // plist_from_memory does the same, but its parameters differ between versions.
    if (plist_is_binary(bytes.data(), size) != 0)
        plist_from_bin(bytes.data(), size, &root);
    else
        plist_from_xml(bytes.data(), size, &root);
    const std::unique_ptr<void, decltype(&plist_free)> owner(root, plist_free);
    if (root == nullptr)
        throw Failure(path, "it is not a property list, or it is cut off");
    std::vector<DeclaredSlice> slices;
    for (plist_t library : itemsOf(plist_dict_get_item(root, "AvailableLibraries"))) {
        slices.push_back(declaredSlice(library));
        if (!staysInside(slices.back().path))
            throw Failure(path, cat("the slice '", slices.back().path, "' lies outside the xcframework"));
    }
    if (slices.empty())
        throw Failure(path, "it lists no AvailableLibraries");
    return slices;
}

/// A copy from Git without its large files has a note in each binary's place.
bool holdsCode(const std::string& path) {
    constexpr std::string_view note = "version https://git-lfs";
    return sizeOf(path) != 0 && readFile(path, note.size()) != note;
}

/// A Mac framework keeps its contents in Versions/A, behind links. A zip may have turned those into copies, or into
/// small files that hold the link's text, or dropped them.
std::string contentsOf(const std::string& framework) {
    const std::string current = framework + "/Versions/Current";
    if (isFolder(current))
        return current;
    if (isFile(current)) {
        const Words link = linesIn(readFile(current, longestLink));
        if (link.size() == 1 && staysInside(link[0]) && isFolder(cat(framework, "/Versions/", link[0])))
            return cat(framework, "/Versions/", link[0]);
    }
    const Words versions = listFolder(framework + "/Versions");
    const auto newest = std::find_if(versions.rbegin(), versions.rend(), isFolder);
    return newest == versions.rend() ? framework : *newest;
}

/// The module of this name in the folders, or else the first of any name.
Offer moduleIn(const Words& folders, const std::string& name) {
    if (const std::string path = findModule(name, folders); !path.empty())
        return readModule(path);
    for (const std::string& folder : folders) {
        for (const std::string& path : listFolder(folder)) {
            if (extensionOf(path) == ".swiftmodule" && !nameOf(path).starts_with('.'))
                return readModule(path);
        }
    }
    return {name};
}

/// The module map of the headers in a framework or beside a library, or else their folder, or nothing.
std::string headersIn(const std::string& contents) {
    for (const char* map : {"/Modules/module.modulemap", "/Headers/module.modulemap"})
        if (isFile(contents + map))
            return contents + map;
    return isFolder(contents + "/Headers") ? contents + "/Headers" : "";
}

Offer readFramework(const std::string& path) {
    const std::string contents = contentsOf(path);
    Offer offer = moduleIn({contents + "/Modules"}, asModuleName(stemOf(path)));
    const std::string binary = cat(contents, "/", stemOf(path));
    const Words candidates = {binary, binary + ".tbd", cat(contents, "/", offer.name)};
    if (const auto found = std::find_if(candidates.begin(), candidates.end(), holdsCode); found != candidates.end())
        addLibrary(offer, *found);
    // A copy that has lost its binary still has its headers to show.
    if (offer.variants.empty() && !headersIn(contents).empty())
        offer.variants.emplace_back();
    for (Variant& variant : offer.variants) {
        variant.importFlags = {"-F", parentOf(path)};
        variant.headers = headersIn(contents);
    }
    return offer;
}

Offer readBareLibrary(const std::string& path) {
    Offer offer = moduleIn({parentOf(path), parentOf(path) + "/Headers"}, moduleNameOfLibrary(path));
    if (holdsCode(path))
        addLibrary(offer, path);
    const std::string headers = headersIn(parentOf(path));
    if (offer.variants.empty() && !headers.empty())
        offer.variants.emplace_back();
    for (Variant& variant : offer.variants) {
        variant.headers = headers;
        if (!headers.empty())
            append(variant.importFlags, {"-I", parentOf(path) + "/Headers"});
    }
    return offer;
}

Offer readXcframework(const std::string& path) {
    Offer offer{asModuleName(stemOf(path))};
    for (const DeclaredSlice& slice : declaredSlices(path + "/Info.plist")) {
        const std::string inside = cat(path, "/", slice.path);
        const Offer found = extensionOf(inside) == ".framework" ? readFramework(inside) : readBareLibrary(inside);
        for (const std::string& target : slice.targets) {
            const Variant* variant = pickVariant(found, target);
            if (variant == nullptr)
                variant = pickVariant(found, architectureOf(target));
            offer.variants.push_back(variant == nullptr ? Variant() : *variant);
            offer.variants.back().target = target;
            if (offer.variants.back().hasModule())
                offer.name = found.name;
        }
    }
    return offer;
}

} // namespace

bool isBundleName(const std::string& path) {
    return extensionOf(path) == ".framework" || extensionOf(path) == ".xcframework";
}

Offer offerOfBundle(const std::string& path) {
    Offer offer = extensionOf(path) == ".framework" ? readFramework(path) : readXcframework(path);
    offer.path = path;
    const auto isThere = [](const Variant& variant) { return variant.hasModule() || !variant.libraryPath.empty(); };
    if (std::any_of(offer.variants.begin(), offer.variants.end(), isThere))
        return offer;
    // A copy of an Objective-C bundle that has lost its binaries still has its slices to show.
    const Words files = filesBelow(path);
    const auto isHeader = [](const std::string& file) {
        return extensionOf(file) == ".h" || extensionOf(file) == ".modulemap";
    };
    if (std::none_of(files.begin(), files.end(), isHeader))
        throw Failure(path, "this bundle holds neither a binary nor a Swift module");
    if (offer.variants.empty())
        offer.variants.emplace_back();
    return offer;
}

} // namespace martlet
