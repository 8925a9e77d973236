#pragma once

#include "locate/offer.h"
#include "toolchain/apple.h"

namespace martlet {

struct BuiltPackage {
    std::vector<Offer> offers; ///< every Swift module that was built, its dependencies' too
    Words inputs;              ///< the names of those to bind
    Words products;            ///< the names of the products that were built
};

/// Builds a package's library products, or only the products and modules in `wanted`, into the cache.
/// Each target becomes one shared library. Nothing is written into the package. Throws Failure.
BuiltPackage buildPackage(const std::string& folder, const Words& wanted, const Destination& destination,
                          const Job& job);
/// Where the sources are of the modules that `buildPackage` gives as inputs.
Words inputFoldersOf(const std::string& folder, const Words& wanted, const Job& job);

} // namespace martlet
