#pragma once

#include "interop/provide.h"
#include "model/sources.h"
#include "output/output.h"

namespace martlet {

struct NativeLibraries {
    /// The APIs whose shims did not compile or link, and why. Skip them, emit again and retry.
    std::vector<std::pair<DeclId, std::string>> rejections;
    std::vector<OutputFile> files; ///< in lib/; none if there are rejections
};

/// What the tags are built from, for one target.
struct TagSources {
    const Project& project;
    const Graph& graph;
    const std::vector<Tag>& tags;
    const std::vector<ModuleSources>& modules;
    const Inputs& inputs;
};

/// Makes one library for each tag, from its sources and its shims, through the cache. Each looks in itself first
/// for a symbol, and exports its shims under names that hold the tag, so two tags cannot clash. `shipped` has the
/// libraries that static inputs have become. Throws Failure.
NativeLibraries buildTags(const TagSources& sources, const std::vector<OutputFile>& shipped, const Job& job);

/// The commands that `buildTags` runs when nothing is in the cache, with short names for the files that it makes.
std::vector<PlanStep> planOfTags(const TagSources& sources, const Job& job);

} // namespace martlet
