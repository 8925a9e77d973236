#pragma once

#include "../support/sandbox.h"
#include "inventory/inventory.h"
#include "locate/locate.h"

namespace martlet {

/// Each module as "Name", "(Name)" for a dependency, with ":i" if it has an interface and ":" and its library's name.
inline QString summaryOf(const Inputs& inputs) {
    Words modules;
    for (const LocatedModule& module : inputs.modules)
        modules.push_back(cat(module.isInput ? module.name : cat("(", module.name, ")"),
                              isFile(module.interfacePath) ? ":i" : "",
                              isFile(module.libraryPath) ? ":" + nameOf(module.libraryPath) : ""));
    return shown(modules);
}

inline Inputs locatePaths(const Words& paths, const Job& job = Job()) {
    return locate({.inputs = paths}, job);
}

inline std::string failureToLocate(const Project& project) {
    return failureOf([&] { locate(project, Job()); });
}

} // namespace martlet
