#include "facade/interop.h"

#include "emit/c/emit_c.h"
#include "interop/native.h"
#include "interop/review.h"
#include "model/text.h"
#include "name/names.h"

#include <algorithm>

namespace martlet {
namespace {

std::vector<ModuleSources> shimsOf(const Binding& binding) {
    std::vector<ModuleSources> modules;
    std::vector<Description> descriptions(binding.verdicts.size());
    for (const Tag& tag : binding.library->tags)
        modules.push_back(
            {.module = tag.group.tag,
             .shims =
                 c::emitModule(contextOf(binding), binding.library->graph.find(tag.group.tag), descriptions).shims});
    return modules;
}

TagSources sourcesOf(const Binding& binding, const std::vector<ModuleSources>& modules, const Inputs& slice) {
    return {binding.project, binding.library->graph, binding.library->tags, modules, slice};
}

} // namespace

void applyTransforms(Library& library, const Project& project, const Job& job) {
    const auto rows = [&] {
        std::vector<ApiRow> all;
        for (const Api& api : library.apis)
            if (api.parent)
                all.push_back({api.decl, api.kind, library.names[api.decl.index].name});
        return all;
    };
    const auto apply = [&](Transformation wanted) {
        library.names = withRenamings(library.graph, library.names, wanted.renamings);
        library.renamings.push_back(std::move(wanted.renamings));
        library.table.exclusions.merge(wanted.exclusions);
    };
    transformApis(project, library.graph, rows, apply, job);
}

void runChecks(const Binding& binding, const Job& job) {
    const auto rows = [&] {
        std::vector<ApiRow> all;
        for (const Api& api : binding.library->apis)
            if (isEmitted(binding, api.decl))
                all.push_back({api.decl, api.kind, binding.names[api.decl.index].name, csharpOf(binding, api.decl)});
        return all;
    };
    checkApis(binding.project, binding.library->graph, rows, job);
}

void compileTags(const Binding& binding, const std::vector<ModuleSources>& modules, const Inputs& slice,
                 Compiled& compiled, const Job& job) {
    NativeLibraries made = buildTags(sourcesOf(binding, modules, slice), compiled.files, job);
    for (auto& [api, message] : made.rejections)
        compiled.rejections.push_back({api, std::move(message)});
    for (OutputFile& file : made.files)
        if (std::ranges::count(compiled.files, file.path, &OutputFile::path) == 0)
            compiled.files.push_back(std::move(file));
}

std::string printTagCommands(const Binding& binding, const std::vector<ModuleSources>& modules, const Inputs& slice,
                             const Job& job) {
    std::string text;
    for (const PlanStep& step : planOfTags(sourcesOf(binding, modules, slice), job))
        text += cat("# ", step.action, ": ", step.module, "\n", step.command, "\n");
    return text;
}

std::vector<PlanStep> buildPlanOf(const Binding& binding) {
    const Library& library = *binding.library;
    std::vector<PlanStep> plan = library.inputs.plan;
    // Without a toolchain there are no commands to show.
    const auto ofTags = [&] { return planOfTags(sourcesOf(binding, shimsOf(binding), library.inputs), Job()); };
    if (!library.tags.empty())
        std::ranges::move(guarded(ofTags).value.value_or(std::vector<PlanStep>()), std::back_inserter(plan));
    return plan;
}

} // namespace martlet
