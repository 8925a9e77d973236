#pragma once

#include "project/project.h"

#include <string_view>

namespace martlet {

constexpr int projectFileVersion = 1;
constexpr std::size_t maxProjectFileBytes = std::size_t{16} << 20U;

/// By its name: no other input ends in ".json".
bool isProjectFile(std::string_view path);

/// Throws Failure, with the place of every mistake.
Project parseProject(std::string_view source, const std::string& file);
Project readProject(const std::string& file);

/// The text for `project.file`, with as much of `previous` as still holds. That may be empty, or no project at all.
std::string printProject(const Project& project, std::string_view previous);
/// Saves atomically, and returns the project as it now reads. Throws Failure.
Project writeProject(Project project, const std::string& file);

} // namespace martlet
