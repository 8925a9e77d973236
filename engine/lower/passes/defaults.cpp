// Lets C# leave out any argument that has a default. One wrapper serves every combination: it gets null for an
// argument that was left out, and evaluates the default itself.

#include "convert/identifiers.h"
#include "lower/passes.h"
#include "lower/terms.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

bool isWordPart(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           static_cast<unsigned char>(c) >= 0x80;
}

struct Identifiers {
    std::vector<std::string_view> all;
    bool needsScope = false; ///< one is not a member's name, so it means what it does only where it was written
};

Identifiers wordsIn(std::string_view expression) {
    Identifiers words;
    if (expression.starts_with('"') && expression.find_first_of("\\\"", 1) == expression.size() - 1)
        return words;
    for (std::size_t start = 0; start < expression.size(); ++start) {
        const auto end = static_cast<std::size_t>(
            std::find_if_not(expression.begin() + start, expression.end(), isWordPart) - expression.begin());
        const std::string_view word = expression.substr(start, end - start);
        if (!word.empty() && (word[0] < '0' || word[0] > '9') && word != "nil" && word != "true" && word != "false") {
            words.all.push_back(word);
            words.needsScope |=
                start == 0 || expression[start - 1] != '.' || (start > 1 && expression[start - 2] == '.');
        }
        start = std::max(start, end);
    }
    return words;
}

bool lowerCallerInfo(Slot& slot) {
    const std::string& value = slot.defaultValue;
    if (value == "#line" && slot.conversion.crossing == Crossing::Scalar) {
        slot.omission = {"0", "CallerLineNumber"};
        slot.value = cat("checked((", slot.csharp, ")", slot.name, ")");
        slot.received = "(int)$0";
        slot.csharp = slot.key = "int";
    } else if ((value.starts_with("#file") || value == "#function") && slot.key == "string") {
        slot.omission = {"\"\"", value == "#function" ? "CallerMemberName" : "CallerFilePath"};
    }
    return slot.omission.has_value();
}

void markOptional(Slot& slot) {
    const Nullability nullability = slot.conversion.nullability;
    if (nullability == Nullability::Value || nullability == Nullability::Reference) {
        slot.csharp += '?';
        slot.key += nullability == Nullability::Value ? "?" : "";
        slot.isGiven = slot.name + " is not null";
        slot.value = slot.name + (nullability == Nullability::Value ? ".Value" : "");
        slot.received = cat("(", slot.csharp, ")$0");
        slot.omission->csharpValue = "null";
        return;
    }
    // Here null is a value of its own.
    slot.csharp = cat("global::Martlet.SwiftDefault<", slot.csharp, ">");
    slot.key = cat("default ", slot.key);
    slot.isGiven = slot.name + ".HasValue";
    slot.value = slot.name + ".Value";
    slot.received = cat("new ", slot.csharp, "($0)");
    slot.omission->csharpValue = "default";
}

} // namespace

bool decidesTypeArgument(const Plan& plan, const Slot& slot) {
    return std::ranges::any_of(plan.ownGenerics(), [&](const GenericParameter& generic) {
        const auto uses = [&](const Slot& other) { return countUses(other.type, generic.name) != 0; };
        return uses(slot) && std::ranges::count_if(plan.parameters, uses) == 1 && (!plan.result || !uses(*plan.result));
    });
}

void lowerDefaults(Lowering& lowering) {
    Plan& plan = lowering.plan();
    for (Slot& slot : plan.parameters) {
        const std::string& value = slot.defaultValue;
        if (value.empty() || slot.source != Source::Caller || slot.isRef || !slot.conversion.isCopyable ||
            lowerCallerInfo(slot))
            continue;
        if (slot.type.name == "Swift.Optional" && (value == "nil" || value.ends_with("?.none"))) {
            slot.omission = {slot.csharp.ends_with('?') ? "null" : "default"};
            continue;
        }
        // Swift would infer the type from the default, which one wrapper for all types cannot.
        if (value != "[]" && value != "[:]" && decidesTypeArgument(plan, slot))
            continue;
        const Identifiers words = wordsIn(value);
        const auto& internals = lowering.lowerer.catalog.internalNames(lowering.decl.module);
        slot.omission.emplace().swiftValue = value;
        slot.omission->seesInternals =
            std::ranges::any_of(words.all, [&](std::string_view word) { return internals.contains(word); });
        if (words.needsScope || slot.omission->seesInternals)
            slot.omission->helper =
                hashedName("default_" + slot.label, cat(lowering.decl.id, " ", plan.extended, " ", slot.name));
        markOptional(slot);
    }
}

} // namespace martlet
