#pragma once

#include "emit/csharp/csharp.h"
#include "lower/c/lower_c.h"

namespace martlet::c {

/// What the file of shims starts with.
std::string_view shimHeader();
/// For a function or a variable.
void writeShim(Writer& out, const Graph& graph, const CPlan& plan);

/// A function, variable or constant in `Globals`, a field, or an enumerator.
void writeMember(csharp::File& file, const CPlan& plan);
void writeType(csharp::File& file, const CPlan& plan, const std::vector<CPlan>& members);

} // namespace martlet::c
