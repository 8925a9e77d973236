#pragma once

#include "project/interop_settings.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace martlet {

struct Rule {
    std::string match;
    std::optional<bool> include;
    std::string name;
    std::string csharpNamespace;
    std::string note;
    std::uint32_t line = 0; ///< in the project file; 0 for a rule from elsewhere
    std::uint32_t column = 0;

    bool operator==(const Rule&) const = default;
};

/// What `martlet pack` says of the binding's NuGet package. Whatever is empty has a default, or is left out.
struct PackageMetadata {
    std::string id;
    std::string version;
    std::string description;
    std::string authors;
    std::string license;
    std::string licenseUrl;
    std::string copyright;
    std::string projectUrl;
    std::string tags;

    bool operator==(const PackageMetadata&) const = default;
};

/// Everything that affects the output. Paths are absolute here and relative in the file.
struct Project {
    std::string file; ///< empty until it is saved
    std::vector<std::string> inputs;
    std::vector<std::string> modules; ///< which of a package's modules to bind; empty for its library products
    std::vector<std::string> importPaths;
    std::vector<std::string> libraryPaths;
    std::vector<std::string> frameworkPaths;
    std::string target; ///< picks a slice; empty for the default
    std::vector<std::string> typeDatabases;
    std::vector<std::pair<std::string, std::string>> namespaces; ///< module, C# namespace
    std::vector<Rule> rules;
    std::vector<std::pair<std::string, std::string>> typeOverrides; ///< qualified Swift name, existing C# type
    PackageMetadata package;
    std::vector<HeaderGroup> headerGroups;
    std::vector<InteropModule> interopModules;
    std::vector<std::string> targets; ///< what a build is for; `target` then only picks the slice that is shown
    std::vector<std::string> sdks;
    std::vector<std::pair<std::string, std::string>> bridgingHeaders; ///< module, a header in its folder

    bool operator==(const Project&) const = default;
};

} // namespace martlet
