#pragma once

#include "model/graph.h"

namespace martlet {

/// One exported symbol. One that is not Swift's has only `mangled`, `demangled` (the same) and `offset`.
struct Symbol {
    std::string mangled; ///< without Mach-O's leading underscore
    std::string demangled;
    std::uint64_t offset = 0;
    std::string kind;      ///< "function", "getter", "type metadata accessor", ...
    std::string module;    ///< the one that defines it
    std::string owner;     ///< the qualified type that it belongs to; empty at the top level
    std::string member;    ///< "add(_:)", "count"; empty for a symbol of the type itself
    std::string signature; ///< "(Swift.String) -> ()"
    DeclId decl;           ///< set by tieSymbols
};

struct Inventory {
    std::string path;
    std::vector<Symbol> symbols; ///< by module, owner, member and signature
};

/// Reads a library's exported symbols; `target` picks from a fat file. Throws Failure.
Inventory readInventory(const std::string& path, const std::string& target = {});

/// Only the mangled names, sorted, which is much quicker. Throws Failure.
std::vector<std::string> readExports(const std::string& path, const std::string& target = {});

/// Ties each symbol to the declaration that it is evidence of. One that could be of several stays untied.
void tieSymbols(Inventory& inventory, const Graph& graph);

/// The top-level functions of `module`, and the `members`, whose own symbol is among `exports`, in source order, each
/// with that symbol. tieSymbols makes the same ties, but this demangles only the symbols of functions.
std::vector<std::pair<DeclId, std::string>> functionSymbols(const std::vector<std::string>& exports, const Graph& graph,
                                                            DeclId module, const std::vector<DeclId>& members = {});

/// The targets that a binary holds code for, as triples without a version: "arm64-apple-ios-simulator",
/// "x86_64-unknown-linux-gnu". Throws Failure.
std::vector<std::string> readTargets(const std::string& path);

} // namespace martlet
