// Each symbol in the first column of tests/demangle/symbols.tsv makes a good seed.

#include "demangle/demangle.h"
#include "demangle/tree.h"
#include "inventory/traits.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    const std::optional<martlet::SymbolDescription> description = martlet::describeSymbol(input);
    const std::string text = martlet::demangle(input);
    if (description && description->text != text)
        std::abort();
    martlet::demangleText(input);
    if (const martlet::mangling::Node* tree = martlet::mangling::parseSymbol(input))
        martlet::tying::traitsOf(*tree, martlet::tying::Precision::Exact);
    return 0;
}
