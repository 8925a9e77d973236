#pragma once

#include "model/graph.h"

namespace martlet {

/// "struct", "func", "init", ...
std::string_view keywordOf(DeclKind kind);

/// "T: Swift.Hashable" or "T.Element == Swift.Int"
std::string spell(const Requirement& requirement);

/// One line with all that is known of a declaration, apart from its members.
std::string dumpLine(const Decl& decl);

/// A declaration and all that is inside it, a line each.
std::string dumpDecl(const Graph& graph, DeclId decl);

} // namespace martlet
