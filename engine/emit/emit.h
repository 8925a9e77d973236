#pragma once

#include "lower/context.h"
#include "model/sources.h"
#include "support/job.h"

namespace martlet {

/// How a bound API appears in the report.
struct Description {
    std::string csharp; ///< "Shop.Cart.Add(Shop.Item)"
    std::string route;  ///< "direct" or "wrapper"; empty for a type
};

struct Emitted {
    std::vector<ModuleSources> modules;    ///< one for each bound module, each after those that it references
    std::vector<Description> descriptions; ///< by declaration
};
/// Lowers and prints all that is bound. `hidden` names the modules that something outside the graph hides.
Emitted emitSources(const Context& context, const Job& job, const std::vector<std::string>& hidden = {});

struct Snippets {
    std::string wrapper;
    std::string csharp;
};

/// The lowering passes, in order.
std::vector<std::string> passNames();

/// A type of the standard library or Foundation that has a .NET equivalent.
struct BuiltinMapping {
    std::string swiftName;
    std::string csharpNamespace;
    std::string csharpName;
};
std::vector<BuiltinMapping> builtinMappings();

} // namespace martlet
