#pragma once

#include "demangle/node.h"

#include <string>

namespace martlet::mangling {

/// A symbol's tree, or null if it is not understood. It lives as long as `symbol`, and until this thread's next
/// call of any function of the demangler.
const Node* parseSymbol(std::string_view symbol);

/// What a symbol is about, under its thunks, descriptors and closures.
struct Subject {
    const Node* module = nullptr;      ///< the one that defines the symbol
    const Node* owner = nullptr;       ///< the innermost type
    const Node* extension = nullptr;   ///< through which `member` belongs to `owner`
    const Node* member = nullptr;      ///< the outermost declaration that is not a type
    const Node* conformance = nullptr; ///< of `owner`. With it, `member` is the protocol's requirement.
    bool isStatic = false;
    bool isCase = false; ///< `member` is the function that stands for an enum case
};
Subject subjectOf(const Node& symbol);

/// The member's name with its labels, as in "add(_:to:)". An enum case has none.
std::string memberName(const Subject& subject);

/// Appends the dotted path of a nominal type, without generic arguments.
void appendPath(std::string& text, const Node& type);

} // namespace martlet::mangling
