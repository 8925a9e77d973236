#include "facade/slices.h"

#include "locate/targets.h"
#include "model/text.h"

#include <unordered_set>

namespace martlet {
namespace {

std::string tripleOf(const Library& library) {
    const Destination& destination = library.inputs.destination;
    return destination.platform ? destination.platform->triple(destination.architecture) : "";
}

/// The nearest id may differ from slice to slice.
std::string_view complaintOf(const Diagnostic& warning) {
    return std::string_view(warning.message).substr(0, warning.message.find("; the nearest id"));
}

/// Unlike an id, it does not change with the overloads that are beside it.
std::string fingerprintOf(const Graph& graph, DeclId api) {
    const Decl& decl = graph[api];
    return cat(decl.id.substr(0, decl.id.find('#')), " ", decl.text);
}

std::unordered_set<std::string> fingerprintsOf(const Library& library) {
    std::unordered_set<std::string> fingerprints;
    for (const Api& api : library.apis)
        fingerprints.insert(fingerprintOf(library.graph, api.decl));
    return fingerprints;
}

void warnOfExtras(const Library& slice, const Library& first, const Project& project, const Job& job) {
    const std::unordered_set<std::string> known = fingerprintsOf(first);
    const std::vector<Wish> wishes = applyRules(slice.table, project).wishes;
    for (const Api& api : slice.apis) {
        const std::string& id = slice.graph[api.decl].id;
        const auto isKnown = [&](DeclId decl) {
            return first.graph.find(slice.graph[decl].id) || known.contains(fingerprintOf(slice.graph, decl));
        };
        if (api.parent && wishes[api.decl.index].isIncluded && !isKnown(api.decl) && isKnown(api.parent))
            job.report({Severity::Warning, cat(id, " is not bound: ", tripleOf(slice), " has it, but ", tripleOf(first),
                                               ", which shares its assembly, does not")});
    }
}

} // namespace

std::vector<LibraryPtr> openOtherSlices(const Library& library, const Project& project, const Job& job) {
    std::vector<LibraryPtr> others;
    for (const std::string& triple : library.inputs.targets) {
        if (normalTarget(triple) == tripleOf(library) || !applePlatformOf(normalTarget(triple)))
            continue;
        Project one = project;
        one.target = triple;
        one.targets.clear();
        Result<LibraryPtr> opened = openLibrary(one, job);
        job.checkCancelled();
        if (!opened.value)
            throw Failure(std::move(opened.errors));
        others.push_back(std::move(*opened.value));
    }
    return others;
}

std::vector<LibraryPtr> slicesToBuild(const LibraryPtr& library) {
    std::vector<LibraryPtr> slices;
    for (const std::string& triple : library->inputs.targets) {
        const auto isIt = [&](const LibraryPtr& slice) { return tripleOf(*slice) == normalTarget(triple); };
        const auto other = std::ranges::find_if(library->otherSlices, isIt);
        slices.push_back(other == library->otherSlices.end() ? library : *other);
    }
    return slices.empty() ? std::vector{library} : slices;
}

void reviveRules(Binding& binding) {
    for (const LibraryPtr& slice : binding.library->otherSlices) {
        if (binding.warnings.empty())
            return;
        const AppliedRules applied = applyRules(slice->table, binding.project);
        const std::vector<Diagnostic> dead = deadRules(slice->table, binding.project, applied);
        std::erase_if(binding.warnings, [&](const Diagnostic& warning) {
            return std::ranges::count(dead, complaintOf(warning), complaintOf) == 0;
        });
        const std::vector<int> counts = matchCounts(slice->table, applied);
        for (std::size_t rule = 0; rule < counts.size(); ++rule)
            if (binding.matchCounts[rule] == 0)
                binding.matchCounts[rule] = counts[rule];
    }
}

BindingPtr limitedTo(Binding binding, const std::vector<LibraryPtr>& slices, const Job& job) {
    const Library& library = *binding.library;
    for (const LibraryPtr& slice : slices) {
        if (slice == binding.library)
            continue;
        const std::unordered_set<std::string> theirs = fingerprintsOf(*slice);
        for (const Api& api : library.apis)
            if (isEmitted(binding, api.decl) && !theirs.contains(fingerprintOf(library.graph, api.decl)))
                binding.rejections.emplace_back(
                    api.decl,
                    cat(tripleOf(*slice), ", which shares its assembly, lacks it or declares it differently"));
        binding.verdicts = decideVerdicts(library.table, binding.project, binding.wishes, binding.rejections);
        warnOfExtras(*slice, library, binding.project, job);
    }
    return std::make_shared<const Binding>(std::move(binding));
}

} // namespace martlet
