#pragma once

#include "model/decl.h"
#include "parse/cursor.h"

namespace martlet::parse {

/// The modifiers that Decl has no field for.
struct Modifiers {
    std::optional<Access> access;
    bool isSetterHidden = false;
    bool isLazy = false;
};

/// Takes one modifier, if there is one.
bool takeModifier(Cursor& cursor, Decl& decl, Modifiers& modifiers);

/// Whether the token may be the first of a declaration.
bool atDeclaration(const Cursor& cursor);

} // namespace martlet::parse
