#include "comments/comments.h"

#include "demangle/demangle.h"
#include "inventory/inventory.h"
#include "model/queries.h"
#include "model/text.h"
#include "support/files.h"

#include <algorithm>

namespace martlet {
namespace {

constexpr std::size_t maxSwiftdocBytes = std::size_t{256} << 20U;

/// The symbol that a declaration with this USR has, or would have if it were exported.
std::string symbolFor(std::string_view usr) {
    const std::string mangled = cat("$s", usr.substr(2));
    if (mangled.ends_with('P'))
        return cat(mangled.substr(0, mangled.size() - 1), "Mp");
    if (mangled.ends_with('V') || mangled.ends_with('O') || mangled.ends_with('C'))
        return mangled + "Ma";
    return mangled;
}

/// "c:@M@Shop@objc(cs)Cart(py)total". A selector is taken for the one method that it starts with the name of.
DeclId findObjectiveC(const Graph& graph, std::string_view usr, const std::string& module) {
    const std::size_t start = usr.find(')');
    if (start == std::string_view::npos)
        return {};
    usr.remove_prefix(start + 1);
    const DeclId type = graph.findType(cat(module, ".", usr.substr(0, usr.find('('))));
    if (!type || usr.find(')') == std::string_view::npos)
        return type;
    const bool isProperty = usr.find("py)") != std::string_view::npos;
    const std::string_view selector = usr.substr(usr.find(')') + 1);
    std::vector<DeclId> members = membersOf(graph, type);
    std::erase_if(members, [&](DeclId id) {
        const Decl& member = graph[id];
        if (isProperty)
            return member.kind != DeclKind::Variable || member.name != selector;
        return member.kind == DeclKind::Variable || !selector.starts_with(member.name) ||
               std::ssize(member.parameters) != std::ranges::count(selector, ':');
    });
    return members.size() == 1 ? members[0] : DeclId{};
}

/// No symbol is ever tied to what clients compile themselves, so it is found by name, unless it is overloaded.
DeclId findInlined(const Graph& graph, std::string_view symbol) {
    const auto found = describeSymbol(symbol);
    const DeclId decl =
        found ? graph.find(cat(found->owner.empty() ? found->module : found->owner, ".", found->member)) : DeclId{};
    return decl && graph[decl].attribute("_alwaysEmitIntoClient") != nullptr ? decl : DeclId{};
}

void tie(std::vector<DocEntry> entries, const Graph& graph, const std::string& module, Comments& comments) {
    Inventory inventory;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const std::string& usr = entries[index].usr;
        if (usr.starts_with("c:")) {
            if (const DeclId decl = findObjectiveC(graph, usr, module))
                comments.try_emplace(decl.index, std::move(entries[index].markdown));
        } else if (usr.starts_with("s:") && !usr.starts_with("s:e:")) {
            inventory.symbols.push_back({.mangled = symbolFor(usr), .offset = index});
            // An enum's case is mangled as a function of its metatype.
            if (usr.ends_with('F'))
                inventory.symbols.push_back({.mangled = symbolFor(usr) + "WC", .offset = index});
        }
    }
    tieSymbols(inventory, graph);
    for (const Symbol& symbol : inventory.symbols)
        if (const DeclId decl = symbol.decl ? symbol.decl : findInlined(graph, symbol.mangled))
            comments.try_emplace(decl.index, entries[symbol.offset].markdown);
}

} // namespace

std::string findSwiftdoc(const LocatedModule& module) {
    const std::string interfaceName = nameOf(module.interfacePath);
    std::vector<std::string> candidates{
        cat(parentOf(module.interfacePath), "/", interfaceName.substr(0, interfaceName.find('.')), ".swiftdoc")};
    const std::string architecture = module.target.substr(0, module.target.find('-'));
    for (const std::string& flag : module.importFlags) {
        const std::string folder = flag.starts_with("-I") || flag.starts_with("-F") ? flag.substr(2) : flag;
        candidates.push_back(cat(folder, "/", module.name, ".swiftdoc"));
        for (const std::string& inside : {std::string(), cat("/", module.name, ".framework/Modules")})
            for (const std::string& path : listFolder(cat(folder, inside, "/", module.name, ".swiftmodule")))
                if (path.ends_with(".swiftdoc") && nameOf(path).starts_with(architecture))
                    candidates.push_back(path);
    }
    const auto found = std::ranges::find_if(candidates, isFile);
    return found == candidates.end() ? "" : *found;
}

Comments readComments(const Inputs& inputs, const Graph& graph, const Job& job) {
    Comments comments;
    for (const LocatedModule& module : inputs.modules) {
        const std::string path = module.isInput && !module.interfacePath.empty() ? findSwiftdoc(module) : "";
        try {
            if (!path.empty())
                tie(decodeSwiftdoc(readFile(path, maxSwiftdocBytes), path), graph, module.name, comments);
        } catch (const Failure& failure) {
            job.report({Severity::Warning, failure.what(), path});
        }
    }
    return comments;
}

} // namespace martlet
