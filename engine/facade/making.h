#pragma once

// What a build for this machine and one for Apple's platforms share.

#include "facade/state.h"
#include "support/words.h"

namespace martlet {

struct Made {
    BindingPtr binding; ///< with the APIs that a compiler rejected now skipped
    Emitted emitted;
    Supply supply;
    std::vector<std::vector<OutputFile>> compiled; ///< lib/ for each slice; none unless the options compile

    /// The types that are bound on demand, then the bound modules.
    std::vector<ModuleSources> modules() const;
    /// The same with no copy. All but the report is then gone.
    std::vector<ModuleSources> takeModules();
    std::string report() const;
};

/// Emits one set of sources, and compiles it against each slice, until all of them accept it.
Made makeUntilAccepted(BindingPtr binding, const std::vector<const Inputs*>& slices, const BuildOptions& options,
                       const Job& job);

/// Builds for all the platforms that the project names.
Built buildForApple(const BindingPtr& binding, const BuildOptions& options, const Job& job);

} // namespace martlet
