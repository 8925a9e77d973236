#include "model/graph.h"

#include <algorithm>

namespace martlet {

const Attribute* Decl::attribute(std::string_view attributeName) const {
    const auto found = std::ranges::find(attributes, attributeName, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

bool isNominal(DeclKind kind) {
    return kind == DeclKind::Struct || kind == DeclKind::Enum || kind == DeclKind::Class || kind == DeclKind::Actor ||
           kind == DeclKind::Protocol;
}

bool isTypeDecl(DeclKind kind) {
    return isNominal(kind) || kind == DeclKind::TypeAlias || kind == DeclKind::AssociatedType;
}

const Module& Graph::moduleOf(DeclId id) const {
    // Each module's declarations follow its own.
    return *std::prev(std::ranges::upper_bound(modules, id, {}, &Module::decl));
}

DeclId Graph::find(const std::string& id) const {
    const auto found = byId.find(id);
    return found == byId.end() ? DeclId{} : found->second;
}

DeclId Graph::findType(const std::string& path, DeclId module) const {
    DeclId first;
    for (auto [entry, end] = byPath.equal_range(path); entry != end; ++entry) {
        if ((*this)[entry->second].module == module)
            return entry->second;
        first = std::min(first, entry->second);
    }
    return first;
}

} // namespace martlet
