#include "parse/attributes.h"

#include "model/text.h"
#include "parse/expressions.h"
#include "parse/platform.h"
#include "parse/types.h"

namespace martlet::parse {
namespace {

/// Reads what follows the platform in `@available(iOS, introduced: 13.0, message: "...")`.
void readFields(Cursor& cursor, std::size_t end, Availability& entry) {
    while (cursor.position() < end) {
        const std::string_view key = cursor.text();
        cursor.advance();
        entry.isDeprecated |= key == "deprecated";
        entry.isUnavailable |= key == "unavailable";
        if (cursor.position() == end || !cursor.take(':'))
            continue;
        std::string* field = key == "introduced"  ? &entry.introduced
                             : key == "obsoleted" ? &entry.obsoleted
                             : key == "message"   ? &entry.message
                             : key == "renamed"   ? &entry.renamed
                                                  : nullptr;
        if (field && cursor.peek().kind == TokenKind::String)
            *field = stringValue(cursor.text());
        else if (field && cursor.peek().kind == TokenKind::Number)
            *field = cursor.text();
        // Apple's headers use this version for "at some time in the future".
        if (key == "deprecated" && cursor.text().starts_with("100000"))
            entry.isDeprecated = false;
    }
}

/// Reads `iOS 13.0, macOS 10.15, *`, where a macro may stand for several platforms.
void readShortForm(Cursor& cursor, std::size_t end, const AvailabilityMacros& macros, std::vector<Availability>& all) {
    for (; cursor.position() < end; cursor.advance()) {
        if (!cursor.atName())
            continue;
        const std::string_view name = canonicalPlatformName(cursor.text());
        const std::string_view version = cursor.peek(1).kind == TokenKind::Number ? cursor.text(1) : "";
        const auto macro = macros.empty() ? macros.end() : macros.find(cat(name, version.empty() ? "" : " ", version));
        if (macro == macros.end())
            all.push_back({std::string(name), std::string(version)});
        else
            all.insert(all.end(), macro->second.begin(), macro->second.end());
        cursor.checkLength(all.size(), "platforms");
    }
}

void parseAvailability(Cursor& cursor, const AvailabilityMacros& macros, std::vector<Availability>& all) {
    const std::size_t end = cursor.peek().partner;
    cursor.advance();
    if (cursor.at(',', 1) && cursor.atName(2) && cursor.peek(3).kind != TokenKind::Number) {
        all.push_back({std::string(canonicalPlatformName(cursor.text()))});
        readFields(cursor, end, all.back());
    } else {
        readShortForm(cursor, end, macros, all);
    }
    cursor.seek(end + 1);
}

} // namespace

Attribute parseAttribute(Cursor& cursor) {
    cursor.expect('@');
    Attribute attribute{std::string(withoutModuleAlias(cursor.expectName("an attribute")))};
    while (cursor.takeSymbols("::") || cursor.take('.'))
        attribute.name.append(".").append(cursor.expectName("an attribute"));
    if (attribute.name == "MainActor")
        attribute.name = "_Concurrency.MainActor";
    if (cursor.touches('<'))
        skipGenericArguments(cursor);
    // These take no arguments, so a parenthesis starts the function type that they belong to.
    const bool isBare = attribute.name == "escaping" || attribute.name == "autoclosure" || attribute.name == "Sendable";
    if (cursor.touches('(') && !isBare)
        attribute.arguments = cursor.takeGroup();
    return attribute;
}

void parseAttributes(Cursor& cursor, const AvailabilityMacros& macros, Decl& decl) {
    while (cursor.at('@')) {
        if (cursor.atWord("available", 1) && cursor.at('(', 2) && cursor.peek(2).partner != 0) {
            cursor.advance(2);
            parseAvailability(cursor, macros, decl.availability);
        } else {
            decl.attributes.push_back(parseAttribute(cursor));
        }
        cursor.checkLength(decl.attributes.size() + decl.availability.size(), "attributes");
    }
}

} // namespace martlet::parse
