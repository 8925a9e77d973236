#include "inventory/inventory.h"

#include "demangle/demangle.h"
#include "inventory/binary.h"

#include <algorithm>
#include <tuple>

namespace martlet {
namespace {

std::vector<Export> distinctExports(const std::string& path, const std::string& target) {
    std::vector<Export> exports = readBinary(path, target);
    std::sort(exports.begin(), exports.end(), [](const Export& a, const Export& b) { return a.name < b.name; });
    const auto isSame = [](const Export& a, const Export& b) { return a.name == b.name; };
    exports.erase(std::unique(exports.begin(), exports.end(), isSame), exports.end());
    return exports;
}

Symbol describe(Export entry) {
    std::optional<SymbolDescription> found = describeSymbol(entry.name);
    if (!found)
        return {.mangled = entry.name, .demangled = entry.name, .offset = entry.offset};
    return {.mangled = std::move(entry.name),
            .demangled = std::move(found->text),
            .offset = entry.offset,
            .kind = std::move(found->kind),
            .module = std::move(found->module),
            .owner = std::move(found->owner),
            .member = std::move(found->member),
            .signature = std::move(found->signature)};
}

} // namespace

std::vector<std::string> readExports(const std::string& path, const std::string& target) {
    std::vector<std::string> names;
    for (Export& entry : distinctExports(path, target))
        names.push_back(std::move(entry.name));
    return names;
}

Inventory readInventory(const std::string& path, const std::string& target) {
    Inventory inventory{path, {}};
    std::vector<Export> exports = distinctExports(path, target);
    inventory.symbols.reserve(exports.size());
    for (Export& entry : exports)
        inventory.symbols.push_back(describe(std::move(entry)));
    std::sort(inventory.symbols.begin(), inventory.symbols.end(), [](const Symbol& a, const Symbol& b) {
        return std::tie(a.module, a.owner, a.member, a.signature, a.mangled) <
               std::tie(b.module, b.owner, b.member, b.signature, b.mangled);
    });
    return inventory;
}

} // namespace martlet
