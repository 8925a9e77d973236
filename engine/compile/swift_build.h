#pragma once

#include "compile/blame.h"
#include "compile/steps.h"
#include "toolchain/toolchain.h"

#include <set>

namespace martlet {

/// The steps that make the runtime's library, each unit's object, and each module's wrapper library.
class SwiftBuild {
public:
    /// Throws Failure if the inputs cannot be linked on this machine.
    SwiftBuild(const std::vector<ModuleSources>& modules, const Inputs& inputs, Steps& steps, const Job& job);
    SwiftBuild(const SwiftBuild&) = delete;
    SwiftBuild& operator=(const SwiftBuild&) = delete;

    // After the steps have run.
    /// The modules that a failed unit names, and that something which it imports hides.
    Words findHiddenModules() const;
    void blameFailures(Blame& blame);
    /// The native libraries that have been made, and the inputs' runtime files.
    std::vector<OutputFile> files() const;
    /// "libShop.so"
    std::string fileNameOf(const std::string& library) const;
    /// The libraries that every wrapper library is linked against.
    Words inputLibraries() const;

private:
    struct Wrapper {
        const Step* link;
        std::vector<std::pair<const SwiftUnit*, Step*>> units;
    };

    void addRuntime();
    void addArchives();
    void addWrapper(const ModuleSources& module);
    Recipe unitRecipe(const SwiftUnit& unit, const Step& step, const Words& extraFlags) const;
    Recipe linkRecipe(const Step& step, const Words& extraFlags) const;
    void blameLink(const Wrapper& wrapper, Blame& blame);
    std::string libraryOf(const Step& step) const;

    const Inputs& m_inputs;
    Steps& m_steps;
    const Job& m_job;
    SwiftToolchain m_swift;
    Words m_importFlags;
    std::string m_importHash;
    std::set<std::string> m_importedUnits;
    Step* m_runtime = nullptr;
    std::vector<const Step*> m_archives;
    std::map<std::string, const Step*> m_units;  ///< by name
    std::map<std::string, Wrapper> m_wrappers;   ///< by module
    std::map<const Step*, const Step*> m_linkOf; ///< the link that each unit is part of
};

} // namespace martlet
