#pragma once

#include "model/decl_id.h"

#include <string>
#include <vector>

namespace martlet {

/// The lines of a generated file that one API caused.
struct Origin {
    std::uint32_t firstLine = 0; ///< from 1
    std::uint32_t lastLine = 0;
    DeclId api;
};

struct SourceFile {
    std::string path; ///< relative to the output folder: "swift/Shop/Cart.swift", "csharp/Shop/Cart.cs"
    std::string text;
    /// They may nest, as a member does in its type. The narrowest that holds a line is its cause.
    std::vector<Origin> origins;
};

/// A Swift module of wrappers, compiled and cached by itself.
struct SwiftUnit {
    std::string name;
    std::vector<SourceFile> files;
    std::vector<std::string> imports; ///< the other units that it imports, of this or an earlier module
    /// Whether it repeats a default argument that names a `@usableFromInline` declaration.
    bool seesInternals = false;
};

/// A symbol that the C# imports.
struct EntryPoint {
    std::string library; ///< as in DllImport: no "lib", no extension
    std::string symbol;
    DeclId api;
};

/// All that is generated for one Swift module.
struct ModuleSources {
    std::string module;                  ///< also the assembly's name
    std::string wrapperLibrary;          ///< what its units are linked into: "ShopMartlet"
    std::vector<std::string> references; ///< the other modules whose assemblies and wrappers it uses
    std::vector<SwiftUnit> swift;
    std::vector<SourceFile> csharp; ///< the .cs files
    std::vector<EntryPoint> entryPoints;
    /// Whether it is one type of another module, bound on demand. Many bindings may bring the same one.
    bool isDemanded = false;
    /// The C functions through which its C declarations are called. Empty if it needs none.
    SourceFile shims;
};

} // namespace martlet
