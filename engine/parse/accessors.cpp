#include "parse/accessors.h"

#include "parse/attributes.h"
#include "parse/types.h"

namespace martlet::parse {
namespace {

enum class Role : std::uint8_t { None, Reads, Writes, Observes, Initializes };

Role roleOf(std::string_view word) {
    if (word == "get" || word == "_read" || word == "read" || word == "borrow" || word == "unsafeAddress")
        return Role::Reads;
    if (word == "set" || word == "_modify" || word == "modify" || word == "mutate" || word == "unsafeMutableAddress")
        return Role::Writes;
    if (word == "willSet" || word == "didSet")
        return Role::Observes;
    return word == "init" ? Role::Initializes : Role::None;
}

bool isAccessorModifier(std::string_view word) {
    return word == "mutating" || word == "nonmutating" || word == "__consuming" || word == "consuming" ||
           word == "borrowing" || word == "yielding";
}

} // namespace

bool atAccessorBlock(Cursor cursor) {
    if (!cursor.take('{'))
        return false;
    while (cursor.at('@'))
        parseAttribute(cursor);
    if (isAccessorModifier(cursor.text()))
        return true;
    const Role role = roleOf(cursor.text());
    const bool namesValue = role != Role::Reads && cursor.at('(', 1) && cursor.at(')', 3) && cursor.at('{', 4);
    return role != Role::None && (cursor.at('{', 1) || cursor.at('}', 1) || cursor.at('@', 1) || cursor.at(';', 1) ||
                                  (cursor.atName(1) && !cursor.atWord("in", 1)) || namesValue);
}

bool parseAccessors(Cursor& cursor, const AvailabilityMacros& macros, const Platform& platform, Decl& decl) {
    if (!atAccessorBlock(cursor))
        return !cursor.takeGroup().empty();
    cursor.advance();
    bool hasCode = false;
    bool isSetterHidden = false;
    while (!cursor.take('}')) {
        Decl accessor;
        parseAttributes(cursor, macros, accessor);
        for (; isAccessorModifier(cursor.text()); cursor.advance()) {
            accessor.isMutating |= cursor.atWord("mutating");
            accessor.isSetterNonmutating |= cursor.atWord("nonmutating");
            accessor.isConsuming |= cursor.text().ends_with("consuming");
        }
        const Role role = roleOf(cursor.text());
        if (role == Role::None)
            cursor.expected("an accessor");
        cursor.advance();
        if (cursor.at('('))
            cursor.takeGroup();
        parseEffects(cursor, decl.isAsync, decl.throws, decl.thrown);
        if (role == Role::Reads) {
            decl.isMutating |= accessor.isMutating;
            decl.isConsuming |= accessor.isConsuming;
        } else if (role != Role::Initializes) {
            decl.hasSetter = true;
            decl.isStored |= role == Role::Observes;
            decl.isSetterNonmutating |= accessor.isSetterNonmutating;
            isSetterHidden |= accessor.attribute("_spi") || isUnavailable(accessor.availability, platform);
        }
        if (cursor.at('{')) {
            cursor.takeGroup();
            hasCode = true;
        }
        cursor.take(';');
    }
    decl.hasSetter &= !isSetterHidden;
    return hasCode;
}

} // namespace martlet::parse
