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
Description describe(const Context& context, DeclId api);

struct Emitted {
    std::vector<ModuleSources> modules;    ///< one for each bound module, each after those that it references
    std::vector<Description> descriptions; ///< by declaration, as `describe` gives them
};
/// Lowers and prints all that is bound. `hidden` names the modules that something outside the graph hides.
Emitted emitSources(const Context& context, const Job& job, const std::vector<std::string>& hidden = {});

struct Snippets {
    std::string wrapper;
    std::string csharp;
};
/// Lowers and prints one bound API; a type comes without its members.
Snippets emitOne(const Context& context, DeclId api);

/// The lowering passes, in order, and one bound API's call plans as they stand after one of them.
std::vector<std::string> passNames();
std::string dumpPlans(const Context& context, DeclId api, std::string_view pass);

/// A type of the standard library or Foundation that has a .NET equivalent.
struct BuiltinMapping {
    std::string swiftName;
    std::string csharpNamespace;
    std::string csharpName;
};
std::vector<BuiltinMapping> builtinMappings();

} // namespace martlet
