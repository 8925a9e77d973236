#pragma once

#include <string_view>

namespace martlet::mangling {

/// An operator that names something generated for its operands: metadata, a descriptor, a thunk.
struct Phrase {
    std::string_view code;
    /// One letter for each operand, in the order of the mangling; see Parser::popOperand. A last `#` says that an
    /// index follows the code.
    std::string_view operands;
    std::string_view pattern;
};

/// The phrase whose code starts `text`, or null.
const Phrase* findPhrase(std::string_view text);

} // namespace martlet::mangling
