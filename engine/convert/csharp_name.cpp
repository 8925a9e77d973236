#include "convert/csharp_name.h"

#include "convert/identifiers.h"
#include "model/text.h"

namespace martlet {

const std::string& namespaceOf(const Graph& graph, const Names& names, DeclId decl) {
    while (names[decl.index].csharpNamespace.empty() && graph[decl].kind != DeclKind::Module) {
        const Decl& inner = graph[decl];
        decl = inner.owner && graph[inner.owner].module == inner.module ? inner.owner : inner.module;
    }
    return names[decl.index].csharpNamespace;
}

std::string nestedName(const Graph& graph, const Names& names, DeclId type) {
    const CSharpName& name = names[type.index];
    return name.container ? cat(nestedName(graph, names, name.container), ".", name.name) : name.name;
}

std::string escapeNamespace(std::string_view csharpNamespace) {
    const std::size_t dot = csharpNamespace.find('.');
    const std::string first = escapeCSharpName(csharpNamespace.substr(0, dot));
    return dot == std::string_view::npos ? first : cat(first, ".", escapeNamespace(csharpNamespace.substr(dot + 1)));
}

} // namespace martlet
