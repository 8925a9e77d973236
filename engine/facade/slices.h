#pragma once

// A project with several targets has a Library for each slice. They share ids and rules.

#include "facade/state.h"

namespace martlet {

/// Opens the slices that are built, apart from the library's own.
std::vector<LibraryPtr> openOtherSlices(const Library& library, const Project& project, const Job& job);

/// The slices that a build is for, in the order of the project's targets.
std::vector<LibraryPtr> slicesToBuild(const LibraryPtr& library);

/// Takes back the warnings about rules that do something on another slice.
void reviveRules(Binding& binding);

/// One assembly serves a device and its simulator, so it has only the APIs that all their slices agree on.
BindingPtr limitedTo(Binding binding, const std::vector<LibraryPtr>& slices, const Job& job);

} // namespace martlet
