#pragma once

#include "locate/offer.h"

namespace martlet {

/// Whether the name is a .framework's or an .xcframework's.
bool isBundleName(const std::string& path);

/// Every slice of a .framework or an .xcframework, whole or not. Throws Failure if there is nothing in it.
Offer offerOfBundle(const std::string& path);

} // namespace martlet
