#include "convert/mappings.h"
#include "model/provided.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

DeclId callbackFor(const Graph& graph, const Module& user, const Type& function);

/// Whether Swift may have imported the one as the other.
bool isImported(const Graph& graph, const Module& user, const Type& swift, const CType& c) {
    if (swift.name == "Swift.Optional" && swift.children.size() == 1)
        return c.kind != CType::Kind::Number && isImported(graph, user, swift.children[0], c);
    switch (c.kind) {
    case CType::Kind::Void:
        return isVoid(swift);
    case CType::Kind::Number:
        return swift.name == "Swift." + c.name || (swift.name == "Swift.Int" && c.name == "UInt") ||
               (c.name == "CChar" && swift.name.ends_with("Int8"));
    case CType::Kind::Pointer:
        return swift.name.starts_with("Swift.") && swift.name.ends_with("Pointer") &&
               (swift.children.empty()
                    ? c.children[0].kind == CType::Kind::Void || c.children[0].kind == CType::Kind::Named
                    : isImported(graph, user, swift.children[0], c.children[0]));
    case CType::Kind::Named:
        return c.decl && (isCFunction(swift) ? callbackFor(graph, user, swift) : swift.decl) == c.decl;
    default:
        return false;
    }
}

/// An interface spells out a parameter's function pointer type, so its typedef is found by its signature.
DeclId callbackFor(const Graph& graph, const Module& user, const Type& function) {
    const auto fits = [&](const Decl& decl) {
        const Provided* c = decl.isApi ? asC(decl) : nullptr;
        if (c == nullptr || c->kind != Provided::Kind::Callback || !c->obstacle.empty() ||
            c->parameters.size() + 1 != function.children.size())
            return false;
        for (std::size_t index = 0; index < function.children.size(); ++index)
            if (!isImported(graph, user, function.children[index],
                            index < c->parameters.size() ? c->parameters[index].type : c->type))
                return false;
        return true;
    };
    for (const Module& module : graph.modules)
        if (&module == &user || std::ranges::count(user.imports, module.name) != 0)
            for (const DeclId id : graph[module.decl].children)
                if (fits(graph[id]))
                    return id;
    return {};
}

} // namespace

std::optional<Conversion> convertCType(Scope& scope, const Type& type) {
    const Graph& graph = scope.catalog.graph;
    const DeclId decl = isCFunction(type)              ? callbackFor(graph, graph.moduleOf(scope.module), type)
                        : type.kind == TypeKind::Named ? type.decl
                                                       : DeclId();
    const Provided* c = decl ? asC(graph[decl]) : nullptr;
    if (c == nullptr || !graph[decl].isApi || c->kind == Provided::Kind::Opaque)
        return std::nullopt;
    scope.needs.push_back(decl);
    const std::string csharp = scope.catalog.csharpType(decl, {});
    const bool isCallback = c->kind == Provided::Kind::Callback;
    Conversion conversion{
        csharp, cat(isCallback ? "CCallbacks.Type<" : "new PlainType<", csharp, ">(", metadataOf(scope, type), ")"),
        csharp, Nullability::Value};
    // Swift reads a value in place, and C# aligns none beyond a pointer's size.
    if (!isCallback && c->alignment <= sizeof(void*) && (c->size != 0 || c->kind == Provided::Kind::Enum))
        conversion.crossing = Crossing::Plain;
    return hoisted(scope, type, std::move(conversion));
}

} // namespace martlet
