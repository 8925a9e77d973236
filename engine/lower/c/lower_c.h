#pragma once

// C declarations need none of the passes: each is called through a shim, and its types have the same bytes in C#.

#include "convert/conversion.h"
#include "model/provided.h"

namespace martlet {

enum class CPassing : std::uint8_t {
    None,    ///< void
    Value,   ///< a number or an enum
    Address, ///< a pointer or a callback, as the integer that it holds
    Pinned,  ///< a pointer parameter, which may point into managed memory for the length of the call
    Copied,  ///< a struct, which the shim copies from or to its address
    Text,    ///< a result that is a C string
};

struct CSlot {
    CPassing passing = CPassing::None;
    std::string name;
    std::string csharp; ///< as users see it
    std::string native; ///< in the import
    std::string c;      ///< in the shim; for a Copied one, its struct
};

/// Any C declaration. What does not apply to its kind is empty.
struct CPlan {
    DeclId api;
    const Provided* c = nullptr;
    /// The result, or the type of a field, a variable or a constant. An array is given by its elements.
    CSlot value;
    std::vector<std::uint64_t> dimensions;
    std::vector<CSlot> parameters;
    /// A field that points to a struct. .NET cannot load structs that name each other in their fields' types.
    bool isLink = false;
    bool isSigned = false; ///< of a bit field
    std::vector<DeclId> needs;
};

/// Throws Obstacle.
CPlan lowerC(Catalog& catalog, DeclId api);

} // namespace martlet
