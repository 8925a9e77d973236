#pragma once

#include "compile/blame.h"
#include "compile/steps.h"

namespace martlet {

/// The steps that make the runtime's assembly and one for each module.
class CsharpBuild {
public:
    CsharpBuild(const std::vector<ModuleSources>& modules, const std::vector<OutputFile>& existing,
                const ApplePlatform* platform, Steps& steps);

    // After the steps have run.
    void blameFailures(Blame& blame) const;
    void reportWarnings(const Job& job) const;
    std::vector<OutputFile> files() const;

private:
    std::vector<const Step*> m_assemblies;
    std::vector<const Step*> m_warners; ///< those whose warnings the user can do something about
};

} // namespace martlet
