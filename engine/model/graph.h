#pragma once

#include "model/decl.h"

#include <memory>
#include <unordered_map>

namespace martlet {

enum class ModuleRole : std::uint8_t {
    Bound,      ///< an input
    Dependency, ///< read only to resolve names
    Prelude,    ///< Martlet's own outline of the standard library and Foundation
};

struct Module {
    std::string name;
    ModuleRole role = ModuleRole::Bound;
    DeclId decl;
    std::string path; ///< of the interface, for diagnostics
    std::shared_ptr<const std::string> source;
    std::string abiName; ///< the module's name in symbols
    std::string target;  ///< the triple that the interface was written for
    bool hasLibraryEvolution = false;
    std::vector<std::string> imports;   ///< those that a client may import too
    std::vector<std::string> reexports; ///< the `@_exported` ones
    /// False for a module that is only C. It has no Swift wrappers.
    bool hasSwift = true;
};

/// Every declaration of every module, immutable once resolved.
struct Graph {
    std::vector<Module> modules;
    std::vector<Decl> decls;
    /// By declaration: the extensions of a nominal type, from all modules.
    std::vector<std::vector<DeclId>> extensions;
    /// By Decl::id, for modules, types and members.
    std::unordered_map<std::string, DeclId> byId;
    /// By Decl::path. Modules that add a type of the same name to a third one's type have an entry each.
    std::unordered_multimap<std::string, DeclId> byPath;

    const Decl& operator[](DeclId id) const { return decls[id.index]; }
    const Module& moduleOf(DeclId id) const;
    DeclId find(const std::string& id) const;
    /// The type, alias or associated type with this path; of several, the one that `module` declares.
    DeclId findType(const std::string& path, DeclId module = {}) const;
};

} // namespace martlet
