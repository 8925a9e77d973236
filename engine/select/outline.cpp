#include "select/outline.h"

#include "model/text.h"
#include "project/edit_distance.h"

namespace martlet {
namespace {

using NodeList = std::vector<std::uint32_t>;

bool matchesGlob(std::string_view glob, std::string_view text) {
    std::size_t star = glob.find('*');
    if (star == std::string_view::npos)
        return glob == text;
    if (!text.starts_with(glob.substr(0, star)))
        return false;
    text.remove_prefix(star);
    for (glob.remove_prefix(star + 1); (star = glob.find('*')) != std::string_view::npos;
         glob.remove_prefix(star + 1)) {
        const std::size_t found = text.find(glob.substr(0, star));
        if (found == std::string_view::npos)
            return false;
        text.remove_prefix(found + star);
    }
    return text.ends_with(glob);
}

/// People space a signature as they please.
std::string withoutSpaces(std::string_view text) {
    std::string tight(text);
    std::erase(tight, ' ');
    return tight;
}

std::string signatureOf(const Decl& decl) {
    return withoutSpaces(splitId(decl.id).signature.value_or(""));
}

NodeList childrenMatching(const Outline& outline, const NodeList& parents, std::string_view glob) {
    NodeList found;
    for (const std::uint32_t parent : parents) {
        const Outline::Node& node = outline.nodes[parent];
        if (glob.find('*') != std::string_view::npos) {
            std::ranges::copy_if(node.children, std::back_inserter(found),
                                 [&](std::uint32_t child) { return matchesGlob(glob, outline.nodes[child].segment); });
        } else if (const auto child = outline.nodeByPath.find(cat(node.path, parent == 0 ? "" : ".", glob));
                   child != outline.nodeByPath.end()) {
            found.push_back(child->second);
        }
    }
    return found;
}

void collectOutermost(const Outline& outline, std::uint32_t index, std::vector<DeclId>& decls) {
    const Outline::Node& node = outline.nodes[index];
    decls.insert(decls.end(), node.decls.begin(), node.decls.end());
    if (node.decls.empty())
        for (const std::uint32_t child : node.children)
            collectOutermost(outline, child, decls);
}

std::uint32_t addPath(Outline& outline, std::string_view id) {
    std::uint32_t parent = 0;
    for (const std::string_view segment : splitId(id).segments) {
        const std::string_view path = id.substr(0, static_cast<std::size_t>(segment.end() - id.begin()));
        const auto [entry, isNew] = outline.nodeByPath.try_emplace(path, outline.nodes.size());
        if (isNew) {
            outline.nodes[parent].children.push_back(entry->second);
            outline.nodes.push_back({path, segment});
        }
        parent = entry->second;
    }
    return parent;
}

void assignParents(const Graph& graph, Outline& outline, std::uint32_t index, DeclId parent) {
    const Outline::Node& node = outline.nodes[index];
    for (const DeclId decl : node.decls)
        if (graph[decl].kind != DeclKind::Module)
            outline.parents[decl.index] = parent ? parent : graph[decl].module;
    const auto holder = std::ranges::find_if(
        node.decls, [&](DeclId decl) { return graph[decl].kind == DeclKind::Module || isNominal(graph[decl].kind); });
    for (const std::uint32_t child : node.children)
        assignParents(graph, outline, child, holder == node.decls.end() ? parent : *holder);
}

void appendInOrder(Outline& outline, DeclId decl) {
    outline.order.push_back(decl);
    for (const DeclId child : outline.children[decl.index])
        appendInOrder(outline, child);
}

struct Guess {
    std::size_t distance = SIZE_MAX;
    std::uint32_t node = 0;
};

Guess nearestChild(const Outline& outline, const NodeList& parents, std::string_view typed) {
    Guess best;
    for (const std::uint32_t parent : parents) {
        for (const std::uint32_t child : outline.nodes[parent].children) {
            const std::string_view real = outline.nodes[child].segment;
            const bool lacksOnlyLabels = real.substr(0, real.find('(')) == typed;
            if (const std::size_t distance = lacksOnlyLabels ? 1 : editDistance(typed, real); distance < best.distance)
                best = {distance, child};
        }
    }
    return best;
}

/// Follows the segments down from `start`, taking the nearest wherever none matches.
Guess descend(const Outline& outline, std::uint32_t start, const std::vector<std::string_view>& segments) {
    NodeList reached{start};
    std::size_t distance = 0;
    for (const std::string_view segment : segments) {
        if (NodeList next = childrenMatching(outline, reached, segment); !next.empty()) {
            reached = std::move(next);
        } else if (const Guess guess = nearestChild(outline, reached, segment); guess.node != 0) {
            reached = {guess.node};
            distance += guess.distance;
        } else {
            distance += 2 * segment.size();
        }
    }
    return {distance, reached.front()};
}

} // namespace

std::string_view withoutSignature(std::string_view id) {
    return id.substr(0, id.find('#'));
}

IdParts splitId(std::string_view id) {
    IdParts parts;
    std::string_view rest = withoutSignature(id);
    if (rest.size() < id.size())
        parts.signature = id.substr(rest.size() + 1);
    // Only an operator that starts with a dot holds dots, and it comes last.
    for (std::size_t dot = 0; (dot = rest.find('.')) != std::string_view::npos && dot != 0; rest.remove_prefix(dot + 1))
        parts.segments.push_back(rest.substr(0, dot));
    parts.segments.push_back(rest);
    return parts;
}

Outline outlineOf(const Graph& graph) {
    Outline outline{.nodes = {{}}};
    outline.parents.resize(graph.decls.size());
    outline.children.resize(graph.decls.size());
    outline.nodeOf.resize(graph.decls.size());
    std::vector<DeclId> modules;
    for (const Module& module : graph.modules)
        if (module.role == ModuleRole::Bound)
            modules.push_back(module.decl);
    std::vector<DeclId> members = modules;
    for (std::uint32_t index = 0; index < graph.decls.size(); ++index)
        if (graph.decls[index].isApi && graph.decls[index].kind != DeclKind::Module)
            members.push_back({index});
    for (const DeclId member : members) {
        outline.nodeOf[member.index] = addPath(outline, graph[member].id);
        outline.nodes[outline.nodeOf[member.index]].decls.push_back(member);
    }
    assignParents(graph, outline, 0, {});
    // An Objective-C category is listed, and holds its members.
    for (const DeclId member : members)
        if (const DeclId outer = graph[member].parent;
            outer && graph[outer].isApi && graph[outer].kind == DeclKind::Extension)
            outline.parents[member.index] = outer;
    for (const DeclId member : members)
        if (const DeclId parent = outline.parents[member.index])
            outline.children[parent.index].push_back(member);
    for (const DeclId module : modules)
        appendInOrder(outline, module);
    return outline;
}

Match matchPattern(const Graph& graph, const Outline& outline, std::string_view pattern) {
    const IdParts parts = splitId(pattern);
    Match match;
    NodeList nodes{0};
    if (const auto exact = outline.nodeByPath.find(withoutSignature(pattern)); exact != outline.nodeByPath.end()) {
        nodes = {exact->second};
    } else {
        match.hasWildcard = true;
        for (const std::string_view segment : parts.segments)
            nodes = childrenMatching(outline, nodes, segment);
    }
    for (const std::uint32_t node : nodes)
        collectOutermost(outline, node, match.decls);
    if (parts.signature) {
        const std::string signature = withoutSpaces(*parts.signature);
        match.hasWildcard = match.hasWildcard || signature.find('*') != std::string::npos;
        std::erase_if(match.decls, [&](DeclId decl) { return !matchesGlob(signature, signatureOf(graph[decl])); });
    }
    return match;
}

std::string nearestId(const Graph& graph, const Outline& outline, std::string_view pattern) {
    const IdParts parts = splitId(pattern);
    Guess best = descend(outline, 0, parts.segments);
    // The module is easily forgotten.
    for (const std::uint32_t module : outline.nodes[0].children)
        if (const Guess guess = descend(outline, module, parts.segments); guess.distance < best.distance)
            best = guess;
    const Outline::Node& node = outline.nodes[best.node];
    if (!parts.signature || node.decls.empty())
        return std::string(node.path);
    const std::string signature = withoutSpaces(*parts.signature);
    const auto distance = [&](DeclId decl) { return editDistance(signature, signatureOf(graph[decl])); };
    return graph[std::ranges::min(node.decls, {}, distance)].id;
}

} // namespace martlet
