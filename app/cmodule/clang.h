#pragma once

// libclang, in C++ terms.

#include "support/words.h"
#include "json/message.h"

#include <clang-c/Index.h>

#include <memory>
#include <optional>

namespace martlet::c {

using Index = std::unique_ptr<void, void (*)(CXIndex)>;
using TranslationUnit = std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)>;

/// Reads on past errors, and skips function bodies. Null if clang refuses the arguments.
TranslationUnit parse(const Index& index, const std::string& file, Words arguments,
                      std::vector<CXUnsavedFile> inMemory);
Words includedFilesOf(CXTranslationUnit unit);

/// Takes the string over.
std::string textOf(CXString text);
std::string nameOf(CXCursor cursor);
std::vector<CXCursor> childrenOf(CXCursor cursor);
std::vector<CXCursor> parametersOf(CXCursor function);
/// The same for every redeclaration.
const void* identityOf(CXCursor cursor);

/// Where the text stands that gave something: for what a macro made, where the macro is used.
struct Place {
    CXFile file = nullptr;
    unsigned line = 0;
    unsigned column = 0;
    unsigned offset = 0;
};
Place placeOf(CXSourceLocation location);
Place placeOf(CXCursor cursor);
std::string pathOf(CXFile file);
std::string_view contentsOf(CXTranslationUnit unit, CXFile file);

bool isWordLetter(char letter);
/// The identifier that the text starts with.
std::string_view wordAt(std::string_view text);

/// The type under one layer of `struct`, of an attribute, or of what libclang does not expose. Typedefs stay.
CXType withoutSugar(CXType type);

/// An attribute or a macro that stands for one, as it is written.
struct Annotation {
    std::string name;
    std::string argument; ///< without quotes
};
/// The first whose name, in upper case, holds `part`: "SWIFT_NAME" finds `NS_SWIFT_NAME(x)` and `swift_name("x")`.
std::optional<Annotation> annotationOf(CXCursor cursor, std::string_view part);

/// A declaration of the protocol with its kind, name, text and comment.
Json declarationOf(CXCursor cursor, std::string kind, std::string name);

} // namespace martlet::c
