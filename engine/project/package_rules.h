#pragma once

// Why NuGet would refuse a piece of a package's metadata. Empty if it would not.

#include <string>

namespace martlet {

std::string packageIdProblem(const std::string& id);
/// Takes only the spelling that NuGet itself would write, since a feed finds a package by its file's name.
std::string packageVersionProblem(const std::string& version);
std::string packageUrlProblem(const std::string& url);

} // namespace martlet
