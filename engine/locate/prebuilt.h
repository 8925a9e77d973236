#pragma once

// Modules and libraries that come compiled, as loose files.

#include "locate/offer.h"

namespace martlet {

bool isLibraryName(const std::string& path);
/// "Shop" for "libShop.so.1".
std::string moduleNameOfLibrary(const std::string& path);

/// The variants in a .swiftmodule folder or file, or of a .swiftinterface, without their libraries.
Offer readModule(const std::string& path);
/// Gives the library to the variants that it has code for and that have none. Returns its other targets.
Words attachLibrary(Offer& offer, const std::string& library);
/// As attachLibrary, and adds a variant for each of its other targets.
void addLibrary(Offer& offer, const std::string& library);

/// A .swiftmodule or .swiftinterface, with its library if that can be found.
Offer offerOfModule(const std::string& path, const SearchPaths& search);
/// A library, with its module if that can be found.
Offer offerOfLibrary(const std::string& path, const SearchPaths& search);
/// The .swiftmodule or .swiftinterface of this name in one of the folders. Empty if there is none.
std::string findModule(const std::string& name, const Words& folders);

} // namespace martlet
