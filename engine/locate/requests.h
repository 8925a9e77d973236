#pragma once

// From the targets that a project names to the slices that they mean.

#include "locate/offer.h"
#include "project/project.h"
#include "toolchain/apple.h"

namespace martlet {

/// Replaces the project's targets with those in a list that commas or spaces separate. One triple goes in `target`.
void setTargets(Project& project, const std::string& list);

/// The target that the library is opened for: `target`, or else the first of `targets`. Empty for the default.
std::string shownTargetOf(const Project& project);

/// The triples for a target. A platform's name, such as "ios-simulator", means each architecture that all the offers
/// have. A version stays in the triple. Throws Failure if that leaves none.
Words triplesFor(const std::string& target, const std::vector<const Offer*>& offers = {});

/// The triples for all of a project's `targets`, each once. Throws Failure if one output folder cannot hold them.
Words triplesToBuild(const Project& project, const std::vector<const Offer*>& offers);

/// Where code for a target goes. For a platform's name, that is its first architecture.
Destination destinationFor(const std::string& target, const Project& project);

/// The error for an offer that lacks a target.
Failure missingSlice(const Offer& offer, const std::string& target);

} // namespace martlet
