#include "resolve/ids.h"

#include "model/dump.h"
#include "model/text.h"

#include <algorithm>
#include <span>
#include <tuple>

namespace martlet {
namespace {

bool hasParameterList(const Decl& decl) {
    return decl.kind == DeclKind::Function || decl.kind == DeclKind::Initializer || decl.kind == DeclKind::Subscript ||
           decl.kind == DeclKind::Macro || !decl.parameters.empty();
}

std::string plainId(const Graph& graph, const Decl& decl) {
    if (!decl.parent)
        return decl.name;
    const std::string& module = graph[decl.module].name;
    const std::string& context = graph[decl.parent].path;
    const bool isOwn = std::string_view(context).substr(0, context.find('.')) == module;
    std::string id = isOwn ? cat(context, ".", decl.name) : cat(module, ".", context, ".", decl.name);
    if (hasParameterList(decl)) {
        id += '(';
        for (const Parameter& parameter : decl.parameters)
            id.append(parameter.label.empty() ? std::string_view("_") : parameter.label).append(":");
        id += ')';
    }
    return id;
}

using Print = std::string (*)(const Type&);

std::string whereClause(const Decl& decl, const Decl& parent, Print print) {
    std::vector<std::string> parts;
    for (const Decl* holder : {&decl, &parent})
        if (holder == &decl || parent.kind == DeclKind::Extension)
            for (const auto& [kind, subject, constraint] : holder->requirements)
                parts.push_back(
                    cat(print(subject), kind == Requirement::Kind::Conforms ? ": " : " == ", print(constraint)));
    std::ranges::sort(parts);
    return parts.empty() ? std::string() : " where " + join(parts);
}

/// All that Swift overloads on.
std::string signatureOf(const Graph& graph, const Decl& decl, Print print) {
    const Decl& parent = graph[decl.parent];
    std::string text;
    if (parent.kind == DeclKind::Extension && decl.owner && graph[decl.owner].kind == DeclKind::Protocol)
        text += "extension ";
    text += cat(decl.isStatic ? "static " : "", decl.isPrefix ? "prefix " : "", decl.isPostfix ? "postfix " : "");
    if (isTypeDecl(decl.kind) || decl.kind == DeclKind::Case || decl.kind == DeclKind::Macro)
        text += keywordOf(decl.kind);
    std::vector<std::string> parts;
    for (const GenericParameter& parameter : decl.generics)
        parts.push_back(parameter.name);
    if (!parts.empty())
        text += cat("<", join(parts), ">");
    if (decl.kind == DeclKind::Variable)
        text += print(decl.type);
    if (hasParameterList(decl)) {
        parts.clear();
        for (const Parameter& parameter : decl.parameters)
            parts.push_back(print(parameter.type));
        text += cat("(", join(parts), ")", decl.isAsync ? " async" : "",
                    isVoid(decl.type) ? "" : " -> " + print(decl.type));
    }
    return text + whereClause(decl, parent, print);
}

/// The one declaration that ranks before all others with its id keeps it. So what a client cannot see never
/// changes the id of what it can.
int rankOf(const Decl& decl) {
    const bool isAlias = decl.kind == DeclKind::TypeAlias || decl.kind == DeclKind::AssociatedType;
    return !decl.isVisible ? 4 : decl.kind == DeclKind::Module ? 0 : isNominal(decl.kind) ? 1 : isAlias ? 3 : 2;
}

/// Signatures leave out modules, since those differ between targets, unless only they tell two apart.
void addSignatures(Graph& graph, std::span<const DeclId> overloads) {
    std::vector<std::tuple<std::string, std::string_view, DeclId>> entries;
    std::unordered_map<std::string, int> uses;
    for (const DeclId id : overloads) {
        entries.emplace_back(signatureOf(graph, graph[id], describe), graph[id].text, id);
        ++uses[std::get<0>(entries.back())];
    }
    for (auto& [signature, text, id] : entries)
        if (uses[signature] > 1)
            signature = signatureOf(graph, graph[id], spellInPosition);
    std::ranges::sort(entries);
    uses.clear();
    for (const auto& [signature, text, id] : entries) {
        std::string& result = graph.decls[id.index].id;
        const std::string wanted = cat(result, "#", signature);
        // Twins that differ only in availability, say, are numbered.
        do {
            const int count = ++uses[signature];
            result = count == 1 ? wanted : cat(wanted, "#", std::to_string(count));
        } while (!graph.byId.try_emplace(result, id).second);
    }
}

void separate(Graph& graph, std::vector<DeclId>& group) {
    const auto rank = [&](DeclId id) { return rankOf(graph[id]); };
    std::ranges::sort(group, {}, [&](DeclId id) { return std::pair(rank(id), id); });
    const bool keepsId = rank(group[0]) < rank(group[1]) || isNominal(graph[group[0]].kind);
    if (keepsId)
        graph.byId[graph[group[0]].id] = group[0];
    else
        graph.byId.erase(graph[group[0]].id);
    const auto first = group.begin() + keepsId;
    const auto hidden = std::find_if(first, group.end(), [&](DeclId id) { return !graph[id].isVisible; });
    addSignatures(graph, {first, hidden});
    addSignatures(graph, {hidden, group.end()});
}

} // namespace

void assignIds(Graph& graph) {
    // By the first declaration with the id.
    std::vector<std::vector<DeclId>> groups(graph.decls.size());
    graph.byId.reserve(graph.decls.size());
    for (DeclId id{0}; id.index < graph.decls.size(); ++id.index) {
        Decl& decl = graph.decls[id.index];
        if (decl.kind == DeclKind::Extension)
            continue;
        decl.id = plainId(graph, decl);
        const auto [entry, isNew] = graph.byId.try_emplace(decl.id, id);
        if (isNew)
            continue;
        std::vector<DeclId>& group = groups[entry->second.index];
        if (group.empty())
            group.push_back(entry->second);
        group.push_back(id);
    }
    for (std::vector<DeclId>& group : groups)
        if (!group.empty())
            separate(graph, group);
}

} // namespace martlet
