#include "lower/availability.h"

#include <algorithm>

namespace martlet {
namespace {

/// Empty for a target that has no versions.
std::string_view platformOf(std::string_view triple) {
    const auto has = [&](std::string_view part) { return triple.find(part) != std::string_view::npos; };
    return has("-macabi") ? "macCatalyst" : has("-macos") ? "macOS" : has("-ios") ? "iOS" : has("-tvos") ? "tvOS" : "";
}

} // namespace

std::vector<Availability> platformAvailability(const Graph& graph, DeclId decl) {
    const std::string_view platform = platformOf(graph.moduleOf(decl).target);
    // Swift lets nothing be available earlier than what encloses it, so the innermost version is the latest.
    for (DeclId level = platform.empty() ? DeclId() : decl; level;
         level = graph[level].kind == DeclKind::Extension ? graph[level].type.decl : graph[level].parent)
        // Mac Catalyst follows iOS where it is not named itself.
        for (const std::string_view name : {platform, platform == "macCatalyst" ? "iOS" : platform})
            for (const Availability& availability : graph[level].availability)
                if (availability.platform == name && !availability.introduced.empty() &&
                    availability.introduced.find_first_not_of("0123456789.") == std::string::npos)
                    return {{std::string(platform), availability.introduced}};
    return {};
}

const Availability* deprecationOf(const Graph& graph, DeclId decl) {
    const std::string_view platform = platformOf(graph.moduleOf(decl).target);
    const DeclId parent = graph[decl].parent;
    for (const DeclId level : {decl, graph[parent].kind == DeclKind::Extension ? parent : decl})
        for (const Availability& availability : graph[level].availability)
            if (availability.isDeprecated &&
                (availability.platform == "*" || availability.platform == "swift" || availability.platform == platform))
                return &availability;
    return nullptr;
}

} // namespace martlet
