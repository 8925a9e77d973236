#pragma once

// Whatever a wrapper imports may have a module's name, as termios's B0 or Foundation's Timer do, and then hides that
// module. Only the compiler knows all those names, so it is asked once a unit has failed.

#include "model/sources.h"
#include "support/process.h"

namespace martlet {

struct ModuleProbe {
    SwiftUnit unit;
    Words modules;
};

/// Imports what the unit does, and mentions those of the modules that the unit names plainly.
ModuleProbe probeFor(const SwiftUnit& failed, const Words& modules);
/// Given how the probe failed to compile, as it always does.
Words hiddenModulesOf(const ModuleProbe& probe, const Outcome& outcome);

} // namespace martlet
