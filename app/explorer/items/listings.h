#pragma once

// The engine's values as rows. All of this may run off the UI thread.

#include "items/tree_model.h"

#include <QCoreApplication>

namespace martlet::explorer {

/// An id or a title with room around an overload's signature.
QString readable(const std::string& id);

/// The words for the engine's terms.
struct ApiText {
    Q_DECLARE_TR_FUNCTIONS(martlet::explorer::ApiText)

public:
    static Cell badge(Status status);
    /// One that has no translation is given as it is.
    static QString kind(const std::string& kind);
    static QString summary(const Summary& summary);
    static QString progress(const Progress& progress);
    /// The C# name, or the reason for having none.
    static QString outcome(const browse::Survey& survey, int node);
    static QString effect(const Rule& rule);
    static Cell matchCount(int count);
    static Cell badge(Change::Kind kind);
};

/// Id, status, and the C# name or the reason for having none.
std::vector<Row> apiRows(const browse::Survey& survey, const std::vector<int>& nodes);
/// Appends a library, its types and their symbols: name and kind.
void addSymbolRows(std::vector<Row>& rows, const Inventory& inventory, const Graph& graph);
/// Swift name, C# name, namespace and language.
std::vector<Row> typeMappingRows(const browse::Survey& survey);
/// Modules and their top-level types, those with the most missing first: name, count and bar.
std::vector<Row> coverageRows(const browse::Survey& survey);
/// Reason, count and bar.
std::vector<Row> reasonRows(const std::vector<browse::Reason>& reasons);
/// Pattern, effect, match count and note.
std::vector<Row> ruleRows(const Project& project, const Binding& binding);
/// Id, kind of change and what it breaks, with the two declarations as a diff in the detail.
std::vector<Row> changeRows(const std::vector<Change>& changes);
/// Message and place.
std::vector<Row> diagnosticRows(const std::vector<Diagnostic>& diagnostics);
/// A folder's files, with their paths as the detail.
std::vector<Row> fileRows(const QString& folder);

} // namespace martlet::explorer
