#include "locate/locate.h"

#include "locate/binary_module.h"
#include "locate/bundles.h"
#include "locate/closure.h"
#include "locate/gather.h"
#include "locate/linkage.h"
#include "locate/mixed_folder.h"
#include "locate/prebuilt.h"
#include "locate/requests.h"
#include "locate/skim.h"
#include "locate/targets.h"
#include "model/text.h"
#include "support/files.h"

#include <set>

namespace martlet {
namespace {

/// The toolchain's own modules are not dependencies.
bool isToolchainFolder(const std::string& folder) {
    return isFolder(folder + "/Swift.swiftmodule");
}

Words withFlag(const std::string& flag, const Words& folders) {
    Words words;
    for (const std::string& folder : folders)
        append(words, {flag, absolutePath(folder)});
    return words;
}

/// The C modules that an import path may offer, at its top or one folder down.
Words clangModuleFiles(const std::string& folder) {
    Words files;
    Words places = listFolder(folder);
    places.push_back(folder);
    for (const std::string& place : places) {
        for (const std::string& path : isFile(place + "/module.modulemap") ? listFolder(place) : Words()) {
            if (extensionOf(path) == ".h" || extensionOf(path) == ".modulemap")
                files.push_back(path);
        }
    }
    return files;
}

const Variant& variantFor(const Offer& offer, const std::string& target) {
    if (const Variant* variant = pickVariant(offer, target))
        return *variant;
    throw missingSlice(offer, target);
}

std::optional<Offer> findDependency(const std::string& name, const SearchPaths& search) {
    if (const std::string path = findModule(name, search.modules); !path.empty())
        return offerOfModule(path, search);
    for (const std::string& folder : search.frameworks) {
        for (const char* extension : {".xcframework", ".framework"}) {
            if (const std::string path = cat(folder, "/", name, extension); isFolder(path))
                return offerOfBundle(path);
        }
    }
    return std::nullopt;
}

/// Walks from the inputs through their imports, choosing one variant of each module.
class Locator {
public:
    Locator(const Project& project, const Job& job)
        : m_project(project), m_job(job), m_gathered(gatherInputs(project, job)) {
        chooseTargets();
        m_searchFlags = withFlag("-I", project.importPaths);
        append(m_searchFlags, withFlag("-F", project.frameworkPaths));
        m_inputs.linkFlags = withFlag("-L", project.libraryPaths);
        append(m_inputs.linkFlags, withFlag("-F", project.frameworkPaths));
        for (const std::string& folder : project.importPaths)
            append(m_headers, clangModuleFiles(folder));
        std::erase_if(m_gathered.search.modules, isToolchainFolder);
    }

    Inputs run() {
        for (const std::string& name : m_gathered.inputs)
            visit(name);
        m_mixed.finish(m_inputs);
        Words libraries;
        for (const LocatedModule& module : m_inputs.modules)
            libraries.push_back(module.libraryPath);
        m_inputs.runtimeFiles = closureOf(libraries, m_gathered.search.libraries);
        append(m_inputs.runtimeFiles, m_resources);
        // Unasked, a Mac builds plain libraries for itself, as Linux does. Those could not load a framework.
        const auto isFramework = [](const std::string& path) { return path.find(".framework/") != std::string::npos; };
        if (!m_inputs.destination.platform && (m_target != hostTarget() || std::ranges::any_of(libraries, isFramework)))
            m_inputs.destination = destinationFor(m_target, m_project);
        m_inputs.destination.version = laterVersion(m_inputs.destination.version, m_version);
        return std::move(m_inputs);
    }

private:
    void chooseTargets() {
        // Sources and packages can be built for any target.
        std::vector<const Offer*> prebuilt;
        for (const std::string& name : m_gathered.inputs) {
            const Offer* offer = std::get_if<Offer>(&m_gathered.modules.at(name));
            if (offer && packageFolderOf(offer->path).empty())
                prebuilt.push_back(offer);
        }
        m_inputs.targets = triplesToBuild(m_project, prebuilt);
        const Words shown = triplesFor(shownTargetOf(m_project), prebuilt);
        if (m_inputs.targets.empty() && shown.size() > 1)
            m_inputs.targets = shown;
        m_target = normalTarget(shown.front());
        // The slice that is shown may be named again, with a version.
        const auto built = std::ranges::find(m_inputs.targets, m_target, normalTarget);
        m_inputs.destination = destinationFor(built == m_inputs.targets.end() ? shown.front() : *built, m_project);
    }

