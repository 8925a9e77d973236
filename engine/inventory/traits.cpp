#include "inventory/traits.h"

#include "model/text.h"

#include <algorithm>

namespace martlet::tying {

std::string spellParameter(std::int64_t depth, std::int64_t index, Precision precision) {
    return precision == Precision::Rough ? "_" : cat(std::to_string(depth), "/", std::to_string(index));
}

std::string spellMember(const std::string& base, std::string_view name, Precision precision) {
    return precision == Precision::Rough ? "_" : cat(base, ".", name);
}

std::string spellNamed(std::string path, const std::vector<std::string>& arguments) {
    return arguments.empty() ? std::move(path) : cat(path, "<", join(arguments), ">");
}

std::string spellElement(std::string_view label, const std::string& type, bool isVariadic) {
    return cat(label, label.empty() ? "" : ": ", type, isVariadic ? "..." : "");
}

std::string spellTuple(const std::vector<std::string>& elements) {
    return cat("(", join(elements), ")");
}

std::string spellFunction(const std::vector<std::string>& parameters, bool isAsync, bool throws,
                          std::string_view result) {
    return cat("{", spellTuple(parameters), isAsync ? " async" : "", throws ? " throws" : "", " -> ", result, "}");
}

std::string spellExistential(std::vector<std::string> constraints, std::vector<std::string> arguments) {
    // One protocol is spelled as a plain name, since an old interface does not show that a foreign name is a protocol.
    std::ranges::sort(arguments);
    return spellNamed(constraints.empty() ? "Any" : spellSet(std::move(constraints)), arguments);
}

std::string spellConformance(const std::string& subject, const std::string& constraint) {
    return cat(subject, ": ", constraint);
}

std::string spellSameType(const std::string& left, const std::string& right) {
    return cat(std::min(left, right), " == ", std::max(left, right));
}

std::string spellSet(std::vector<std::string> items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return join(items, " & ");
}

std::string spellPath(std::string_view path, Precision precision) {
    return std::string(precision == Precision::Rough ? path.substr(path.find('.') + 1) : path);
}

} // namespace martlet::tying
