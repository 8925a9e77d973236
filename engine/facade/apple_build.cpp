// A build for Apple's platforms: sources for each target framework, and native code for each slice.

#include "facade/making.h"

#include "apple/projects.h"
#include "apple/xcframeworks.h"
#include "compile/compile.h"
#include "compile/runtime.h"
#include "facade/interop.h"
#include "facade/other_bindings.h"
#include "facade/slices.h"
#include "lower/c/shim_names.h"
#include "model/text.h"
#include "support/files.h"

namespace martlet {
namespace {

/// The slices that one assembly serves. The sources come from the first.
struct Family {
    std::vector<LibraryPtr> slices;
    Made made;

    const ApplePlatform& platform() const { return *slices.front()->inputs.destination.platform; }
    std::vector<const Inputs*> inputs() const {
        std::vector<const Inputs*> all;
        for (const LibraryPtr& slice : slices)
            all.push_back(&slice->inputs);
        return all;
    }
};

std::vector<Family> familiesOf(const LibraryPtr& library) {
    std::vector<Family> families;
    for (const LibraryPtr& slice : slicesToBuild(library)) {
        const auto isOwn = [&](const Family& family) {
            return family.platform().dotnet == slice->inputs.destination.platform->dotnet;
        };
        const auto family = std::ranges::find_if(families, isOwn);
        (family == families.end() ? families.emplace_back() : *family).slices.push_back(slice);
    }
    return families;
}

BindingPtr curated(const Family& family, const Binding& shown, const Job& job) {
    Result<BindingPtr> result = curate(family.slices.front(), shown.project);
    if (!result.value)
        throw Failure(std::move(result.errors));
    Binding binding = **result.value;
    binding.warnings = shown.warnings;
    return limitedTo(std::move(binding), family.slices, job);
}

void noteMissingTypes(const Family& family, const Project& project, const Job& job) {
    const ApplePlatform& platform = family.platform();
    const Words databases = typeDatabasesFor(project, &platform);
    if (std::ranges::none_of(databases, isAssembly))
        job.report(
            {Severity::Note, cat("Objective-C types stay opaque for ", platform.targetFramework(), ", since Microsoft.",
                                 platform.dotnet, ".dll was not found. Run `dotnet ", "workload install ",
                                 platform.dotnetName(), "`, or name it with ", "--type-database.")});
}

PlatformSources sourcesOf(const Family& family, const Project& project) {
    PlatformSources sources{&family.slices.front()->inputs, {}, family.made.modules()};
    for (const Inputs* slice : family.inputs())
        sources.version = laterVersion(sources.version, slice->destination.version);
    // The workload brings the platform's own.
    sources.assemblies = referenceAssemblies(project, &family.platform());
    std::erase_if(sources.assemblies, [](const OutputFile& file) { return platformOfAssembly(file.copyOf); });
    if (!family.made.compiled.empty())
        for (const OutputFile& file : family.made.compiled.front())
            if (const std::string top = splitAt(file.path, "/")[1];
                extensionOf(top) == ".xcframework" && stemOf(top) != swiftRuntimeName &&
                std::ranges::count(sources.modules, stemOf(top), &ModuleSources::wrapperLibrary) == 0)
                appendNew(sources.otherLibraries, stemOf(top));
    return sources;
}

std::string planOf(const std::vector<Family>& families, const Job& job) {
    std::string text;
    std::vector<const Inputs*> slices;
    Words libraries{swiftRuntimeName};
    for (const Family& family : families) {
        const std::vector<ModuleSources> modules = family.made.modules();
        for (const Inputs* slice : family.inputs()) {
            const Destination& destination = slice->destination;
            text += cat("## ", destination.platform->triple(destination.architecture, destination.version), "\n",
                        planCompiling(modules, *slice, job, /*withCsharp=*/slice == family.inputs().back()));
            text += printTagCommands(*family.made.binding, modules, *slice, job);
            slices.push_back(slice);
            for (const std::string& name : inputLibraryNames(*slice))
                appendNew(libraries, name);
        }
        for (const ModuleSources& module : modules) {
            if (!module.wrapperLibrary.empty())
                appendNew(libraries, module.wrapperLibrary);
            if (!module.shims.text.empty())
                appendNew(libraries, shimLibraryOf(module.module));
        }
    }
    return cat(text, "## all\n", planPackaging(slices, libraries));
}

std::vector<OutputFile> outputOf(const std::vector<Family>& families, const Project& project) {
    std::vector<PlatformSources> sources;
    std::vector<CompiledSlice> compiled;
    std::vector<OutputFile> files{{"report.json", families.front().made.report()}};
    std::vector<TypeRecord> types;
    std::set<std::string> typeNames;
    for (const Family& family : families) {
        sources.push_back(sourcesOf(family, project));
        for (std::size_t slice = 0; slice < family.made.compiled.size(); ++slice)
            compiled.push_back({&family.slices[slice]->inputs, family.made.compiled[slice]});
        if (families.size() > 1)
            files.push_back({cat("report.", family.platform().dotnetName(), ".json"), family.made.report()});
        for (TypeRecord& type : boundTypesOf(*family.made.binding))
            if (typeNames.insert(type.swiftName).second)
                types.push_back(std::move(type));
    }
    files.push_back({std::string(typeDatabaseName), encodeTypeDatabase(types)});
    std::ranges::move(appleSourceTree(sources), std::back_inserter(files));
    std::ranges::move(packageSlices(compiled), std::back_inserter(files));
    return files;
}

} // namespace

Built buildForApple(const BindingPtr& binding, const BuildOptions& options, const Job& job) {
    std::vector<Family> families = familiesOf(binding->library);
    // A missing SDK is told before anything is compiled.
    if (options.compiles && !options.isDryRun)
        for (const LibraryPtr& slice : slicesToBuild(binding->library))
            findSwift(slice->inputs.destination, job);
    Built built{binding};
    for (Family& family : families) {
        noteMissingTypes(family, binding->project, job);
        family.made = makeUntilAccepted(curated(family, *binding, job), family.inputs(), options, job);
        if (family.slices.front() == binding->library)
            built.binding = family.made.binding;
    }
    built.summary = summaryOf(*families.front().made.binding);
    if (options.isDryRun) {
        built.plan = planOf(families, job);
        return built;
    }
    job.progress({"merge"});
    writeOutput(options.outputFolder, outputOf(families, binding->project), job);
    return built;
}

} // namespace martlet
