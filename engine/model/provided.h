#pragma once

// What an interop module knows of a declaration that was not written in Swift.

#include "model/graph.h"

#include <optional>

namespace martlet {

struct CType {
    enum class Kind : std::uint8_t {
        Void,
        Number,      ///< `name` is Swift's: "Int32", "Bool", or "CChar" for the elements of a string
        Named,       ///< a struct, union, enum or callback of the same module
        Pointer,     ///< to `children[0]`
        Array,       ///< of `count` times `children[0]`
        Unsupported, ///< `name` is its C spelling
    };
    Kind kind = Kind::Void;
    std::string name;
    std::vector<CType> children;
    std::uint64_t count = 0;
    bool isConst = false;
    DeclId decl; ///< of a Named type
};

struct CParameter {
    std::string name; ///< may be empty
    CType type;
};

struct Provided {
    enum class Kind : std::uint8_t {
        Function,
        Variable,
        Constant,
        Struct, ///< or a union
        Opaque, ///< a struct that is only pointed to
        Field,
        Enum,
        Enumerator,
        Callback, ///< a function pointer type
        Typedef,
        Category,
        /// An Objective-C declaration. The Decl says all, as Swift imports it, and is lowered as Swift's own are.
        Imported,
    };
    Kind kind = Kind::Function;
    std::string name;   ///< in its own language: "crc32", "initWithName:"
    std::string source; ///< the declaration as written
    std::string comment;
    std::string obstacle; ///< why it cannot be bound, if its provider knows

    /// The result, the type of a value, or the integer under an enum.
    CType type;
    std::vector<CParameter> parameters;
    std::string value;    ///< of a constant or an enumerator: a decimal number, or the text of a string
    std::string spelling; ///< how C names a struct: "struct z_stream_s"

    std::uint64_t size = 0;
    std::uint64_t alignment = 1;
    std::uint64_t bitOffset = 0;
    std::uint64_t bitWidth = 0; ///< 0 unless it is a bit field
    bool isFlags = false;
    bool isReadOnly = false;
};

/// Null for Swift and for Objective-C. What has an answer is lowered by lower/c, not by the passes.
inline const Provided* asC(const Decl& decl) {
    return decl.provided && decl.provided->kind != Provided::Kind::Imported ? decl.provided.get() : nullptr;
}

} // namespace martlet
