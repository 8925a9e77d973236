#pragma once

#include "model/sources.h"
#include "support/hash.h"
#include "support/process.h"

#include <deque>
#include <optional>

namespace martlet {

/// One run of a tool. It runs in a new folder that holds `sources` and `scratchFiles`, and leaves its results there.
struct Recipe {
    Key key; ///< all that the results depend on, besides the sources
    Command command;
    const std::vector<SourceFile>* sources = nullptr;
    std::function<std::vector<SourceFile>()> scratchFiles; ///< called only if the tool has to run
    /// One more argument, for a tool that has to be told the folder's path.
    std::function<std::string(const std::string&)> folderArgument;
};

/// A step either has a folder in the cache, or failed, or never ran because one that it needs has no folder.
struct Step {
    std::string stage; ///< for progress
    std::string name;
    std::vector<const Step*> needs;
    std::function<Recipe()> recipe; ///< called once all that it needs is done

    std::string folder;
    std::optional<Outcome> failure;
    std::string printed;           ///< by the tool when it succeeded, now or earlier
    std::optional<Key> failureKey; ///< under which to remember a failure; none if it did not run
};

/// A deque, because steps point to each other.
using Steps = std::deque<Step>;

/// The steps, and all that they need directly or not, each once.
std::vector<const Step*> withAllNeeds(const std::vector<const Step*>& steps);

/// Runs the steps that have not run and are not in the cache, side by side, earlier ones first. Of those with the same
/// recipe, one runs.
void runSteps(Steps& steps, const Job& job);

/// For a failure that the sources explain: from now on the step fails in the same words without running.
void rememberFailure(const Step& step);

} // namespace martlet
