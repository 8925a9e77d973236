// What can be decided only with all the overloads of a name at hand.

#include "lower/lower.h"
#include "model/text.h"

#include <algorithm>
#include <map>

namespace martlet {
namespace {

std::string scopedName(const Member& member) {
    return cat(member.container, member.receiving == Receiving::BlockByRef ? "&" : " ", member.extendedKey, " ",
               member.name);
}

void dropShadowed(const std::vector<Lowered*>& neighbours) {
    const auto identity = [](const Member& member) { return scopedName(member) + overloadKey(member); };
    std::unordered_set<std::string> taken;
    for (const Lowered* lowered : neighbours)
        for (const Member& member : lowered->members)
            if (!member.isVariant)
                taken.insert(identity(member));
    for (Lowered* lowered : neighbours)
        std::erase_if(lowered->members,
                      [&](const Member& member) { return member.isVariant && !taken.insert(identity(member)).second; });
}

/// Where a call leaves out arguments of several overloads, C# calls it ambiguous, and Swift takes the shortest.
void rankByDefaults(const std::vector<Lowered*>& neighbours) {
    std::map<std::string, std::multimap<std::size_t, Lowered*>> rivals;
    for (Lowered* lowered : neighbours) {
        if (lowered->members.empty() || lowered->members[0].dispatch == Dispatch::SealedOverride)
            continue;
        const Member& member = lowered->members[0];
        const std::vector<const Slot*> parameters = csharpParameters(member.plan);
        std::string required = scopedName(member);
        for (const Slot* slot : parameters)
            required += slot->omission ? "" : ',' + slot->key;
        if (std::ranges::any_of(parameters, [](const Slot* slot) { return slot->omission.has_value(); }))
            rivals[required].emplace(parameters.size(), lowered);
    }
    for (const auto& [required, group] : rivals) {
        int rank = 0;
        for (const auto& [length, lowered] : group) {
            for (Member& member : lowered->members)
                member.priority += member.form == Form::Conversion || member.form == Form::Property ? 0 : rank;
            rank -= 2;
        }
    }
}

} // namespace

void reconcileOverloads(const std::vector<Lowered*>& neighbours) {
    dropShadowed(neighbours);
    rankByDefaults(neighbours);
}

} // namespace martlet
