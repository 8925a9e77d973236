#include "demangle/demangle.h"

#include "demangle/parser.h"
#include "demangle/printer.h"
#include "demangle/tree.h"

#include <array>

namespace martlet {
namespace {

using namespace mangling;

constexpr std::string_view macroPrefix = "@__swiftmacro_";

constexpr auto symbolCharacters = [] {
    std::array<bool, 256> table{};
    for (char c = 1; c < 127; ++c)
        table[static_cast<unsigned char>(c)] =
            isDigit(c) || isLower(c) || isUpper(c) || c == '_' || c == '$' || c == '.';
    return table;
}();

/// The length of the prefix with which a symbol may start here, or 0.
std::size_t prefixLength(std::string_view text) {
    if (text.front() == '@')
        return text.starts_with(macroPrefix) ? macroPrefix.size() : 0;
    if (text.starts_with("_T"))
        return 2;
    const std::size_t dollar = text.front() == '_' ? 1 : 0;
    if (text.size() < dollar + 2 || text[dollar] != '$')
        return 0;
    const char version = text[dollar + 1];
    return version == 's' || version == 'S' || version == 'e' ? dollar + 2 : 0;
}

} // namespace

std::string demangle(std::string_view symbol) {
    // A shell eats the dollar sign, and some tools add a second underscore.
    const bool lacksDollar = symbol.starts_with('s') || symbol.starts_with('S');
    const std::string mended =
        std::string(lacksDollar ? "$" : "").append(symbol.substr(symbol.starts_with("__") ? 1 : 0));
    const Node* tree = parseSymbol(mended);
    if (!tree)
        return std::string(symbol);
    Printer printer;
    printer.reserve(tree->weight);
    printer.print(*tree);
    return std::move(printer).release();
}

std::string demangleText(std::string_view text) {
    Printer printer;
    printer.reserve(2 * text.size());
    std::size_t copied = 0;
    for (std::size_t start = 0; start < text.size();) {
        std::size_t end = start + prefixLength(text.substr(start));
        if (end == start) {
            ++start;
            continue;
        }
        while (end < text.size() && symbolCharacters[static_cast<unsigned char>(text[end])])
            ++end;
        if (const Node* tree = parseSymbol(text.substr(start, end - start))) {
            printer.write(text.substr(copied, start - copied));
            printer.print(*tree);
            copied = end;
        }
        start = end;
    }
    printer.write(text.substr(copied));
    return std::move(printer).release();
}

} // namespace martlet
