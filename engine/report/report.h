#pragma once

#include "emit/emit.h"
#include "report/change.h"
#include "select/outline.h"

namespace martlet {

/// "struct", "method", "property", ...
std::string_view kindOf(const Graph& graph, DeclId api);
std::string_view nameOf(Status status);

/// A library with its verdicts. `descriptions` and `verdicts` are by declaration.
struct Ledger {
    const Graph& graph;
    const Outline& outline;
    const std::vector<Verdict>& verdicts;
    const std::vector<Description>& descriptions;
};

/// The text of report.json. It holds no path and no time.
std::string printReport(const Ledger& ledger);

/// Sorted by id.
std::vector<Change> changesBetween(const Ledger& older, const Ledger& newer);

} // namespace martlet
