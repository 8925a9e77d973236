#include "locate/prebuilt.h"

#include "inventory/inventory.h"
#include "locate/skim.h"
#include "locate/targets.h"
#include "model/diagnostic.h"
#include "model/text.h"
#include "support/cache.h"

namespace martlet {
namespace {

const Words libraryExtensions = {".so", ".dylib", ".tbd", ".a"};

std::string beforeFirstDot(const std::string& path) {
    const std::string name = nameOf(path);
    return name.substr(0, name.find('.'));
}

std::string ifFile(const std::string& path) {
    return isFile(path) ? path : std::string();
}

/// `base` is a path without ".swiftmodule" or ".swiftinterface".
Variant variantAt(const std::string& base) {
    Variant variant{.interfacePath = ifFile(base + ".swiftinterface"),
                    .binaryModulePath = ifFile(base + ".swiftmodule")};
    if (variant.interfacePath.empty())
        variant.interfacePath = ifFile(base + ".private.swiftinterface");
    if (!variant.interfacePath.empty())
        variant.target = skimInterface(variant.interfacePath).target;
    return variant;
}

/// A file is named by its triple or, by old compilers, by its architecture alone. Often both are there.
std::vector<Variant> variantsIn(const std::string& folder) {
    Words bases;
    for (const std::string& path : listFolder(folder)) {
        if (!beforeFirstDot(path).empty())
            appendNew(bases, beforeFirstDot(path));
    }
    const auto isTriple = [](const std::string& base) { return base.find('-') != std::string::npos; };
    std::sort(bases.begin(), bases.end(), [&](const std::string& one, const std::string& other) {
        return std::pair(!isTriple(one), one) < std::pair(!isTriple(other), other);
    });
    std::vector<Variant> variants;
    for (const std::string& base : bases) {
        Variant variant = variantAt(cat(folder, "/", base));
        if (isTriple(base) || variant.target.empty())
            variant.target = normalTarget(base);
        const auto isTwin = [&](const Variant& other) { return targetsFit(other.target, variant.target); };
        if (variant.hasModule() && std::none_of(variants.begin(), variants.end(), isTwin))
            variants.push_back(std::move(variant));
    }
    return variants;
}

void setImport(Offer& offer, const std::string& folder) {
    for (Variant& variant : offer.variants) {
        variant.importFlags = {"-I", folder};
        variant.importedFiles = {variant.interfacePath, variant.binaryModulePath};
    }
}

/// The compiler finds a module by its file's name, so an interface under another name is imported from a copy.
std::string folderWithCopy(const std::string& interface, const std::string& module) {
    return cachedEntry(Key("interface").add(module).add(hashOfContents(interface)), [&](const std::string& folder) {
        copyTree(interface, cat(folder, "/", module, ".swiftinterface"));
    });
}

Offer readInterface(const std::string& path) {
    const InterfaceHead head = skimInterface(path);
    const bool isInModule = extensionOf(parentOf(path)) == ".swiftmodule";
    const std::string module = isInModule ? parentOf(path) : path;
    Offer offer{head.module.empty() ? asModuleName(beforeFirstDot(module)) : head.module, path, {{head.target, path}}};
    setImport(offer, beforeFirstDot(module) == offer.name ? parentOf(module) : folderWithCopy(path, offer.name));
    return offer;
}

Words libraryNames(const Offer& offer) {
    Words names = {offer.name, "swift" + offer.name};
    if (const std::string& interface = offer.variants.front().interfacePath; !interface.empty())
        names.insert(names.begin(), skimInterface(interface).linkName);
    std::erase(names, "");
    return names;
}

} // namespace

bool isLibraryName(const std::string& path) {
    return holds(libraryExtensions, extensionOf(path)) || nameOf(path).find(".so.") != std::string::npos;
}

std::string moduleNameOfLibrary(const std::string& path) {
    const std::string name = beforeFirstDot(path);
    return asModuleName(name.starts_with("lib") && name.size() > 3 ? name.substr(3) : name);
}

Offer readModule(const std::string& path) {
    if (extensionOf(path) == ".swiftinterface")
        return readInterface(path);
    const std::string base = cat(parentOf(path), "/", stemOf(path));
    // A file in a .swiftmodule folder stands for its one target.
    const std::string module = extensionOf(parentOf(path)) == ".swiftmodule" ? parentOf(path) : path;
    Offer offer{asModuleName(stemOf(module)), path, isFolder(path) ? variantsIn(path) : std::vector{variantAt(base)}};
    if (module != path && !offer.variants.empty())
        offer.variants.front().target = normalTarget(stemOf(path));
    setImport(offer, parentOf(module));
    return offer;
}

Words attachLibrary(Offer& offer, const std::string& library) {
    Words others;
    for (const std::string& triple : readTargets(library)) {
        const std::string target = normalTarget(triple);
        bool isTaken = false;
        for (Variant& variant : offer.variants) {
            // Binaries and modules often disagree on the finer points of a triple.
            const bool isSameKind = architectureOf(variant.target) == architectureOf(target) &&
                                    isAppleTarget(variant.target) == isAppleTarget(target) && variant.hasModule();
            if (!isSameKind && !targetsFit(variant.target, target))
                continue;
            isTaken = true;
            if (variant.libraryPath.empty())
                variant.libraryPath = library;
            if (variant.target.find('-') == std::string::npos)
                variant.target = target;
        }
        if (!isTaken)
            others.push_back(target);
    }
    return others;
}

void addLibrary(Offer& offer, const std::string& library) {
    for (const std::string& target : attachLibrary(offer, library))
        offer.variants.push_back({.target = target, .libraryPath = library});
    if (offer.variants.empty())
        offer.variants.push_back({.libraryPath = library});
}

Offer offerOfModule(const std::string& path, const SearchPaths& search) {
    Offer offer = readModule(path);
    if (offer.variants.empty())
        throw Failure(path, "this folder holds no .swiftinterface and no .swiftmodule file");
    const std::string beside = parentOf(extensionOf(parentOf(path)) == ".swiftmodule" ? parentOf(path) : path);
    Words folders = {beside};
    if (nameOf(beside) == "Modules") // as SwiftPM lays out its products
        folders.push_back(parentOf(beside));
    append(folders, search.libraries);
    const Words names = libraryNames(offer);
    const auto lacksLibrary = [](const Variant& variant) { return variant.libraryPath.empty(); };
    for (const std::string& folder : folders) {
        for (const std::string& name : names) {
            for (const std::string& extension : libraryExtensions) {
                const std::string library = cat(folder, "/lib", name, extension);
                if (isFile(library) && std::any_of(offer.variants.begin(), offer.variants.end(), lacksLibrary))
                    attachLibrary(offer, library);
            }
        }
    }
    return offer;
}

Offer offerOfLibrary(const std::string& path, const SearchPaths& search) {
    Words folders = {parentOf(path), parentOf(path) + "/Modules", parentOf(path) + "/Headers"};
    append(folders, search.modules);
    const std::string name = moduleNameOfLibrary(path);
    std::string module = findModule(name, folders);
    if (constexpr std::string_view prefix = "swift"; module.empty() && name.starts_with(prefix))
        module = findModule(name.substr(prefix.size()), folders);
    Offer offer = module.empty() ? Offer{name} : readModule(module);
    offer.path = path;
    addLibrary(offer, path);
    return offer;
}

std::string findModule(const std::string& name, const Words& folders) {
    for (const std::string& folder : folders) {
        for (const char* extension : {".swiftmodule", ".swiftinterface"}) {
            if (std::string path = cat(folder, "/", name, extension); !stampOf(path).empty())
                return path;
        }
    }
    return {};
}

} // namespace martlet
