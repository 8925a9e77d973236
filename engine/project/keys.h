#pragma once

// The project file's keys, for reading and writing alike.

#include "project/package_rules.h"
#include "project/project.h"

#include <array>
#include <string_view>

namespace martlet {

struct ListKey {
    std::string_view name;
    std::vector<std::string> Project::* values;
    bool holdsPaths;
};
inline constexpr std::array listKeys{
    ListKey{"inputs", &Project::inputs, true},
    ListKey{"modules", &Project::modules, false},
    ListKey{"importPaths", &Project::importPaths, true},
    ListKey{"libraryPaths", &Project::libraryPaths, true},
    ListKey{"frameworkPaths", &Project::frameworkPaths, true},
    ListKey{"targets", &Project::targets, false},
    ListKey{"sdks", &Project::sdks, true},
    ListKey{"typeDatabases", &Project::typeDatabases, true},
};

struct MapKey {
    std::string_view name;
    std::vector<std::pair<std::string, std::string>> Project::* entries;
};
inline constexpr std::array mapKeys{
    MapKey{"typeOverrides", &Project::typeOverrides},
    MapKey{"bridgingHeaders", &Project::bridgingHeaders},
    MapKey{"namespaces", &Project::namespaces},
};

struct RuleKey {
    std::string_view name;
    std::string Rule::* text;
};
/// Those that may follow "match" and "include".
inline constexpr std::array ruleKeys{
    RuleKey{"name", &Rule::name},
    RuleKey{"namespace", &Rule::csharpNamespace},
    RuleKey{"note", &Rule::note},
};

struct PackageKey {
    std::string_view name;
    std::string PackageMetadata::* text;
    std::string (*problemWith)(const std::string&) = nullptr;
};
/// Each is also the name of an element of a .nuspec.
inline constexpr std::array packageKeys{
    PackageKey{"id", &PackageMetadata::id, packageIdProblem},
    PackageKey{"version", &PackageMetadata::version, packageVersionProblem},
    PackageKey{"description", &PackageMetadata::description},
    PackageKey{"authors", &PackageMetadata::authors},
    PackageKey{"license", &PackageMetadata::license},
    PackageKey{"licenseUrl", &PackageMetadata::licenseUrl, packageUrlProblem},
    PackageKey{"copyright", &PackageMetadata::copyright},
    PackageKey{"projectUrl", &PackageMetadata::projectUrl, packageUrlProblem},
    PackageKey{"tags", &PackageMetadata::tags},
};

struct GroupKey {
    std::string_view name;
    std::vector<std::string> HeaderGroup::* values;
};
/// Those of an entry of "headers".
inline constexpr std::array groupKeys{
    GroupKey{"headers", &HeaderGroup::headers}, GroupKey{"sources", &HeaderGroup::sources},
    GroupKey{"command", &HeaderGroup::command}, GroupKey{"flags", &HeaderGroup::flags},
    GroupKey{"link", &HeaderGroup::link},
};

/// What a word of a header group means: a source is a path, and so is a header that is there beside the project.
std::string meaningInGroup(const GroupKey& key, const std::string& spelling, const std::string& file);

/// The absolute path that `spelling` means in a project file. Either slash separates folders.
std::string pathInProject(std::string spelling, const std::string& file);

} // namespace martlet
