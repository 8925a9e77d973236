#pragma once

#include "model/sources.h"

namespace martlet {

inline const std::string swiftRuntimeName = "MartletRuntime";
inline const std::string csharpRuntimeName = "Martlet.Runtime";

/// The runtime's sources, with their paths in the output folder.
const std::vector<SourceFile>& swiftRuntimeFiles();
const std::vector<SourceFile>& csharpRuntimeFiles();

} // namespace martlet
