#include "items/listings.h"

#include "items/engine_text.h"
#include "model/text.h"
#include "support/qt_text.h"
#include "support/words.h"

#include <QDir>

#include <algorithm>

namespace martlet::explorer {
namespace {

int addRow(std::vector<Row>& rows, Row row) {
    rows.push_back(std::move(row));
    return static_cast<int>(rows.size()) - 1;
}

QString fileNameOf(const std::string& path) {
    return QFileInfo(toQt(path)).fileName();
}

Row coverageRow(const browse::Survey& survey, int node, int parent, int scale) {
    const Summary& tally = survey.tallies[node];
    return {{{toQt(survey.api(node).title)},
             {QString("%L1/%L2").arg(tally.bound).arg(tally.total), Tone::Muted},
             {ApiText::summary(tally)}},
            survey.decl(node).id,
            survey.api(node).kind,
            survey.decl(node).id,
            parent,
            {tally, scale}};
}

std::string marked(std::string_view mark, const std::string& text) {
    std::string lines;
    for (const std::string& line : linesIn(text))
        lines += cat(mark, line, "\n");
    return lines;
}

std::string diffOf(const std::string& older, const std::string& newer) {
    return older == newer ? marked("  ", older) : marked("- ", older) + marked("+ ", newer);
}

void addFileRows(std::vector<Row>& rows, const QString& folder, int parent) {
    const QDir::Filters filters = QDir::AllEntries | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(filters, QDir::DirsFirst | QDir::Name)) {
        const int node = addRow(rows, {.cells = {{entry.fileName()}},
                                       .detail = entry.filePath().toStdString(),
                                       .kind = entry.isDir() ? "folder" : "file",
                                       .parent = parent});
        if (entry.isDir())
            addFileRows(rows, entry.filePath(), node);
    }
}

} // namespace

QString readable(const std::string& id) {
    return toQt(id).replace('#', "  #");
}

Cell ApiText::badge(Status status) {
    if (status == Status::Bound)
        return {tr("bound"), Tone::Good, true};
    return status == Status::Excluded ? Cell{tr("excluded"), Tone::Muted, true}
                                      : Cell{tr("skipped"), Tone::Warning, true};
}

Cell ApiText::badge(Change::Kind kind) {
    if (kind == Change::Kind::Added)
        return {tr("added"), Tone::Good, true};
    return kind == Change::Kind::Removed ? Cell{tr("removed"), Tone::Danger, true}
                                         : Cell{tr("changed"), Tone::Warning, true};
}

QString ApiText::kind(const std::string& kind) {
    // Swift's keywords, such as "struct", stay as they are in every language.
    [[maybe_unused]] static constexpr std::array translated{
        QT_TR_NOOP("module"),   QT_TR_NOOP("function"), QT_TR_NOOP("method"),   QT_TR_NOOP("initializer"),
        QT_TR_NOOP("property"), QT_TR_NOOP("variable"), QT_TR_NOOP("operator"), QT_TR_NOOP("category")};
    return tr(kind.c_str());
}

QString ApiText::summary(const Summary& summary) {
    return tr("%L1 bound, %L2 excluded, %L3 skipped").arg(summary.bound).arg(summary.excluded).arg(summary.skipped);
}

QString ApiText::progress(const Progress& progress) {
    return EngineText::stage(progress.stage) + (progress.detail.empty() ? QString() : ": " + toQt(progress.detail));
}

QString ApiText::outcome(const browse::Survey& survey, int node) {
    return survey.isMissing(node) ? EngineText::reason(survey.verdict(node).reason)
                                  : toQt(csharpOf(*survey.binding, survey.api(node).decl));
}

QString ApiText::effect(const Rule& rule) {
    QStringList effects;
    if (rule.include)
        effects.append(*rule.include ? tr("include") : tr("exclude"));
    if (!rule.name.empty())
        effects.append(tr("name %1").arg(toQt(rule.name)));
    if (!rule.csharpNamespace.empty())
        effects.append(tr("namespace %1").arg(toQt(rule.csharpNamespace)));
    return effects.join(", ");
}

Cell ApiText::matchCount(int count) {
    return count == 0 ? Cell{tr("dead"), Tone::Danger, true} : Cell{QString("%L1").arg(count)};
}

std::vector<Row> apiRows(const browse::Survey& survey, const std::vector<int>& nodes) {
    std::vector<Row> rows;
    for (const int node : nodes) {
        const std::string& id = survey.decl(node).id;
        const QString outcome = ApiText::outcome(survey, node);
        rows.push_back({{{readable(id)}, ApiText::badge(survey.verdict(node).status), {outcome, Tone::Muted}},
                        cat(id, "\n", outcome.toStdString()),
                        survey.api(node).kind,
                        id});
    }
    return rows;
}

