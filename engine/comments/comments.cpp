#include "comments/comments.h"

#include "demangle/demangle.h"
#include "inventory/inventory.h"
#include "model/provided.h"
#include "model/queries.h"
#include "model/text.h"
#include "support/files.h"

#include <algorithm>
#include <map>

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

/// Finds what a USR such as "c:@M@Shop@objc(cs)Cart(py)total" names.
class ObjectiveCIndex {
public:
    ObjectiveCIndex(const Graph& graph, const std::string& module) : graph(graph), module(module) {}

    DeclId find(std::string_view usr) {
        usr.remove_prefix(usr.find(')') + 1);
        const DeclId type = graph.findType(cat(module, ".", usr.substr(0, usr.find('('))));
        const std::size_t member = usr.find(')');
        if (!type || member == std::string_view::npos)
            return type;
        const std::string_view selector = usr.substr(member + 1);
        if (usr.substr(0, member).ends_with("py"))
            return graph.find(cat(graph[type].id, ".", selector));
        // A selector starts with its method's name and has a colon for each parameter.
        const Methods& methods = methodsOf(type);
        const auto arity = static_cast<std::size_t>(std::ranges::count(selector, ':'));
        for (std::size_t size = std::min(selector.size(), maxNameSize); size > 0; --size)
            if (const auto found = methods.find({selector.substr(0, size), arity}); found != methods.end())
                return found->second;
        return {};
    }

private:
    static constexpr std::size_t maxNameSize = 200;
    /// By name and number of parameters. None where several share them.
    using Methods = std::map<std::pair<std::string_view, std::size_t>, DeclId>;

    const Graph& graph;
    const std::string& module;
    std::map<DeclId, Methods> methodsByType;

    const Methods& methodsOf(DeclId type) {
        const auto [entry, isNew] = methodsByType.try_emplace(type);
        for (const DeclId id : isNew ? membersOf(graph, type) : std::vector<DeclId>{}) {
            const Decl& decl = graph[id];
            if (decl.kind != DeclKind::Function && decl.kind != DeclKind::Initializer)
                continue;
            if (const auto [slot, isFirst] = entry->second.try_emplace({decl.name, decl.parameters.size()}, id);
                !isFirst)
                slot->second = {};
        }
        return entry->second;
    }
};

/// No symbol is ever tied to what clients compile themselves, so it is found by name, unless it is overloaded.
DeclId findInlined(const Graph& graph, std::string_view symbol) {
    const auto found = describeSymbol(symbol);
    const DeclId decl =
        found ? graph.find(cat(found->owner.empty() ? found->module : found->owner, ".", found->member)) : DeclId{};
    return decl && graph[decl].attribute("_alwaysEmitIntoClient") != nullptr ? decl : DeclId{};
}

} // namespace

void tieComments(std::vector<DocEntry> entries, const Graph& graph, const std::string& module, Comments& comments) {
    Inventory inventory;
    ObjectiveCIndex objectiveC(graph, module);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const std::string& usr = entries[index].usr;
        if (usr.starts_with("c:")) {
            if (const DeclId decl = objectiveC.find(usr))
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
    for (std::uint32_t index = 0; index < graph.decls.size(); ++index)
        if (const auto& provided = graph.decls[index].provided; provided && !provided->comment.empty())
            comments[index] = provided->comment;
    for (const LocatedModule& module : inputs.modules) {
        const std::string path = module.isInput && !module.interfacePath.empty() ? findSwiftdoc(module) : "";
        try {
            if (!path.empty())
                tieComments(decodeSwiftdoc(readFile(path, maxSwiftdocBytes), path), graph, module.name, comments);
        } catch (const Failure& failure) {
            job.report({Severity::Warning, failure.what(), path});
        }
    }
    return comments;
}

} // namespace martlet
