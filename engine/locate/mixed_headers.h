#pragma once

// The headers and module maps of a mixed folder.

#include "locate/source_folder.h"
#include "project/project.h"

namespace martlet {

/// Relative to the folder.
struct MixedHeaders {
    Words forSwift;   ///< the bridging header, or else all that do not need a generated one
    Words afterSwift; ///< those that include a generated header, directly or not
};

/// Throws Failure if the folder asks for a bridging header and for an underlying module.
MixedHeaders headersOf(const SourceFolder& folder, const Project& project);

/// The modules that the files name in their includes, as in `<Gear/gear.h>` and `"Gear-Swift.h"`.
Words modulesIncludedBy(const SourceFolder& folder, const Words& files);

/// Those that include a module's generated header, directly or not.
Words headersAfterSwift(const SourceFolder& folder);

/// A map for headers that lie in a folder named like the module. `ofSwift` form its submodule `Swift`.
std::string moduleMapOf(const std::string& module, const Words& headers, const Words& ofSwift = {});

/// swiftc declares `@_cdecl` functions for Objective-C only. This declares those that C can call for C as well.
std::string withCDeclarations(const std::string& generatedHeader);

} // namespace martlet