    void visit(const std::string& name) {
        if (!m_imports.try_emplace(name).second)
            return;
        m_job.checkCancelled();
        const auto known = m_gathered.modules.find(name);
        if (known == m_gathered.modules.end())
            visitDependency(name);
        else if (const Offer* offer = std::get_if<Offer>(&known->second))
            visitOffer(*offer);
        else
            visitSources(std::get<SourceFolder>(known->second));
    }

    void visitImports(const std::string& name, const Words& imports) {
        append(m_imports[name], imports);
        for (const std::string& module : imports)
            visit(module);
    }

    /// A dependency that cannot be read costs only the knowledge of its types.
    void visitDependency(const std::string& name) {
        std::optional<Offer> offer;
        try {
            offer = findDependency(name, m_gathered.search);
            if (offer)
                variantFor(*offer, m_target);
        } catch (const Failure& failure) {
            warn(failure);
            return;
        }
        if (offer)
            visitOffer(*offer);
    }

    void visitOffer(const Offer& offer) {
        const Variant* picked = &variantFor(offer, m_target);
        Variant variant = *picked;
        if (variant.target.find('-') != std::string::npos)
            m_target = variant.target;
        if (variant.interfacePath.empty() && variant.hasModule())
            recoverInterface(offer, variant);
        if (isInput(offer.name)) {
            addSlices(offer, picked, variant);
            tellWhatIsMissing(offer, variant);
        }
        if (!variant.interfacePath.empty()) {
            const InterfaceHead head = skimInterface(variant.interfacePath);
            m_version = laterVersion(m_version, head.version);
            visitImports(offer.name, head.imports);
        }
        // An app needs a framework's private and Objective-C dependencies too.
        const bool isAppleCode = isAppleTarget(variant.target) && !variant.libraryPath.empty();
        if (isAppleCode)
            visitImports(offer.name, frameworksNeededBy(variant.libraryPath));
        if (isInput(offer.name) || variant.hasModule() || isAppleCode)
            add(offer.name, variant);
    }

    void recoverInterface(const Offer& offer, Variant& variant) {
        try {
            Variant withSearch = variant;
            append(withSearch.importFlags, m_searchFlags);
            variant.interfacePath = printInterface(offer.name, withSearch, m_job);
        } catch (const Failure& failure) {
            // Whoever names a module wants its declarations; a library or bundle still has its symbols to show.
            if (isInput(offer.name) && (extensionOf(offer.path) == ".swiftmodule" || variant.libraryPath.empty()))
                throw;
            warn(failure);
        }
    }

    void visitSources(const SourceFolder& folder) {
        visitImports(folder.name, folder.imports);
        visitImports(folder.name, modulesInHeadersOf(folder));
        // C may use any folder's Swift, so if one has C, all wait for their links.
        const auto isMixed = [](const auto& entry) {
            return std::holds_alternative<SourceFolder>(entry.second) && holdsC(std::get<SourceFolder>(entry.second));
        };
        const Dependencies dependencies = dependenciesOf(folder.name);
        visitOffer(
            {folder.name,
             folder.path,
             {std::ranges::any_of(m_gathered.modules, isMixed) ? m_mixed.compileSwift(folder, dependencies)
                                                               : compileSourceFolder(folder, dependencies, m_job)}});
    }

