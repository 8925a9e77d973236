#include "apple/xcframeworks.h"

#include "apple/merge.h"
#include "apple/property_lists.h"
#include "locate/linkage.h"
#include "locate/prebuilt.h"
#include "model/text.h"
#include "support/files.h"

#include <map>
#include <set>

namespace martlet {
namespace {

/// One native library, on one platform.
struct Architectures {
    const Inputs* inputs = nullptr; ///< of the first
    std::vector<ThinBinary> binaries;
};

/// Where the loader will look for it: "Shop.framework/Versions/A/Shop", or "libShop.dylib".
std::string placeOf(const std::string& binary) {
    const std::string name = readLinkage(binary).value_or(Linkage()).installName;
    const std::size_t framework = name.rfind(".framework/");
    const std::string place = name.substr(name.rfind('/', framework) + 1);
    if (!staysInside(place))
        throw Failure(binary, "it is not a dynamic library with an install name, so no app could load it");
    return place;
}

/// The folder of a framework's binary and resources. Empty if the library is in no framework.
std::string contentsAround(const std::string& library) {
    const std::string folder = parentOf(library);
    const bool isInside = extensionOf(folder) == ".framework" || nameOf(parentOf(folder)) == "Versions";
    return isInside ? folder : "";
}

/// Writes one platform's folder of an xcframework.
class LibraryWriter {
public:
    LibraryWriter(const std::string& name, const Architectures& library)
        : m_name(name), m_library(library), m_first(library.binaries.front().path),
          entry{library.inputs->destination.platform, {}, placeOf(m_first)} {
        for (const ThinBinary& binary : library.binaries)
            entry.architectures.push_back(binary.architecture);
    }

    void write(std::vector<OutputFile>& files) {
        const auto isFirst = [&](const ThinBinary& binary) { return binary.path == m_first; };
        const bool isOneFile = std::ranges::all_of(m_library.binaries, isFirst);
        m_files[entry.binary] = isOneFile ? OutputFile{.copyOf = m_first} //
                                          : OutputFile{.text = mergeBinaries(m_library.binaries)};
        if (entry.binary.find('/') != std::string::npos)
            completeFramework();
        for (auto& [path, file] : m_files) {
            file.path = cat("lib/", m_name, ".xcframework/", entry.identifier(), "/", path);
            files.push_back(std::move(file));
        }
    }

private:
    void completeFramework() {
        const std::string contents = parentOf(entry.binary) + "/";
        const Words parts = splitAt(entry.binary, "/");
        const bool isVersioned = parts.size() == 4;
        if (const std::string own = contentsAround(m_first); !own.empty())
            addFolder(own, contents, {});
        m_files.try_emplace(contents + (isVersioned ? "Resources/Info.plist" : "Info.plist"),
                            OutputFile{.text = frameworkPropertyList(parts.back(), m_library.inputs->destination)});
        // A static framework's code looks for its resources in the bundle that it ends up in.
        for (const LocatedModule& module : m_library.inputs->modules)
            if (module.name == m_name && isStaticLibrary(module.libraryPath))
                addFolder(contentsAround(module.libraryPath), contents,
                          {nameOf(module.libraryPath), "Headers", "PrivateHeaders", "Modules", "_CodeSignature",
                           "Info.plist"});
        if (isVersioned)
            addLinks(parts[0], parts[2], contents);
    }

    void addFolder(const std::string& folder, const std::string& contents, const Words& leftOut) {
        for (OutputFile& file : folder.empty() ? std::vector<OutputFile>() : copiesOf(folder))
            if (const std::string path = file.path; !holds(leftOut, splitAt(path, "/").front()))
                m_files.try_emplace(contents + path, std::move(file));
    }

    /// They are made anew, since a zip or a checkout may have spoilt them, and codesign insists on them.
    void addLinks(const std::string& framework, const std::string& version, const std::string& contents) {
        std::set<std::string> names;
        for (const auto& [path, file] : m_files)
            names.insert(splitAt(path.substr(contents.size()), "/").front());
        names.erase("_CodeSignature");
        for (const std::string& name : names)
            m_files[cat(framework, "/", name)].linkTo = "Versions/Current/" + name;
        m_files[framework + "/Versions/Current"].linkTo = version;
    }

    const std::string& m_name;
    const Architectures& m_library;
    const std::string& m_first;
    std::map<std::string, OutputFile> m_files;

public:
    PlatformLibrary entry;
};

} // namespace

std::vector<OutputFile> packageSlices(const std::vector<CompiledSlice>& slices) {
    std::map<std::string, std::map<const ApplePlatform*, Architectures>> libraries;
    std::map<std::string, OutputFile> others;
    for (const CompiledSlice& slice : slices) {
        const Destination& destination = slice.inputs->destination;
        for (const OutputFile& file : slice.files) {
            const bool isAtTop = parentOf(file.path) == "lib";
            if (isAtTop && (extensionOf(file.path) == ".dll" || extensionOf(file.path) == ".xml")) {
                others.emplace(cat("lib/", destination.platform->targetFramework(), "/", nameOf(file.path)), file);
            } else if (isAtTop) {
                Architectures& library = libraries[moduleNameOfLibrary(file.path)][destination.platform];
                library.inputs = library.inputs ? library.inputs : slice.inputs;
                library.binaries.push_back({destination.architecture, file.copyOf});
            } else {
                others.emplace(file.path, file);
            }
        }
    }
    std::vector<OutputFile> files;
    for (const auto& [name, platforms] : libraries) {
        std::vector<PlatformLibrary> entries;
        for (const auto& [platform, library] : platforms) {
            LibraryWriter writer(name, library);
            writer.write(files);
            entries.push_back(writer.entry);
        }
        files.push_back({cat("lib/", name, ".xcframework/Info.plist"), xcframeworkPropertyList(entries)});
    }
    for (auto& [path, file] : others) {
        // Another binding has its own copy of the runtime.
        const std::string top = splitAt(path, "/")[1];
        file.path = path;
        if (extensionOf(top) != ".xcframework" || !libraries.contains(stemOf(top)))
            files.push_back(std::move(file));
    }
    return files;
}

Words inputLibraryNames(const Inputs& inputs) {
    Words names;
    for (const std::string& path : inputs.runtimeFiles)
        if (isFile(path) && std::ranges::count(inputs.modules, path, &LocatedModule::libraryPath) == 0)
            appendNew(names, moduleNameOfLibrary(path));
    Words seen;
    for (const LocatedModule& module : inputs.modules) {
        const std::string& path = module.libraryPath;
        if (!holds(seen, path) && (isStaticLibrary(path) || holds(inputs.runtimeFiles, path)))
            appendNew(names, isStaticLibrary(path) ? module.name : moduleNameOfLibrary(path));
        seen.push_back(path);
    }
    return names;
}

std::string planPackaging(const std::vector<const Inputs*>& slices, const Words& libraries) {
    std::map<const ApplePlatform*, Words> architectures;
    for (const Inputs* slice : slices)
        architectures[slice->destination.platform].push_back(slice->destination.architecture);
    Words identifiers;
    for (const auto& [platform, names] : architectures)
        identifiers.push_back(PlatformLibrary{platform, names}.identifier());
    std::string text;
    for (const std::string& name : libraries)
        text += cat("# merge: lib/", name, ".xcframework, with ", join(identifiers), "\n");
    return text;
}

} // namespace martlet
