#pragma once

// Prints C declarations: their C#, and the shims that it calls.

#include "emit/emit.h"

namespace martlet::c {

struct Printed {
    /// Each has its bare name as its path.
    std::vector<SourceFile> csharp;
    SourceFile shims;
};

/// Lowers, prints and describes a module's bound C declarations.
Printed emitModule(const Context& context, DeclId module, std::vector<Description>& descriptions);

Snippets emitOne(const Context& context, DeclId api);
Description describe(const Context& context, DeclId api);

} // namespace martlet::c
