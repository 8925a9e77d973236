#pragma once

#include "convert/csharp_name.h"
#include "model/verdict.h"

namespace martlet {

/// Names every API, before any rule applies, so that excluding one never renames another.
Names settleNames(const Graph& graph, const ExternalTypes& externals = {});

/// `renamings` is by declaration. Throws Failure, with Diagnostic::api set, if a name is invalid or collides.
Names withRenamings(const Graph& graph, const Names& settled, const std::vector<Renaming>& renamings);

/// Why the text cannot be a C# namespace, or this API's name. Empty if it can.
std::string whyNotNamespace(std::string_view text);
std::string whyNotName(const Graph& graph, const Names& names, DeclId api, std::string_view text);

} // namespace martlet
