#pragma once

// C and Objective-C types, as Swift imports them.

#include "unit.h"

namespace martlet::c {

/// Swift's name for the number that a built-in type or one of the standard typedefs is. Empty for any other type.
std::string numberName(CXType type);

/// Whether the type is or leads to an object, a block, or something that only the SDK declares.
bool isObjectiveC(CXType type);
/// Whether its size is unknown, since it or one of its fields has a type that was only guessed.
bool isGuessed(CXType type);

/// The name that `NS_SWIFT_NAME` gives a declaration. Empty if there is none.
std::string statedSwiftName(CXCursor cursor);
/// `@available` attributes, each followed by a space.
std::string availabilityOf(CXCursor cursor);

class SwiftTypes {
public:
    SwiftTypes(const Unit& unit, std::string module);

    enum class Position : std::uint8_t { Value, Parameter, Bare };
    /// With `?` unless it is known not to be null, or the position is Bare.
    std::string spell(CXType type, Position position = Position::Value, int depth = 0) const;
    /// A class, a protocol or a C type, with its module. A class is not bridged.
    std::string path(CXCursor declaration) const;
    /// The same without its module.
    std::string name(CXCursor declaration) const;

    /// What C programs call a struct, a union or an enum: its typedef, or else its tag. Empty if it has neither.
    std::string cName(CXCursor tag) const;
    bool isTypedefName(CXCursor tag) const { return m_typedefs.contains(identityOf(tag)); }

private:
    std::string moduleOf(CXCursor declaration, std::string_view name) const;
    std::string spellUnwrapped(CXType type, int depth) const;
    std::string spellObject(CXType object, int depth) const;
    std::string spellFunction(CXType function, int depth) const;
    std::string spellPointer(CXType pointee, int depth) const;

    const Unit& m_unit;
    std::string m_module;
    std::map<const void*, CXCursor> m_typedefs; ///< by the tag that they name
    std::set<std::string> m_classes;
};

} // namespace martlet::c
