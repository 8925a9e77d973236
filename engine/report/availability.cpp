#include "report/availability.h"

#include "model/text.h"

#include <map>

namespace martlet {
namespace {

/// "13.0" and "13" are one version.
std::string shortVersion(std::string version) {
    while (version.ends_with(".0"))
        version.resize(version.size() - 2);
    return version;
}

void merge(Availability& known, Availability inner) {
    inner.introduced = shortVersion(inner.introduced);
    inner.obsoleted = shortVersion(inner.obsoleted);
    for (const auto field : {&Availability::platform, &Availability::introduced, &Availability::obsoleted,
                             &Availability::message, &Availability::renamed})
        if (!(inner.*field).empty())
            known.*field = inner.*field;
    known.isDeprecated |= inner.isDeprecated;
    known.isUnavailable |= inner.isUnavailable;
}

std::string adviceOf(const Availability& availability) {
    if (!availability.renamed.empty())
        return cat(" (renamed to ", availability.renamed, ")");
    return availability.message.empty() ? "" : cat(" (", availability.message, ")");
}

std::vector<std::string> differences(const Availability& older, const Availability& newer) {
    std::vector<std::string> found;
    const auto compareVersions = [&](std::string_view event, const std::string& before, const std::string& after) {
        if (before != after)
            found.push_back(cat(after.empty() ? cat("no longer ", event, " in ", before) : cat(event, " in ", after),
                                before.empty() || after.empty() ? "" : ", was " + before));
    };
    const auto compareStates = [&](std::string_view state, bool before, bool after) {
        if (before != after)
            found.push_back(after ? cat("now ", state, adviceOf(newer)) : cat("no longer ", state));
        else if (after && adviceOf(older) != adviceOf(newer))
            found.push_back(cat("still ", state, adviceOf(newer)));
    };
    compareVersions("introduced", older.introduced, newer.introduced);
    compareVersions("obsoleted", older.obsoleted, newer.obsoleted);
    compareStates("deprecated", older.isDeprecated, newer.isDeprecated);
    compareStates("unavailable", older.isUnavailable, newer.isUnavailable);
    return found;
}

} // namespace

std::vector<Availability> availabilityOf(const Graph& graph, DeclId api) {
    std::map<std::string, Availability> byPlatform;
    const DeclId parent = graph[api].parent;
    for (const DeclId level : {parent && graph[parent].kind == DeclKind::Extension ? parent : api, api})
        for (const Availability& availability : graph[level].availability)
            merge(byPlatform[availability.platform], availability);
    std::vector<Availability> merged;
    merged.reserve(byPlatform.size());
    for (auto& [platform, availability] : byPlatform)
        merged.push_back(std::move(availability));
    return merged;
}

std::string describeChange(const std::vector<Availability>& older, const std::vector<Availability>& newer) {
    std::map<std::string, std::pair<Availability, Availability>> byPlatform;
    for (const Availability& availability : older)
        byPlatform[availability.platform].first = availability;
    for (const Availability& availability : newer)
        byPlatform[availability.platform].second = availability;
    std::vector<std::string> parts;
    for (const auto& [platform, both] : byPlatform)
        for (const std::string& difference : differences(both.first, both.second))
            parts.push_back(platform == "*" ? difference : cat(platform, ": ", difference));
    return join(parts, "; ");
}

} // namespace martlet
