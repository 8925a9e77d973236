#pragma once

// How provided declarations join the graph: as Swift text, which is parsed and resolved with the interfaces, and
// whose declarations then get what only their provider knows.

#include "model/provided.h"
#include "json/json.h"

#include <span>

namespace martlet {

struct ProvidedText {
    std::string swift;
    /// The text numbers its declarations by their places here.
    std::vector<std::shared_ptr<Provided>> declarations;
};

/// Throws a Failure with no place for what the protocol does not allow.
ProvidedText readDeclarations(std::span<const Json> declarations, const std::string& module);

/// `canImport` tells whether wrappers can be written for the module's Objective-C.
void graft(Graph& graph, DeclId module, const ProvidedText& text, bool canImport);

} // namespace martlet
