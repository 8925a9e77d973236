#pragma once

#include <string>
#include <string_view>

namespace martlet {

/// What is wrong with a .tbd file, among the faults on which LLVM's reader would crash. Empty if it is safe to read.
std::string faultOfStub(std::string_view stub);

} // namespace martlet