    Dependencies dependenciesOf(const std::string& name) const {
        std::set<std::string> reached;
        for (Words queue = m_imports.at(name); !queue.empty();) {
            const std::string module = queue.back();
            queue.pop_back();
            if (reached.insert(module).second && m_imports.contains(module))
                append(queue, m_imports.at(module));
        }
        Dependencies dependencies{m_searchFlags, m_headers};
        append(dependencies.flags, m_inputs.linkFlags);
        dependencies.destination = m_inputs.destination;
        for (const LocatedModule& module : m_inputs.modules) {
            if (!reached.contains(module.name))
                continue;
            append(dependencies.flags, module.importFlags);
            append(dependencies.importedFiles, module.importedFiles);
            dependencies.libraries.push_back(module.libraryPath);
        }
        return dependencies;
    }

    void add(const std::string& name, Variant variant) {
        append(variant.importFlags, m_searchFlags);
        append(variant.importedFiles, m_headers);
        std::erase(variant.importedFiles, "");
        for (const std::string& resource : variant.resources)
            appendNew(m_resources, resource);
        m_inputs.modules.push_back({name, isInput(name), variant.interfacePath, variant.libraryPath, variant.target,
                                    variant.importFlags, variant.importedFiles, variant.headers});
    }

    /// A slice has an interface or a binary if all the inputs that offer it do. `picked` has become `used`.
    void addSlices(const Offer& offer, const Variant* picked, const Variant& used) {
        for (const Variant& each : offer.variants) {
            const Variant& variant = &each == picked ? used : each;
            auto slice = std::find_if(m_inputs.slices.begin(), m_inputs.slices.end(),
                                      [&](const Slice& other) { return other.target == variant.target; });
            if (slice == m_inputs.slices.end())
                slice = m_inputs.slices.insert(slice, {variant.target, true, true});
            slice->hasInterface = slice->hasInterface && !variant.interfacePath.empty();
            slice->hasBinary = slice->hasBinary && !variant.libraryPath.empty();
        }
    }

    void tellWhatIsMissing(const Offer& offer, const Variant& variant) const {
        const std::string subject = cat(offer.name, variant.target.empty() ? "" : " for ", variant.target);
        const auto tell = [&](std::string_view lack) {
            m_job.report({Severity::Warning, cat(subject, lack), offer.path});
        };
        if (!variant.hasModule() && variant.libraryPath.empty() && variant.headers.empty())
            tell(" has neither a binary nor a Swift module");
        else if (!variant.hasModule() && variant.headers.empty())
            tell(" has no Swift interface, only symbols");
        else if (variant.libraryPath.empty())
            tell(" has no binary, only declarations");
    }

    void warn(const Failure& failure) const {
        for (Diagnostic diagnostic : failure.diagnostics) {
            diagnostic.severity = Severity::Warning;
            m_job.report(diagnostic);
        }
    }

    bool isInput(const std::string& name) const { return holds(m_gathered.inputs, name); }

    const Project& m_project;
    const Job& m_job;
    GatheredInputs m_gathered;
    std::string m_target;  ///< the project's, or else that of the first module
    std::string m_version; ///< the latest system that a module needs
    Words m_searchFlags;
    Words m_headers;
    Words m_resources;
    std::map<std::string, Words> m_imports; ///< of each module that was visited
    Inputs m_inputs;
    MixedBuild m_mixed{m_project, m_job};
};

} // namespace

Inputs locate(const Project& project, const Job& job) {
    return Locator(project, job).run();
}

bool runsProjectCode(const Project& project) {
    // A compiler's flags can name a plug-in.
    const auto hasCommand = [](const HeaderGroup& group) { return !group.command.empty() || !group.flags.empty(); };
    return !project.interopModules.empty() || std::ranges::any_of(project.headerGroups, hasCommand) ||
           std::any_of(project.inputs.begin(), project.inputs.end(),
                       [](const std::string& input) { return !packageFolderOf(input).empty(); });
}

} // namespace martlet
