#include "lower/plan.h"

#include "model/dump.h"
#include "model/text.h"

#include <algorithm>
#include <array>

namespace martlet {
namespace {

template <typename Enum, std::size_t count>
std::string_view nameOf(Enum value, const std::array<const char*, count>& names) {
    return names.at(static_cast<std::size_t>(value));
}

void dumpSlot(std::string_view role, const Slot& slot, std::string& text) {
    constexpr std::array passings{"scalar", "local",        "text",    "lease",    "mutable lease", "loan",
                                  "copy",   "mutable loan", "consume", "elements", "callback"};
    text += cat("    ", role, slot.name.empty() ? "" : " ", slot.name, ": ", spellInPosition(slot.declared));
    if (slot.source != Source::Caller)
        text += slot.source == Source::Swift ? ", supplied by Swift" : ", a type argument";
    else if (!slot.csharp.empty())
        text += cat(" as ", slot.csharp, ", by ", nameOf(slot.passing, passings));
    if (slot.omission)
        text += cat(", or else ",
                    slot.omission->swiftValue.empty() ? slot.omission->csharpValue : slot.omission->swiftValue);
    text += '\n';
}

void dumpPlan(const Plan& plan, std::string& text) {
    constexpr std::array operations{"call", "get", "set", "construct", "read the payload of", "invoke"};
    constexpr std::array routes{"wrapper", "carrier", "direct"};
    text += cat("  ", nameOf(plan.operation, operations), " ", plan.swiftName, plan.mutates ? ", mutating" : "",
                plan.isAsync ? ", async" : "", plan.throws ? ", throws" : "",
                plan.isOnMainActor ? ", on the main actor" : "", plan.checksIndex ? ", checks its index" : "",
                plan.selector != 0 ? ", can call C#" : "", "\n");
    for (const Requirement& requirement : plan.signature.requirements)
        text += cat("    where ", spell(requirement), "\n");
    for (const TypeLocal& local : plan.typeLocals)
        text += cat("    type ", spell(local.term), " as ", local.csharp, "\n");
    if (plan.receiver)
        dumpSlot("receiver", *plan.receiver, text);
    for (const Slot& parameter : plan.parameters)
        dumpSlot("parameter", parameter, text);
    if (plan.result)
        dumpSlot("result", *plan.result, text);
    if (!plan.entry.empty())
        text += cat("    ", nameOf(plan.route, routes), " ", plan.entry, " in ", plan.library, "\n");
}

} // namespace

bool Plan::isAdapted() const {
    const auto adapts = [](const Slot& slot) {
        return slot.adaptation != Adaptation::None && slot.adaptation != Adaptation::Cell;
    };
    return std::ranges::any_of(parameters, adapts) || (receiver && adapts(*receiver)) || (result && adapts(*result));
}

std::vector<const Slot*> csharpParameters(const Plan& plan) {
    std::vector<const Slot*> parameters;
    for (const Slot& parameter : plan.parameters)
        if (parameter.source == Source::Caller)
            parameters.push_back(&parameter);
    return parameters;
}

Member asSwiftDeclaration(Lowered lowered) {
    if (lowered.members.size() > 1 && lowered.members[1].plan.operation == Operation::Set)
        lowered.members[0].setter = std::move(lowered.members[1].plan);
    return std::move(lowered.members[0]);
}

std::string overloadKey(const Member& member) {
    std::string key =
        std::to_string(member.typeParameters.size()) + (member.receiving == Receiving::Parameter ? "(ref self," : "(");
    for (const Slot* parameter : csharpParameters(member.plan))
        key += cat(parameter->isRef ? "ref " : "", parameter->key, ",");
    return key;
}

std::string dump(const Lowered& lowered) {
    constexpr std::array forms{"method", "property", "indexer", "constructor", "operator", "conversion"};
    constexpr std::array placements{"its type",     "its interface", "the interface of static requirements",
                                    "an extension", "Globals",       "IDisposable"};
    std::string text = lowered.equivalent.empty() ? "" : cat("stands as ", lowered.equivalent, "\n");
    for (const Member& member : lowered.members) {
        text += cat(nameOf(member.form, forms), member.name.empty() ? "" : " ", member.name, " in ",
                    nameOf(member.placement, placements), member.isVariant ? ", another overload" : "", "\n");
        dumpPlan(member.plan, text);
        if (member.setter)
            dumpPlan(*member.setter, text);
    }
    return text;
}

} // namespace martlet
