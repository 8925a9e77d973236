#pragma once

// The clauses that several kinds of declaration share. Each is read only if it is there.

#include "model/decl.h"
#include "parse/cursor.h"

namespace martlet::parse {

/// `<T: P, each U, let n: Int>`
void parseGenerics(Cursor& cursor, Decl& decl);
/// `: A, B`
void parseInheritance(Cursor& cursor, Decl& decl);
/// `where T: P, U == V`
void parseWhereClause(Cursor& cursor, Decl& decl);
/// A parenthesised list, whose labels depend on the kind of `decl`. It must be there.
void parseParameters(Cursor& cursor, Decl& decl);
/// All that follows the name of a function, an initializer, a subscript or a macro, up to its body.
void parseSignature(Cursor& cursor, Decl& decl);
/// A function's name, which may be an operator.
void parseFunctionName(Cursor& cursor, Decl& decl);

} // namespace martlet::parse
