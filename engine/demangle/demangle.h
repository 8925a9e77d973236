#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace martlet {

/// What `swift-demangle --compact` prints for one symbol. One that is not understood comes back unchanged.
std::string demangle(std::string_view symbol);

/// The text with every Swift symbol in it demangled. No symbol spans lines, so a stream can be fed line by line.
std::string demangleText(std::string_view text);

struct SymbolDescription {
    std::string text;      ///< as from `demangle`
    std::string kind;      ///< "function", "getter", "type metadata accessor", "dispatch thunk", ...
    std::string module;    ///< the one that defines it
    std::string owner;     ///< the qualified type that it belongs to; empty at the top level
    std::string member;    ///< "add(_:)", "count"; empty for a symbol of the type itself
    std::string signature; ///< "(Swift.String) -> ()"
};

/// Nothing if the symbol is not Swift's or not understood.
std::optional<SymbolDescription> describeSymbol(std::string_view symbol);

} // namespace martlet
