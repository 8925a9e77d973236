#include "inventory/inventory.h"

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
    return {.mangled = entry.name, .demangled = entry.name, .offset = entry.offset};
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
