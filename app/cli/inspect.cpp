#include "commands.h"

#include "model/text.h"
#include "report/report.h"
#include "json/json.h"

#include <algorithm>

namespace martlet::cli {
namespace {

std::string qualified(const TypeMapping& mapping) {
    return cat(mapping.csharpNamespace, mapping.csharpNamespace.empty() ? "" : ".", mapping.csharpName);
}

std::string slicesAsText(const Inputs& inputs) {
    std::string text;
    for (const Slice& slice : inputs.slices) {
        const bool isShown = std::ranges::count(inputs.modules, slice.target, &LocatedModule::target) != 0;
        if (inputs.slices.size() > 1 || !slice.hasInterface || !slice.hasBinary)
            text += cat("slice ", slice.target, isShown ? " (shown)" : "", slice.hasInterface ? "" : ", no interface",
                        slice.hasBinary ? "" : ", no binary", "\n");
    }
    return text;
}

Json slicesAsJson(const Inputs& inputs) {
    Json slices = Json::array();
    for (const Slice& slice : inputs.slices) {
        Json& row = slices.children.emplace_back(Json::object());
        row.add("target", Json::string(slice.target));
        row.add("hasInterface", Json::boolean(slice.hasInterface));
        row.add("hasBinary", Json::boolean(slice.hasBinary));
    }
    Json root = Json::object();
    root.add("slices", std::move(slices));
    return root;
}

std::string declarationsAsText(const Opened& opened) {
    std::string text;
    std::vector<DeclId> enclosing;
    for (const Api& api : apisOf(*opened.library)) {
        while (!enclosing.empty() && enclosing.back() != api.parent)
            enclosing.pop_back();
        const Verdict& verdict = verdictOf(*opened.binding, api.decl);
        text += cat(std::string(2 * enclosing.size(), ' '), api.kind, " ", api.title);
        const std::string_view status = nameOf(verdict.status);
        const std::string prefix = verdict.reason.starts_with(status) ? "" : cat(status, ": ");
        text += verdict.status == Status::Bound ? "\n" : cat("  [", prefix, verdict.reason, "]\n");
        enclosing.push_back(api.decl);
    }
    return cat(text, describeSummary(summaryOf(*opened.binding)), ".\n");
}

/// Takes the APIs from `next` on that are inside `parent`.
Json declarationsAsJson(const Opened& opened, DeclId parent, std::size_t& next) {
    const std::vector<Api>& apis = apisOf(*opened.library);
    Json rows = Json::array();
    while (next < apis.size() && apis[next].parent == parent) {
        const Api& api = apis[next++];
        const Decl& decl = graphOf(*opened.library)[api.decl];
        const Verdict& verdict = verdictOf(*opened.binding, api.decl);
        Json& row = rows.children.emplace_back(Json::object());
        row.addText("id", decl.id);
        row.addText("kind", api.kind);
        row.addText("status", std::string(nameOf(verdict.status)));
        row.addText("reason", verdict.reason);
        row.addText("swift", parent ? std::string(decl.text) : "");
        row.addText("comment", commentOf(*opened.library, api.decl));
        if (Json members = declarationsAsJson(opened, api.decl, next); !members.children.empty())
            row.add("members", std::move(members));
    }
    return rows;
}

std::string typesAsText(const Binding& binding) {
    constexpr std::size_t kindWidth = 9;
    constexpr std::size_t nameWidth = 44;
    const auto padded = [](std::string text, std::size_t width) {
        text.resize(std::max(width, text.size() + 1), ' ');
        return text;
    };
    std::string text;
    for (const TypeMapping& mapping : typeMappingsOf(binding))
        text +=
            cat(padded(mapping.kind, kindWidth), padded(mapping.swiftName, nameWidth), qualified(mapping),
                mapping.decl || mapping.assembly.empty() ? "" : ", ", mapping.decl ? "" : mapping.assembly,
                mapping.isObjectiveC ? " (Objective-C)" : "", mapping.isUsed ? "\n" : " (not used: stays opaque)\n");
    return text;
}

Json typesAsJson(const Binding& binding) {
    Json rows = Json::array();
    for (const TypeMapping& mapping : typeMappingsOf(binding)) {
        Json& row = rows.children.emplace_back(Json::object());
        row.addText("kind", mapping.kind);
        row.addText("swiftName", mapping.swiftName);
        row.add("isObjectiveC", Json::boolean(mapping.isObjectiveC));
        row.add("csharpNamespace", Json::string(mapping.csharpNamespace));
        row.addText("csharpName", mapping.csharpName);
        row.addText("assembly", mapping.assembly);
        row.add("isUsed", Json::boolean(mapping.isUsed));
    }
    return rows;
}

/// Module, type and member become headings, each printed where it changes.
std::string inventoryAsText(const Inventory& inventory) {
    std::string text = cat(inventory.path, ": ", counted(inventory.symbols.size(), "symbol"), "\n");
    std::vector<std::string_view> shown;
    for (const Symbol& symbol : inventory.symbols) {
        std::vector<std::string_view> headings{symbol.module, symbol.owner, symbol.member};
        if (symbol.module.empty())
            headings[0] = "(no Swift module)";
        std::erase(headings, "");
        const auto firstNew = std::ranges::mismatch(headings, shown).in1;
        for (auto heading = firstNew; heading != headings.end(); ++heading)
            text.append(2 * static_cast<std::size_t>(heading - headings.begin() + 1), ' ').append(*heading) += '\n';
        shown = headings;
        const std::string meaning = cat(symbol.kind, symbol.signature.empty() ? "" : " ", symbol.signature);
        text +=
            cat(std::string(2 * (shown.size() + 1), ' '), meaning, meaning.empty() ? "" : "  ", symbol.mangled, "\n");
    }
    return text;
}

std::string listAsText(std::string_view title, const std::vector<std::string>& lines) {
    return lines.empty() ? ""
                         : cat("\n", title, " (", std::to_string(lines.size()), "):\n  ", join(lines, "\n  "), "\n");
}

std::vector<std::string> idsWithoutSymbols(const Library& library) {
    std::vector<std::string> ids;
    for (const DeclId api : apisWithoutSymbols(library))
        ids.push_back(graphOf(library)[api].id);
    return ids;
}

std::string symbolsAsText(const Library& library) {
    std::string text = inventoriesOf(library).empty() ? "No binary was found, so there are no symbols.\n" : "";
    std::vector<std::string> untied;
    for (const Inventory& inventory : inventoriesOf(library)) {
        text += inventoryAsText(inventory);
        for (const Symbol& symbol : inventory.symbols)
            if (!symbol.decl && !apisOf(library).empty())
                untied.push_back(symbol.demangled);
    }
    return cat(text, listAsText("Declarations with no symbol", idsWithoutSymbols(library)),
               listAsText("Symbols with no declaration", untied));
}

Json symbolAsJson(const Graph& graph, const Symbol& symbol) {
    Json row = Json::object();
    row.addText("mangled", symbol.mangled);
    row.addText("demangled", symbol.demangled);
    row.add("offset", Json::number(symbol.offset));
    row.addText("kind", symbol.kind);
    row.addText("module", symbol.module);
    row.addText("owner", symbol.owner);
    row.addText("member", symbol.member);
    row.addText("signature", symbol.signature);
    row.addText("declaration", symbol.decl ? graph[symbol.decl].id : "");
    return row;
}

void addSymbols(Json& root, const Library& library) {
    Json libraries = Json::array();
    for (const Inventory& inventory : inventoriesOf(library)) {
        Json symbols = Json::array();
        for (const Symbol& symbol : inventory.symbols)
            symbols.children.push_back(symbolAsJson(graphOf(library), symbol));
        Json& row = libraries.children.emplace_back(Json::object());
        row.addText("path", inventory.path);
        row.add("symbols", std::move(symbols));
    }
    Json missing = Json::array();
    for (std::string& id : idsWithoutSymbols(library))
        missing.children.push_back(Json::string(std::move(id)));
    root.add("libraries", std::move(libraries));
    root.add("declarationsWithoutSymbol", std::move(missing));
}

} // namespace

void runInspect(const Arguments& arguments, Console& console) {
    const Opened opened = openAndWarn(arguments, console);
    const Library& library = *opened.library;
    const bool hasOnlySymbols = apisOf(library).empty() && !arguments.showsTypes && !arguments.showsSymbols;
    if (hasOnlySymbols)
        console.report({Severity::Note, "there is no Swift interface, so only the symbols can be shown"});
    const bool showsSymbols = arguments.showsSymbols || hasOnlySymbols;

    if (!arguments.isJson) {
        if (arguments.showsTypes)
            return console.print(typesAsText(*opened.binding));
        return console.print(slicesAsText(inputsOf(library)) +
                             (showsSymbols ? symbolsAsText(library) : declarationsAsText(opened)));
    }
    Json root = slicesAsJson(inputsOf(library));
    if (arguments.showsTypes) {
        root.add("types", typesAsJson(*opened.binding));
    } else if (showsSymbols) {
        addSymbols(root, library);
    } else {
        std::size_t next = 0;
        loadComments(library, console.job());
        root.add("modules", declarationsAsJson(opened, {}, next));
    }
    console.print(printJson(root));
}

} // namespace martlet::cli
