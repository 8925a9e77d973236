#pragma once

// What the .NET bindings of Objective-C mean for a module's own classes.

#include "convert/conversion.h"

namespace martlet {

/// The C# class for the nearest ancestor that a .NET assembly binds as an NSObject. Empty if there is none.
std::string platformAncestorOf(const Catalog& catalog, DeclId type);

/// The conversion of NSObject, through which the runtime finds every Objective-C object inside Any. None if no
/// assembly binds it, or the module cannot name it.
std::vector<Helper> rootClassHelpers(Catalog& catalog, DeclId module);

} // namespace martlet
