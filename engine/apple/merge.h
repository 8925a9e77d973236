#pragma once

#include <string>
#include <vector>

namespace martlet {

/// One architecture of a Mach-O file, which may be fat itself.
struct ThinBinary {
    std::string architecture;
    std::string path;
};

/// The bytes of a fat file, as `lipo -create` makes it. Throws Failure.
std::string mergeBinaries(const std::vector<ThinBinary>& binaries);

} // namespace martlet
