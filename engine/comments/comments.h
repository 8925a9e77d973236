#pragma once

#include "locate/locate.h"
#include "model/graph.h"

namespace martlet {

/// By DeclId::index: doc comments as Markdown, without their slashes.
using Comments = std::unordered_map<std::uint32_t, std::string>;

/// Reads the `.swiftdoc` file of each input module that has one. That is where `swift-symbolgraph-extract` finds the
/// comments too, but this needs no toolchain and takes milliseconds. A file that cannot be read is a warning.
Comments readComments(const Inputs& inputs, const Graph& graph, const Job& job);

/// Beside the interface or, where Martlet printed that itself, beside the binary module. Empty if there is none.
std::string findSwiftdoc(const LocatedModule& module);

struct DocEntry {
    std::string usr; ///< the compiler's name for the declaration: "s:" and its mangling, or "c:" for Objective-C
    std::string markdown;
};
/// Throws Failure.
std::vector<DocEntry> decodeSwiftdoc(std::string_view bytes, const std::string& file);
/// Adds one module's entries. One that could be of several declarations is left out.
void tieComments(std::vector<DocEntry> entries, const Graph& graph, const std::string& module, Comments& comments);

} // namespace martlet
