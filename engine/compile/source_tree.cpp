#include "compile/compile.h"
#include "compile/runtime.h"
#include "model/embedded_file.h"
#include "model/text.h"
#include "support/words.h"

namespace martlet {

std::span<const EmbeddedFile> projectTemplates();

namespace {

/// As in Runtime.targets, each copy needs a name of its own.
constexpr std::string_view demandedProperties = R"(  <PropertyGroup>
    <PackageId>$(MSBuildProjectName).$([MSBuild]::StableStringHash($(MSBuildThisFileDirectory)))</PackageId>
    <IsPackable>false</IsPackable>
    <WarningLevel>0</WarningLevel>
  </PropertyGroup>
)";

/// Names are identifiers, with nothing in them that XML or MSBuild would read.
std::string projectPath(const std::string& name) {
    return cat(name, "/", name, ".csproj");
}

OutputFile project(const std::string& name, const std::string& body) {
    return projectFile(name, "<TargetFramework>net10.0</TargetFramework>", body);
}

std::string referencesOf(const ModuleSources& module, const std::vector<ModuleSources>& modules,
                         const std::vector<OutputFile>& assemblies) {
    Words names = {csharpRuntimeName};
    append(names, module.references);
    std::string items = "  <ItemGroup>\n";
    for (const std::string& name : names) {
        if (name == csharpRuntimeName || std::ranges::count(modules, name, &ModuleSources::module) != 0)
            items += cat("    <ProjectReference Include=\"../", projectPath(name), "\" />\n");
        else
            items += cat("    <Reference Include=\"../../lib/", name, ".dll\" />\n");
    }
    for (const OutputFile& assembly : assemblies)
        items += cat("    <Reference Include=\"../../", assembly.path, "\" Private=\"false\" />\n");
    return items + "  </ItemGroup>";
}

void addFiles(std::vector<OutputFile>& tree, std::vector<SourceFile> files) {
    for (SourceFile& file : files)
        tree.push_back({std::move(file.path), std::move(file.text)});
}

} // namespace

OutputFile projectFile(const std::string& name, const std::string& frameworks, const std::string& body) {
    const std::string text =
        withReplaced(embeddedText(projectTemplates(), "Binding.csproj.in"), "@FRAMEWORKS@", frameworks);
    return {"csharp/" + projectPath(name), withReplaced(text, "@BODY@", body)};
}

std::string_view sharedProjectProperties() {
    return demandedProperties;
}

std::vector<OutputFile> sourceFiles(std::vector<ModuleSources> modules) {
    std::vector<OutputFile> tree;
    addFiles(tree, swiftRuntimeFiles());
    addFiles(tree, csharpRuntimeFiles());
    for (ModuleSources& module : modules) {
        for (SwiftUnit& unit : module.swift)
            addFiles(tree, std::move(unit.files));
        addFiles(tree, std::move(module.csharp));
        if (!module.shims.text.empty())
            addFiles(tree, {std::move(module.shims)});
    }
    return tree;
}

std::vector<OutputFile> sourceTree(std::vector<ModuleSources> modules, const std::vector<OutputFile>& assemblies) {
    std::vector<OutputFile> tree = assemblies;
    tree.push_back(project(csharpRuntimeName, "  <Import Project=\"Runtime.targets\" />"));
    tree.push_back({cat("csharp/", csharpRuntimeName, "/Runtime.targets"),
                    std::string(embeddedText(projectTemplates(), "Runtime.targets"))});
    for (const ModuleSources& module : modules) {
        tree.push_back(project(module.module, module.isDemanded
                                                  ? cat(demandedProperties, referencesOf(module, modules, {}))
                                                  : referencesOf(module, modules, assemblies)));
    }
    std::ranges::move(sourceFiles(std::move(modules)), std::back_inserter(tree));
    return tree;
}

} // namespace martlet
