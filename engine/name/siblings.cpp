#include "name/siblings.h"

#include "model/text.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace martlet {
namespace {

using Group = std::vector<Sibling*>;

std::string finalName(const Sibling& sibling) {
    const bool isAccessor = sibling.kind == DeclKind::Variable || sibling.kind == DeclKind::Subscript;
    return sibling.isUnnamed ? "" : sibling.isAsync && !isAccessor ? sibling.stem + "Async" : sibling.stem;
}

/// The name that C# sees, with a mark for those that have none.
std::string visibleName(const Sibling& sibling) {
    if (sibling.isUnnamed)
        return '.' + sibling.stem;
    const bool isGetter =
        sibling.kind == DeclKind::Subscript || (sibling.kind == DeclKind::Variable && sibling.form == Form::Method);
    return isGetter ? cat("Get", sibling.stem, sibling.isAsync ? "Async" : "") : finalName(sibling);
}

bool isOverloadable(const Sibling& sibling) {
    return !sibling.key.empty();
}

void extend(Sibling& sibling, const std::string& suffix) {
    if (suffix.empty())
        return;
    if (sibling.kind == DeclKind::Initializer && sibling.stem == "Create" && sibling.form == Form::Constructor)
        sibling.stem.clear();
    const bool needsFrom = sibling.kind == DeclKind::Initializer &&
                           (sibling.stem.empty() || sibling.stem == "Create") && !suffix.starts_with("From");
    sibling.stem = cat(sibling.kind == DeclKind::Subscript && sibling.stem == "Item" ? "" : sibling.stem,
                       needsFrom ? "From" : "", suffix);
    sibling.isUnnamed = false;
}

/// Extensions of different instances of a generic type never meet.
bool areApart(const Group& group) {
    std::unordered_set<std::string_view> seen;
    return std::ranges::all_of(group, [&](const Sibling* one) {
        return !one->specialisation.empty() && seen.insert(one->specialisation).second;
    });
}

std::vector<Group> collisions(std::vector<Sibling>& siblings) {
    std::map<std::string, Group> groups;
    for (Sibling& sibling : siblings) {
        groups[cat(visibleName(sibling), " ", sibling.key)].push_back(&sibling);
        if (!sibling.secondKey.empty() && sibling.secondKey != sibling.key)
            groups[cat(visibleName(sibling), " ", sibling.secondKey)].push_back(&sibling);
    }
    std::vector<Group> colliding;
    std::unordered_set<const Sibling*> listed;
    for (auto& [key, group] : groups) {
        // One that collides under both its keys gets one suffix at a time.
        if (group.size() > 1 && !areApart(group) &&
            std::ranges::none_of(group, [&](const Sibling* one) { return listed.contains(one); })) {
            listed.insert(group.begin(), group.end());
            colliding.push_back(std::move(group));
        }
    }
    return colliding;
}

template <typename Field>
bool differ(const Group& group, Field field) {
    return std::ranges::any_of(
        group, [&](const Sibling* one) { return std::invoke(field, *one) != std::invoke(field, *group[0]); });
}

void addIfDiffering(const Group& group, std::string Sibling::* field, std::string_view prefix = "") {
    if (differ(group, field))
        for (Sibling* sibling : group)
            extend(*sibling, (sibling->*field).empty() ? "" : cat(prefix, sibling->*field));
}

void addParameterTypes(const Group& group) {
    std::vector<std::string> suffixes(group.size());
    std::size_t longest = 0;
    for (const Sibling* sibling : group)
        longest = std::max(longest, sibling->parameterTypes.size());
    for (std::size_t index = 0; index < longest; ++index) {
        const auto typeAt = [&](const Sibling& one) {
            return index < one.parameterTypes.size() ? one.parameterTypes[index] : "";
        };
        if (differ(group, typeAt))
            for (std::size_t place = 0; place < group.size(); ++place)
                suffixes[place] += typeAt(*group[place]);
    }
    for (std::size_t place = 0; place < group.size(); ++place)
        extend(*group[place], suffixes[place]);
}

constexpr std::array<void (*)(const Group&), 5> remedies{
    [](const Group& group) { addIfDiffering(group, &Sibling::labels); },
    [](const Group& group) { addIfDiffering(group, &Sibling::manner); },
    addParameterTypes,
    [](const Group& group) {
        differ(group, &Sibling::constraints) ? void() : addIfDiffering(group, &Sibling::resultType, "As");
    },
    [](const Group& group) { addIfDiffering(group, &Sibling::constraints, "Where"); },
};

/// An overload that takes anything, or any number, would take calls that are meant for another, or lose its own.
void separateGreedy(std::vector<Sibling>& siblings) {
    std::map<std::string, Group> namesakes;
    for (Sibling& sibling : siblings)
        if (isOverloadable(sibling) && sibling.kind != DeclKind::Subscript)
            namesakes[visibleName(sibling)].push_back(&sibling);
    for (const auto& [name, group] : namesakes) {
        std::map<std::size_t, Group> byLength;
        for (Sibling* sibling : differ(group, &Sibling::labels) ? group : Group()) {
            if (sibling->isVariadic)
                extend(*sibling, std::exchange(sibling->labels, ""));
            else
                byLength[sibling->required].push_back(sibling);
        }
        for (const auto& [length, rivals] : byLength)
            if (std::ranges::any_of(rivals, &Sibling::takesAnything) && differ(rivals, &Sibling::firstLabel))
                for (Sibling* sibling : rivals)
                    extend(*sibling, sibling->firstLabel);
    }
}

std::string_view suffixFor(const Sibling& sibling) {
    return sibling.kind == DeclKind::Case                                   ? "Case"
           : isOverloadable(sibling) && sibling.kind != DeclKind::Subscript ? "Method"
                                                                            : "Value";
}

/// C# lets only methods share a name. A case keeps it, then a property.
void separateKinds(std::vector<Sibling>& siblings, std::unordered_set<std::string> taken) {
    const auto rank = [](const Sibling& one) { return one.kind == DeclKind::Case ? 0 : isOverloadable(one) ? 2 : 1; };
    for (int level = 0; level < 3; ++level) {
        std::vector<std::string> claimed;
        for (Sibling& sibling : siblings) {
            if (rank(sibling) != level)
                continue;
            if (level == 2 && !sibling.labels.empty() && taken.contains('+' + visibleName(sibling)))
                extend(sibling, std::exchange(sibling.labels, ""));
            while (!sibling.isUnnamed &&
                   (visibleName(sibling) == sibling.extendedName || taken.contains(visibleName(sibling)) ||
                    taken.contains('+' + visibleName(sibling))))
                sibling.stem += suffixFor(sibling);
            claimed.push_back('+' + visibleName(sibling));
        }
        taken.insert(claimed.begin(), claimed.end());
    }
}

} // namespace

void settleSiblings(const Graph& graph, std::vector<Sibling>& siblings, const std::unordered_set<std::string>& taken,
                    Names& names) {
    separateKinds(siblings, taken);
    separateGreedy(siblings);
    std::vector<Group> colliding = collisions(siblings);
    for (const auto remedy : remedies) {
        if (colliding.empty())
            break;
        std::ranges::for_each(colliding, remedy);
        colliding = collisions(siblings);
    }
    separateKinds(siblings, taken);
    for (colliding = collisions(siblings); !colliding.empty(); colliding = collisions(siblings)) {
        for (Group& group : colliding) {
            std::ranges::sort(group, {}, [&](const Sibling* one) -> const std::string& { return graph[one->api].id; });
            for (std::size_t place = 1; place < group.size(); ++place) {
                group[place]->stem += std::to_string(place + 1);
                group[place]->isUnnamed = false;
            }
        }
    }
    for (const Sibling& sibling : siblings) {
        names[sibling.api.index].name = finalName(sibling);
        names[sibling.api.index].overloadKey = sibling.key;
    }
}

} // namespace martlet
