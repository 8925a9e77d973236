#include "apple/projects.h"

#include "apple/xcframeworks.h"
#include "compile/compile.h"
#include "compile/runtime.h"
#include "locate/prebuilt.h"
#include "lower/c/shim_names.h"
#include "model/embedded_file.h"
#include "model/text.h"

#include <map>

namespace martlet {

std::span<const EmbeddedFile> appleProjectFiles();

namespace {

const ApplePlatform& platformOf(const PlatformSources& sources) {
    return *sources.inputs->destination.platform;
}

void addSources(const std::vector<PlatformSources>& platforms, std::vector<OutputFile>& tree) {
    std::map<std::string, std::vector<std::pair<std::string, std::string>>> versions;
    for (const PlatformSources& platform : platforms)
        for (OutputFile& file : sourceFiles(platform.modules))
            versions[file.path].emplace_back(platformOf(platform).dotnetName(), std::move(file.text));
    for (auto& [path, texts] : versions) {
        const auto isSame = [&first = texts.front().second](const auto& one) { return one.second == first; };
        if (texts.size() == platforms.size() && std::ranges::all_of(texts, isSame)) {
            tree.push_back({path, std::move(texts.front().second)});
            continue;
        }
        const std::size_t inModule = path.find('/', path.find('/') + 1);
        for (auto& [platform, text] : texts)
            tree.push_back(
                {cat(path.substr(0, inModule), "/Platforms/", platform, path.substr(inModule)), std::move(text)});
    }
}

/// The inputs' libraries, up to the module's own. A module is after all that it imports.
Words librariesUpTo(const PlatformSources& platform, const std::string& module) {
    Inputs inputs = *platform.inputs;
    const auto own = std::ranges::find(inputs.modules, module, &LocatedModule::name);
    if (own != inputs.modules.end()) {
        for (auto later = own + 1; later != inputs.modules.end(); ++later)
            if (later->libraryPath != own->libraryPath)
                std::erase(inputs.runtimeFiles, later->libraryPath);
        inputs.modules.erase(own + 1, inputs.modules.end());
    }
    Words names = platform.otherLibraries;
    for (const std::string& name : inputLibraryNames(inputs))
        appendNew(names, name);
    return names;
}

/// An app must get each library from one project only.
Words librariesOf(const PlatformSources& platform, const ModuleSources& module) {
    Words names = module.isDemanded ? Words() : librariesUpTo(platform, module.module);
    for (const ModuleSources& other : platform.modules) {
        if (other.isDemanded || !holds(module.references, other.module))
            continue;
        const Words brought = librariesUpTo(platform, other.module);
        std::erase_if(names, [&](const std::string& name) { return holds(brought, name); });
    }
    if (!module.wrapperLibrary.empty())
        names.push_back(module.wrapperLibrary);
    if (!module.shims.text.empty())
        names.push_back(shimLibraryOf(module.module));
    return names;
}

/// Names are identifiers, with nothing in them that XML or MSBuild would read.
std::string itemsOf(const PlatformSources& platform, const ModuleSources& module) {
    const std::string framework = platformOf(platform).targetFramework();
    const std::string condition = cat(" Condition=\"'$(TargetFramework)' == '", framework, "'\"");
    std::string text = cat("  <PropertyGroup", condition, ">\n    <SupportedOSPlatformVersion>", platform.version,
                           "</SupportedOSPlatformVersion>\n  </PropertyGroup>\n  <ItemGroup", condition, ">\n");
    Words references = module.references;
    if (module.module != csharpRuntimeName)
        references.insert(references.begin(), csharpRuntimeName);
    for (const std::string& name : references) {
        if (name == csharpRuntimeName || std::ranges::count(platform.modules, name, &ModuleSources::module) != 0)
            text += cat("    <ProjectReference Include=\"../", name, "/", name, ".csproj\" />\n");
        else
            text += cat("    <Reference Include=\"../../lib/", framework, "/", name, ".dll\" />\n");
    }
    for (const OutputFile& assembly : module.isDemanded ? std::vector<OutputFile>() : platform.assemblies)
        text += cat("    <Reference Include=\"../../", assembly.path, "\" Private=\"false\" />\n");
    for (const std::string& name : librariesOf(platform, module))
        text += cat("    <NativeReference Include=\"../../lib/", name, ".xcframework\" />\n");
    return text + "  </ItemGroup>\n";
}

struct ProjectParts {
    Words frameworks;
    std::string body;
};

} // namespace

std::vector<OutputFile> appleSourceTree(const std::vector<PlatformSources>& platforms) {
    std::vector<OutputFile> tree;
    addSources(platforms, tree);
    for (const auto& [path, text] : appleProjectFiles())
        tree.push_back({cat("csharp/", csharpRuntimeName, "/", path), std::string(text)});
    std::ranges::copy(platforms.front().assemblies, std::back_inserter(tree));

    // Every binding brings the runtime, as it brings the types that are bound on demand.
    const ModuleSources runtime{.module = csharpRuntimeName, .wrapperLibrary = swiftRuntimeName, .isDemanded = true};
    std::map<std::string, ProjectParts> projects;
    for (const PlatformSources& platform : platforms) {
        const auto add = [&](const ModuleSources& module) {
            ProjectParts& project = projects[module.module];
            if (module.isDemanded && project.frameworks.empty())
                project.body = sharedProjectProperties();
            project.frameworks.push_back(platformOf(platform).targetFramework());
            project.body += itemsOf(platform, module);
        };
        add(runtime);
        std::ranges::for_each(platform.modules, add);
    }
    for (const auto& [name, project] : projects)
        tree.push_back(
            projectFile(name, cat("<TargetFrameworks>", join(project.frameworks, ";"), "</TargetFrameworks>"),
                        cat(project.body, "  <Import Project=\"../", csharpRuntimeName, "/Apple.targets\" />")));
    return tree;
}

} // namespace martlet
