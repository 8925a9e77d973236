#include "compile/csharp_build.h"

#include "compile/runtime.h"
#include "model/text.h"
#include "support/files.h"
#include "toolchain/csharp_compiler.h"
#include "toolchain/messages.h"

namespace martlet {
namespace {

/// These agree with resources/msbuild/Binding.csproj.in.
constexpr std::string_view options = "-nologo -nostdlib -target:library -langversion:14 -nullable:enable -unsafe "
                                     "-optimize -deterministic -debug- -warn:10 -nowarn:1573,1591,1701,1702,1712 "
                                     "-utf8output";

/// What the SDK would add to a project.
SourceFile assemblyInfo() {
    return {"AssemblyInfo.g.cs",
            "[assembly: System.Reflection.AssemblyVersion(\"1.0.0.0\")]\n"
            "[assembly: System.Runtime.Versioning.TargetFramework(\".NETCoreApp,Version=v10.0\")]\n"};
}

std::string assemblyOf(const Step& step) {
    return cat(step.folder, "/", step.name, ".dll");
}

/// The compiler drops a bare quote from any argument.
std::string withQuotesEscaped(const std::string& path) {
    return withReplaced(path, "\"", "\\\"");
}

/// Keeps the folder out of the assembly, where it would show in the names of file-local types.
std::string pathMap(const std::string& folder) {
    return cat("-pathmap:", withReplaced(withReplaced(withQuotesEscaped(folder), ",", ",,"), "=", "=="), "=/_");
}

std::string referenceTo(const std::string& path) {
    return cat("-reference:\"", withQuotesEscaped(path), "\"\n");
}

SourceFile responseFile(const Step& step, const std::vector<SourceFile>& sources, const Words& others,
                        const std::string& referenceFolder) {
    std::string arguments = cat("-out:\"", step.name, ".dll\"\n-doc:\"", step.name, ".xml\"\n");
    for (const std::string& path : listFolder(referenceFolder)) {
        if (extensionOf(path) == ".dll")
            arguments += referenceTo(path);
    }
    for (const Step* reference : step.needs)
        arguments += referenceTo(assemblyOf(*reference));
    for (const std::string& path : others)
        arguments += referenceTo(path);
    for (const SourceFile& file : sources)
        arguments += cat("\"", file.path, "\"\n");
    return {"arguments.rsp", arguments};
}

Recipe recipeFor(const Step& step, const std::vector<SourceFile>& sources, const Words& others,
                 const DotnetToolchain& dotnet, const Words& defines) {
    Key key = Key("assembly").add({dotnet.version, dotnet.referenceFolder, step.name}).add(options).add(defines);
    for (const Step* reference : step.needs)
        key.add(nameOf(reference->folder));
    for (const std::string& path : others)
        key.add(hashOfContents(path));

    Command command = csharpCompiler(dotnet);
    append(command.arguments, splitAt(options, " "));
    append(command.arguments, defines);
    append(command.arguments, {"@arguments.rsp", assemblyInfo().path});
    const auto scratchFiles = [&step, &sources, others, folder = dotnet.referenceFolder] {
        return std::vector{responseFile(step, sources, others, folder), assemblyInfo()};
    };
    return {key.add(assemblyInfo().text), command, &sources, scratchFiles, pathMap};
}

} // namespace

CsharpBuild::CsharpBuild(const std::vector<ModuleSources>& modules, const std::vector<OutputFile>& existing,
                         const ApplePlatform* platform, Steps& steps) {
    const DotnetToolchain dotnet = findDotnet();
    // As in resources/msbuild/Apple.targets.
    const Words defines = platform ? Words{"-define:MARTLET_FRAMEWORKS"} : Words();
    Words others;
    const auto add = [&](const std::string& name, const std::vector<SourceFile>& sources, const Words& references) {
        Step& step = steps.emplace_back(Step{"compile C#", name});
        for (const Step* other : m_assemblies) {
            if (holds(references, other->name))
                step.needs.push_back(other);
        }
        step.needs = withAllNeeds(step.needs);
        step.recipe = [=, &step, &sources] { return recipeFor(step, sources, others, dotnet, defines); };
        m_assemblies.push_back(&step);
    };
    add(csharpRuntimeName, csharpRuntimeFiles(), {});
    m_warners = m_assemblies;
    for (const OutputFile& file : existing) {
        const std::string name = stemOf(file.path);
        if (extensionOf(file.path) == ".dll" && name != csharpRuntimeName &&
            std::ranges::count(modules, name, &ModuleSources::module) == 0)
            others.push_back(file.copyOf);
    }
    for (const ModuleSources& module : modules) {
        Words references = module.references;
        references.push_back(csharpRuntimeName);
        add(module.module, module.csharp, references);
        if (!module.isDemanded)
            m_warners.push_back(m_assemblies.back());
    }
}

void CsharpBuild::blameFailures(Blame& blame) const {
    for (const Step* step : m_assemblies) {
        if (step->failure && blame.addCompilerFailure("the C# compiler", step->name, *step->failure))
            rememberFailure(*step);
    }
}

void CsharpBuild::reportWarnings(const Job& job) const {
    for (const Step* step : m_warners) {
        for (const Diagnostic& warning : compilerMessages({.out = step->printed}))
            job.report(warning);
    }
}

std::vector<OutputFile> CsharpBuild::files() const {
    std::vector<OutputFile> files;
    for (const Step* step : m_assemblies) {
        for (const char* extension : {".dll", ".xml"})
            files.push_back({cat("lib/", step->name, extension), {}, cat(step->folder, "/", step->name, extension)});
    }
    return files;
}

} // namespace martlet