void addSymbolRows(std::vector<Row>& rows, const Inventory& inventory, const Graph& graph) {
    const int library = addRow(rows, {{{fileNameOf(inventory.path)}}, inventory.path, "module"});
    std::unordered_map<std::string_view, int> owners;
    for (const Symbol& symbol : inventory.symbols) {
        if (symbol.owner.empty() || !owners.emplace(symbol.owner, static_cast<int>(rows.size())).second)
            continue;
        const DeclId type = graph.find(symbol.owner);
        rows.push_back({{{toQt(symbol.owner)}}, symbol.owner, "folder", type ? symbol.owner : "", library});
    }
    std::unordered_map<int, int> counts;
    for (const Symbol& symbol : inventory.symbols) {
        const int parent = symbol.owner.empty() ? library : owners[symbol.owner];
        ++counts[parent];
        const std::string title = symbol.member.empty()
                                      ? symbol.demangled
                                      : cat(symbol.member, symbol.signature.empty() ? "" : " : ", symbol.signature);
        rows.push_back(
            {{{toQt(title)}, {toQt(symbol.kind), Tone::Muted}},
             symbol.demangled == symbol.mangled ? symbol.mangled : cat(symbol.demangled, "\n", symbol.mangled),
             "symbol",
             symbol.decl ? graph[symbol.decl].id : "",
             parent});
    }
    counts[library] = static_cast<int>(inventory.symbols.size());
    for (const auto& [node, count] : counts)
        rows[node].cells.push_back({QString("%L1").arg(count), Tone::Muted});
}

std::vector<Row> typeMappingRows(const browse::Survey& survey) {
    const Graph& graph = graphOf(*survey.outline->library);
    std::vector<Row> rows;
    for (const TypeMapping& type : typeMappingsOf(*survey.binding)) {
        rows.push_back(
            {{{toQt(type.swiftName)},
              {toQt(type.csharpName)},
              {toQt(type.csharpNamespace), Tone::Muted},
              {type.isObjectiveC ? "Objective-C" : "Swift", Tone::Muted}},
             cat(type.swiftName, " → ", type.csharpNamespace, type.csharpNamespace.empty() ? "" : ".", type.csharpName),
             type.kind,
             survey.nodeOf(type.decl) == Forest::root ? "" : graph[type.decl].id});
    }
    // The library's own types come first.
    std::ranges::sort(rows, {},
                      [](const Row& row) { return std::pair(row.api.empty(), std::string_view(row.detail)); });
    return rows;
}

std::vector<Row> coverageRows(const browse::Survey& survey) {
    const Forest& forest = survey.forest();
    std::vector<Row> rows;
    for (const int module : forest.childrenOf(Forest::root)) {
        const int parent = addRow(rows, coverageRow(survey, module, Forest::root, survey.summary.total));
        std::vector<int> types;
        int largest = 0;
        for (const int node : forest.childrenOf(module)) {
            if (isNominal(survey.decl(node).kind)) {
                types.push_back(node);
                largest = std::max(largest, survey.tallies[node].total);
            }
        }
        std::ranges::sort(types, std::greater(), [&](int node) {
            const Summary& tally = survey.tallies[node];
            return std::tuple(tally.total - tally.bound, tally.total, -node);
        });
        for (const int node : types)
            rows.push_back(coverageRow(survey, node, parent, largest));
    }
    return rows;
}

std::vector<Row> reasonRows(const std::vector<browse::Reason>& reasons) {
    std::vector<Row> rows;
    for (const browse::Reason& reason : reasons) {
        Summary tally{.total = reason.count};
        (reason.status == Status::Excluded ? tally.excluded : tally.skipped) = reason.count;
        const QString text = EngineText::reason(reason.text);
        rows.push_back(
            {.cells = {{text}, {QString("%L1").arg(reason.count), Tone::Muted}, {ApiText::badge(reason.status).text}},
             .detail = text.toStdString(),
             .bar = {tally, reasons.front().count}});
    }
    return rows;
}

std::vector<Row> ruleRows(const Project& project, const Binding& binding) {
    std::vector<Row> rows;
    for (const Rule& rule : project.rules) {
        rows.push_back({.cells = {{toQt(rule.match)},
                                  {ApiText::effect(rule)},
                                  ApiText::matchCount(matchCountsOf(binding)[rows.size()]),
                                  {toQt(rule.note), Tone::Muted}},
                        .detail = rule.match,
                        .api = rule.match});
    }
    return rows;
}

std::vector<Row> changeRows(const std::vector<Change>& changes) {
    std::vector<Row> rows;
    for (const Change& change : changes) {
        rows.push_back({.cells = {{readable(change.id)}, ApiText::badge(change.kind), {toQt(change.breakage)}},
                        .detail = cat(change.id, "\n\n", diffOf(change.olderSwift, change.newerSwift), "\n",
                                      diffOf(change.olderCSharp, change.newerCSharp),
                                      change.availability.empty() ? "" : "\n", change.availability),
                        .api = change.id});
    }
    return rows;
}

std::vector<Row> diagnosticRows(const std::vector<Diagnostic>& diagnostics) {
    std::vector<Row> rows;
    for (const Diagnostic& diagnostic : diagnostics) {
        QString place = fileNameOf(diagnostic.file);
        if (diagnostic.line > 0)
            place += ':' + QString::number(diagnostic.line);
        const char* const lesser = diagnostic.severity == Severity::Warning ? "warning" : "note";
        rows.push_back({{{toQt(diagnostic.message).section('\n', 0, 0)},
                         {diagnostic.api.empty() ? place : readable(diagnostic.api), Tone::Muted}},
                        format(diagnostic),
                        diagnostic.severity == Severity::Error ? "error" : lesser,
                        diagnostic.api});
    }
    return rows;
}

std::vector<Row> fileRows(const QString& folder) {
    std::vector<Row> rows;
    addFileRows(rows, folder, Forest::root);
    return rows;
}

} // namespace martlet::explorer
