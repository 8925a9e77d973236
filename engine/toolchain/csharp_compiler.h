#pragma once

// The C# compiler spends most of a small run, and much of a large one, on loading and optimising itself. So it runs
// in the SDK's compiler server, which the first run starts and which ends by itself once it is idle.

#include "support/process.h"
#include "toolchain/toolchain.h"

namespace martlet {

/// Takes the compiler's arguments after its own. If the server cannot be reached, it compiles by itself.
Command csharpCompiler(const DotnetToolchain& dotnet);
/// Ends the server now, if one runs.
Command stopCsharpServer(const DotnetToolchain& dotnet);

} // namespace martlet
