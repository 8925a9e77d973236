#pragma once

#include "output/output.h"

namespace martlet {

std::string licenceOfMartlet();
/// The licences of Martlet's runtime and of Swift's, which have to travel with them. Its path is only a name.
OutputFile runtimeNotices();

} // namespace martlet
