#include "model/dump.h"

#include "model/text.h"

#include <array>

namespace martlet {
namespace {

template <typename Item, typename Print>
std::string listOf(std::string_view open, const std::vector<Item>& items, std::string_view close, Print print) {
    std::vector<std::string> parts;
    parts.reserve(items.size());
    for (const Item& item : items)
        parts.push_back(print(item));
    return parts.empty() ? std::string() : cat(open, join(parts), close);
}

std::string dumpGeneric(const GenericParameter& parameter) {
    return cat(parameter.isPack ? "each " : "", parameter.isValue ? "let " : "", parameter.name);
}

std::string dumpParameter(const Parameter& parameter) {
    std::string text = parameter.label.empty() ? "_" : parameter.label;
    if (parameter.name != parameter.label)
        text += ' ' + (parameter.name.empty() ? "_" : parameter.name);
    return cat(text, ": ", spellInPosition(parameter.type), parameter.defaultValue.empty() ? "" : " = ",
               parameter.defaultValue);
}

std::string dumpAttribute(const Attribute& attribute) {
    return attribute.arguments.empty() ? '@' + attribute.name : cat("@", attribute.name, "(", attribute.arguments, ")");
}

std::string dumpAvailability(const Availability& availability) {
    const auto field = [](std::string_view name, const std::string& value) {
        return value.empty() ? value : cat(", ", name, ": ", value);
    };
    return cat("@available(", availability.platform, field("introduced", availability.introduced),
               field("obsoleted", availability.obsoleted), availability.isDeprecated ? ", deprecated" : "",
               availability.isUnavailable ? ", unavailable" : "", field("message", availability.message),
               field("renamed", availability.renamed), ")");
}

std::vector<std::string> factsOf(const Decl& decl) {
    const std::initializer_list<std::pair<bool, const char*>> flags{
        {decl.access == Access::Internal, "internal"},
        {decl.access == Access::Open, "open"},
        {decl.isStatic, "static"},
        {decl.isFinal, "final"},
        {decl.isOverride, "override"},
        {decl.isMutating, "mutating"},
        {decl.isConsuming, "consuming"},
        {decl.isNonisolated, "nonisolated"},
        {decl.isOptionalRequirement, "optional"},
        {decl.isFailable, "failable"},
        {decl.isConvenience, "convenience"},
        {decl.isRequired, "required"},
        {decl.isOperator, "operator"},
        {decl.isPrefix, "prefix"},
        {decl.isPostfix, "postfix"},
        {decl.isStored, "stored"},
        {decl.isWeak, "weak"},
        {decl.hasSetter, "set"},
        {decl.isSetterNonmutating, "nonmutating"},
        {decl.isIndirect, "indirect"},
        {decl.isUnavailable, "unavailable"},
        {decl.hasUnreadMembers, "incomplete"},
    };
    std::vector<std::string> facts;
    for (const auto& [isSet, word] : flags)
        if (isSet)
            facts.emplace_back(word);
    for (const Attribute& attribute : decl.attributes)
        facts.push_back(dumpAttribute(attribute));
    for (const Availability& availability : decl.availability)
        facts.push_back(dumpAvailability(availability));
    return facts;
}

void dumpTree(const Graph& graph, DeclId id, std::size_t depth, std::string& text) {
    const Decl& decl = graph[id];
    text.append(2 * depth, ' ').append(dumpLine(decl));
    if (decl.isApi)
        text += " // " + decl.id;
    text += '\n';
    for (const DeclId child : decl.children)
        dumpTree(graph, child, depth + 1, text);
}

} // namespace

std::string_view keywordOf(DeclKind kind) {
    constexpr std::array<std::string_view, static_cast<std::size_t>(DeclKind::Macro) + 1> keywords{
        "module",         "struct", "enum", "class",     "actor", "protocol", "extension", "typealias",
        "associatedtype", "func",   "init", "subscript", "var",   "case",     "macro"};
    return keywords[static_cast<std::size_t>(kind)];
}

std::string spell(const Requirement& requirement) {
    return cat(spell(requirement.subject),
               requirement.kind == Requirement::Kind::Conforms ? ": " : " == ", spell(requirement.constraint));
}

std::string dumpLine(const Decl& decl) {
    const auto spellAny = [](const auto& item) { return spell(item); };
    const bool isUnnamed = decl.kind == DeclKind::Initializer || decl.kind == DeclKind::Subscript;
    std::string text(keywordOf(decl.kind));
    if (!isUnnamed)
        text += ' ' + (decl.kind == DeclKind::Extension ? spell(decl.type) : decl.name);
    text += listOf("<", decl.generics, ">", dumpGeneric);
    if (decl.parameters.empty() && (isUnnamed || decl.kind == DeclKind::Function || decl.kind == DeclKind::Macro))
        text += "()";
    text += listOf("(", decl.parameters, ")", dumpParameter);
    text += listOf(": ", decl.inherited, "", spellAny);
    if (decl.kind == DeclKind::Variable)
        text += ": " + spell(decl.type);
    text += cat(decl.isAsync ? " async" : "", decl.throws ? " throws" : "", listOf("(", decl.thrown, ")", spellAny));
    if (decl.kind == DeclKind::TypeAlias || (decl.kind == DeclKind::AssociatedType && !isVoid(decl.type)))
        text += " = " + spell(decl.type);
    else if (decl.kind != DeclKind::Variable && decl.kind != DeclKind::Extension && !isVoid(decl.type))
        text += " -> " + spellInPosition(decl.type);
    text += listOf(" where ", decl.requirements, "", spellAny);
    const std::vector<std::string> facts = factsOf(decl);
    return facts.empty() ? text : cat(text, " [", join(facts, " "), "]");
}

std::string dumpDecl(const Graph& graph, DeclId decl) {
    std::string text;
    dumpTree(graph, decl, 0, text);
    return text;
}

} // namespace martlet
