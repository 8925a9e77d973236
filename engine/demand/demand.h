#pragma once

// Binds the types of other modules that signatures mention. What is made for a type depends only on its own module,
// never on who asks for it, so bindings share it.

#include "convert/csharp_name.h"
#include "locate/locate.h"
#include "model/sources.h"
#include "output/output.h"

#include <map>
#include <set>

namespace martlet {

/// One top-level type with those nested in it, which become one assembly and one wrapper library.
struct Part {
    std::shared_ptr<const Graph> graph; ///< of its module and what that imports
    DeclId root;
    std::vector<DeclId> apis;
    ExternalTypes superclasses; ///< those of its own module, each of which is a part too
};

struct Demands {
    ExternalTypes types;               ///< by the names that signatures use
    std::map<std::string, Part> parts; ///< by assembly
};

/// Reads other modules only if a signature needs them. A type that cannot be read, or for which `isSpokenFor` holds,
/// is left out.
Demands findDemands(const Graph& graph, const Inputs& inputs, const std::function<bool(const Type&)>& isSpokenFor,
                    const Job& job);
/// The toolchain's types that a library with these sources is likely to demand on this machine. It may miss some, and
/// name others in vain.
Demands guessDemands(const std::vector<std::string>& sourceFiles, const Job& job);

struct Supply {
    std::vector<ModuleSources> modules; ///< each after its superclasses
    std::vector<OutputFile> files;      ///< their part of lib/
    std::set<std::string> lost;         ///< the keys of Demands::types that did not compile
};

/// Emits the parts that `modules` refer to and, if asked, compiles them, leaving out what a compiler rejects.
Supply supplyParts(const Demands& demands, const std::vector<ModuleSources>& modules, const Inputs& inputs,
                   bool compiles, const Job& job);
/// Compiles all of them for this machine. They must be the toolchain's.
Supply compileParts(const Demands& demands, const Job& job);

} // namespace martlet
