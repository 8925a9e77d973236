// From a Binding to NuGet packages.

#include "facade/state.h"

#include "facade/slices.h"
#include "model/text.h"
#include "pack/packages.h"
#include "project/package_rules.h"
#include "support/cache.h"

namespace martlet {
namespace {

/// The project's metadata, with defaults for what NuGet requires.
PackageMetadata metadataOf(const Binding& binding) {
    Words modules;
    std::string lastNamespace;
    for (const Api& api : binding.library->apis) {
        if (!api.parent && verdictOf(binding, api.decl).status == Status::Bound) {
            modules.push_back(api.title);
            lastNamespace = csharpOf(binding, api.decl);
        }
    }
    PackageMetadata metadata = binding.project.package;
    const auto byDefault = [](std::string& value, const std::string& usual) { value = value.empty() ? usual : value; };
    byDefault(metadata.id, withReplaced(lastNamespace, "@", ""));
    byDefault(metadata.version, "1.0.0");
    byDefault(metadata.authors, metadata.id);
    byDefault(metadata.description, cat("Swift's ", join(modules), " for .NET."));
    if (const std::string problem = packageIdProblem(metadata.id); !problem.empty())
        throw Failure(binding.project.file,
                      cat(problem, R"(. Give one in a project file, as "package": { "id": ... })"));
    return metadata;
}

Words addToFeed(const std::string& folder, const std::vector<NugetPackage>& packages, const Job& job) {
    std::vector<OutputFile> files;
    Words names;
    for (const NugetPackage& package : packages)
        names.push_back(files.emplace_back(nupkgOf(package, job)).path);
    addPackages(folder, files, job);
    return names;
}

} // namespace

Result<Packed> pack(const BindingPtr& binding, const std::string& folder, bool isStrict, const Job& job) {
    return guarded([&] {
        if (slicesToBuild(binding->library).front()->inputs.destination.platform)
            throw Failure({}, "a binding for Apple's platforms cannot be packed; build it, and refer to its project");
        const PackageMetadata metadata = metadataOf(*binding);
        const Draft scratch;
        const Result<Built> built = build(binding, {.outputFolder = scratch.path(), .isStrict = isStrict}, job);
        if (!built.value && built.errors.empty())
            throw Cancelled();
        if (!built.value)
            throw Failure(built.errors);
        return Packed{built.value->summary, addToFeed(folder, packagesOf(scratch.path() + "/lib", metadata, job), job)};
    });
}

Result<std::string> packMsbuild(const std::string& folder, const Job& job) {
    return guarded([&] { return addToFeed(folder, {msbuildPackage()}, job).front(); });
}

} // namespace martlet
