#include "locate/requests.h"

#include "locate/targets.h"
#include "model/text.h"

#include <utility>

namespace martlet {
namespace {

/// For "ios-simulator" or "ios17.0-simulator".
const ApplePlatform* platformNamed(std::string name) {
    name = withReplaced(name, versionOf(name).empty() ? " " : versionOf(name), "");
    const auto platforms = applePlatforms();
    const auto found = std::ranges::find(platforms, name, &ApplePlatform::name);
    return found == platforms.end() ? nullptr : &*found;
}

std::string platformNames() {
    Words names;
    for (const ApplePlatform& platform : applePlatforms())
        names.emplace_back(platform.name);
    return join(names);
}

} // namespace

void setTargets(Project& project, const std::string& list) {
    project.targets = splitAt(list, ", ");
    project.target.clear();
    if (project.targets.size() == 1 && !platformNamed(project.targets.front()))
        project.target = std::exchange(project.targets, {}).front();
}

std::string shownTargetOf(const Project& project) {
    return project.target.empty() && !project.targets.empty() ? project.targets.front() : project.target;
}

Failure missingSlice(const Offer& offer, const std::string& target) {
    Words targets;
    for (const Variant& variant : offer.variants)
        targets.push_back(variant.target);
    const bool isNoTriple = splitAt(target, "-").size() < 3 && !platformNamed(target);
    return {offer.path, cat(offer.name, " has no slice for ", target, "; it has ", join(targets),
                            isNoTriple ? ". A target is a triple or one of " + platformNames() : "")};
}

Words triplesFor(const std::string& target, const std::vector<const Offer*>& offers) {
    const ApplePlatform* platform = platformNamed(target);
    if (!platform)
        return {target};
    Words triples;
    for (const std::string& architecture : platform->architectures())
        triples.push_back(platform->triple(architecture, versionOf(target)));
    for (const Offer* offer : offers) {
        std::erase_if(triples, [&](const std::string& triple) { return !pickVariant(*offer, triple); });
        if (triples.empty())
            throw missingSlice(*offer, target);
    }
    return triples;
}

Words triplesToBuild(const Project& project, const std::vector<const Offer*>& offers) {
    Words triples;
    for (const std::string& target : project.targets) {
        for (const std::string& triple : triplesFor(target, offers)) {
            if (project.targets.size() > 1 && !applePlatformOf(normalTarget(triple)))
                throw Failure(project.file, cat(target, " cannot be built along with other targets; only ",
                                                platformNames(), " and their triples can"));
            if (std::ranges::count(triples, normalTarget(triple), normalTarget) == 0)
                triples.push_back(triple);
        }
    }
    return triples;
}

Destination destinationFor(const std::string& target, const Project& project) {
    const std::string triple = triplesFor(target).front();
    const ApplePlatform* platform = applePlatformOf(normalTarget(triple));
    if (!platform)
        return {};
    return {platform, architectureOf(normalTarget(triple)), laterVersion(platform->oldest, versionOf(triple)),
            project.sdks};
}

} // namespace martlet
