#include "locate/gather.h"

#include "inventory/inventory.h"
#include "locate/bundles.h"
#include "locate/locate.h"
#include "locate/package.h"
#include "locate/prebuilt.h"
#include "locate/requests.h"
#include "locate/zip.h"
#include "model/text.h"
#include "support/files.h"

namespace martlet {
namespace {

bool isModuleName(const std::string& path) {
    return extensionOf(path) == ".swiftmodule" || extensionOf(path) == ".swiftinterface";
}

/// The bundles nearest to the top of an unpacked zip.
Words bundlesIn(const std::string& folder) {
    Words bundles;
    for (Words level = {folder}; bundles.empty() && !level.empty();) {
        Words next;
        for (const std::string& parent : level) {
            for (const std::string& path : listFolder(parent)) {
                if (isFolder(path))
                    (isBundleName(path) ? bundles : next).push_back(path);
            }
        }
        level = std::move(next);
    }
    return bundles;
}

/// Whether a library has symbols of the module.
bool definesModule(const Words& sortedExports, const std::string& module) {
    const std::string prefix = cat("$s", std::to_string(module.size()), module);
    const auto found = std::lower_bound(sortedExports.begin(), sortedExports.end(), prefix);
    return found != sortedExports.end() && found->starts_with(prefix);
}

class Gatherer {
public:
    Gatherer(const Project& project, const Job& job) : m_project(project), m_job(job) {}

    GatheredInputs run() {
        Words paths;
        for (const std::string& input : m_project.inputs)
            appendNew(paths, absolutePath(input));
        if (paths.empty() && m_project.headerGroups.empty() && m_project.interopModules.empty())
            throw Failure(m_project.file, "there are no inputs");
        setSearchPaths(paths);
        // Libraries come last, since one may be the code of a module among the other inputs.
        for (const bool isLibrary : {false, true}) {
            for (const std::string& path : paths) {
                if (isLibraryFile(path) == isLibrary)
                    add(path);
            }
        }
        for (const std::string& module : m_project.modules) {
            if (!holds(m_gathered.inputs, module) && !holds(m_products, module))
                throw Failure(m_project.file,
                              cat("no input has the module ", module, "; they have ", join(m_gathered.inputs)));
        }
        return std::move(m_gathered);
    }

private:
    static bool isLibraryFile(const std::string& path) {
        return isFile(path) && (isLibraryName(path) || extensionOf(path).empty());
    }

    void setSearchPaths(const Words& paths) {
        Words beside;
        for (const std::string& path : paths) {
            if (isModuleName(path) || isBundleName(path) || isLibraryFile(path))
                appendNew(beside, parentOf(extensionOf(parentOf(path)) == ".swiftmodule" ? parentOf(path) : path));
        }
        const auto with = [&](const Words& folders) {
            Words all = beside;
            for (const std::string& folder : folders) {
                if (!isFolder(folder))
                    m_job.report({Severity::Warning, "there is no such folder to search", folder});
                appendNew(all, absolutePath(folder));
            }
            return all;
        };
        m_gathered.search = {with(m_project.importPaths), with(m_project.libraryPaths), with(m_project.frameworkPaths)};
    }

    void add(const std::string& path) {
        m_job.progress({"locate", nameOf(path)});
        if (stampOf(path).empty())
            throw Failure(path, "there is no such file or folder");
        if (const std::string package = packageFolderOf(path); !package.empty())
            addPackage(package);
        else if (isModuleName(path))
            addInput(offerOfModule(path, m_gathered.search));
        else if (isFolder(path) && isBundleName(path))
            addInput(offerOfBundle(path));
        else if (isFolder(path))
            addInput(readSourceFolder(path));
        else if (isFile(path) && extensionOf(path) == ".zip")
            addZip(path);
        else if (isLibraryFile(path))
            addLibraryFile(path);
        else if (extensionOf(path) == ".swift")
            throw Failure(path, "give the folder that holds a module's sources, not one of its files");
        else
            throw Failure(path,
                          "this is no input that Martlet knows: a folder of sources, a package, a .swiftmodule, a "
                          ".swiftinterface, a library, a framework, an xcframework or a zip of one");
    }

    template <typename Module>
    void addInput(Module module) {
        const std::string name = module.name;
        if (holds(m_gathered.inputs, name)) {
            const std::string other =
                std::visit([](const auto& each) { return each.path; }, m_gathered.modules.at(name));
            throw Failure(module.path, cat("the module ", name, " is also in the input ", other));
        }
        m_gathered.inputs.push_back(name);
        m_gathered.modules.insert_or_assign(name, std::move(module));
    }

    void addPackage(const std::string& folder) {
        BuiltPackage package =
            buildPackage(folder, m_project.modules, destinationFor(shownTargetOf(m_project), m_project), m_job);
        append(m_products, package.products);
        for (Offer& offer : package.offers) {
            if (holds(package.inputs, offer.name))
                addInput(std::move(offer));
            else
                m_gathered.modules.emplace(offer.name, offer);
        }
    }

    void addZip(const std::string& zip) {
        const std::string folder = unpackZip(zip, m_job);
        const Words bundles = bundlesIn(folder);
        if (bundles.empty())
            throw Failure(zip, "this zip holds no .xcframework and no .framework");
        try {
            for (const std::string& bundle : bundles) {
                Offer offer = offerOfBundle(bundle);
                offer.path = withReplaced(bundle, folder, zip);
                addInput(std::move(offer));
            }
        } catch (Failure& failure) {
            failure.diagnostics.front().file = withReplaced(failure.diagnostics.front().file, folder, zip);
            throw;
        }
    }

    void addLibraryFile(const std::string& path) {
        bool isTaken = false;
        for (const std::string& name : m_gathered.inputs) {
            Offer* offer = std::get_if<Offer>(&m_gathered.modules.at(name));
            if (offer == nullptr)
                continue;
            const Variant& first = offer->variants.front();
            const bool isNamesake =
                first.hasModule() && (name == moduleNameOfLibrary(path) || first.libraryPath == path);
            if (!isNamesake && !(first.libraryPath.empty() && definesModule(readExports(path), name)))
                continue;
            for (Variant& variant : offer->variants)
                variant.libraryPath.clear();
            addLibrary(*offer, path);
            isTaken = true;
        }
        if (!isTaken)
            addInput(offerOfLibrary(path, m_gathered.search));
    }

    const Project& m_project;
    const Job& m_job;
    GatheredInputs m_gathered;
    Words m_products;
};

} // namespace

std::string packageFolderOf(const std::string& path) {
    const std::string folder = nameOf(path) == "Package.swift" ? parentOf(path) : path;
    return isFile(folder + "/Package.swift") ? folder : std::string();
}

GatheredInputs gatherInputs(const Project& project, const Job& job) {
    return Gatherer(project, job).run();
}

Words swiftSourcesOf(const Project& project, const Job& job) {
    Words folders;
    for (const std::string& input : project.inputs) {
        const std::string path = absolutePath(input);
        if (const std::string package = packageFolderOf(path); !package.empty())
            append(folders, inputFoldersOf(package, project.modules, job));
        else if (isFolder(path) && !isModuleName(path) && !isBundleName(path))
            folders.push_back(path);
    }
    Words sources;
    for (const std::string& folder : folders) {
        for (const std::string& file : sourcesBelow(folder))
            if (extensionOf(file) == ".swift")
                sources.push_back(cat(folder, "/", file));
    }
    return sources;
}

} // namespace martlet
