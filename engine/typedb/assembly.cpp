// The Objective-C classes that a .NET assembly binds: its public types with [Register("UIView")].

#include "typedb/formats.h"

#include "model/text.h"
#include "typedb/metadata.h"

#include <unordered_set>

namespace martlet {
namespace {

using namespace dotnet;

// TypeDef and TypeRef both have their name and namespace in these columns.
constexpr std::size_t nameColumn = 1;
constexpr std::size_t namespaceColumn = 2;

/// The type whose list of methods holds this one.
std::uint64_t ownerOfMethod(const Metadata& metadata, std::uint64_t method) {
    constexpr std::size_t methodListColumn = 5;
    std::uint64_t low = 1;
    for (std::uint64_t high = metadata.rowCount(TypeDef); low < high;) {
        const std::uint64_t middle = (low + high + 1) / 2;
        if (metadata.cell(TypeDef, middle, methodListColumn) <= method)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

/// The attribute is the assembly's own in Microsoft.iOS, and a reference in a library built on it.
std::string_view attributeName(const Metadata& metadata, std::uint64_t attribute) {
    const std::uint64_t constructor = metadata.cell(CustomAttribute, attribute, 1);
    if (constructor % 8 == 2)
        return metadata.string(TypeDef, ownerOfMethod(metadata, constructor / 8), nameColumn);
    const std::uint64_t parent = metadata.cell(MemberRef, constructor / 8, 0);
    return parent % 8 == 1 ? metadata.string(TypeRef, parent / 8, nameColumn) : std::string_view();
}

/// The first argument. Empty if it is null, or if the constructor takes none.
std::string_view registeredName(const Metadata& metadata, std::uint64_t attribute) {
    constexpr std::uint64_t stringType = 0x0E;
    constexpr std::uint64_t nullString = 0xFF;
    const std::uint64_t constructor = metadata.cell(CustomAttribute, attribute, 1);
    const ByteReader signature = constructor % 8 == 2 ? metadata.blob(MethodDef, constructor / 8, 4)
                                                      : metadata.blob(MemberRef, constructor / 8, 2);
    if (signature.after(1).number(1) == 0 || signature.after(3).number(1) != stringType)
        return {};
    ByteReader arguments = metadata.blob(CustomAttribute, attribute, 2).after(2);
    return arguments.after(0).number(1) == nullString ? "" : takeCounted(arguments).rest();
}

using Enclosing = std::unordered_map<std::uint64_t, std::uint64_t>;

/// Nothing for a type that other assemblies cannot name, or only with type arguments.
std::optional<TypeRecord> publicType(const Metadata& metadata, const Enclosing& enclosing, std::uint64_t type) {
    constexpr int maxNesting = 64;
    constexpr std::uint64_t isPublic = 1;
    constexpr std::uint64_t isNestedPublic = 2;
    std::string name;
    for (int depth = 0; depth < maxNesting; ++depth) {
        name = cat(metadata.string(TypeDef, type, nameColumn), depth == 0 ? "" : ".", name);
        const std::uint64_t visibility = metadata.cell(TypeDef, type, 0) % 8;
        if (visibility == isPublic && name.find('`') == std::string::npos)
            return TypeRecord{.kind = "class",
                              .isObjectiveC = true,
                              .csharpNamespace = std::string(metadata.string(TypeDef, type, namespaceColumn)),
                              .csharpName = name};
        const auto outer = enclosing.find(type);
        if (visibility != isNestedPublic || outer == enclosing.end())
            break;
        type = outer->second;
    }
    return std::nullopt;
}

} // namespace

std::vector<TypeRecord> decodeAssembly(std::string_view bytes, const std::string& file) {
    const Failure damage(file, "this is not a .NET assembly, or it is damaged or cut off");
    const Metadata metadata(ByteReader(bytes, damage));
    Enclosing enclosing;
    for (std::uint64_t row = 1; row <= metadata.rowCount(NestedClass); ++row)
        enclosing[metadata.cell(NestedClass, row, 0)] = metadata.cell(NestedClass, row, 1);

    std::vector<std::pair<std::uint64_t, std::uint64_t>> registrations;
    std::unordered_set<std::uint64_t> models; // helper classes that are registered under a protocol's name
    for (std::uint64_t row = 1; row <= metadata.rowCount(CustomAttribute); ++row) {
        const std::uint64_t target = metadata.cell(CustomAttribute, row, 0);
        const bool isOnType = target % 32 == 3;
        const std::string_view attribute = isOnType ? attributeName(metadata, row) : std::string_view();
        if (attribute == "RegisterAttribute")
            registrations.emplace_back(target / 32, row);
        else if (attribute == "ModelAttribute")
            models.insert(target / 32);
    }

    std::vector<TypeRecord> records;
    for (const auto& [type, row] : registrations) {
        if (auto record = publicType(metadata, enclosing, type); record && !models.contains(type)) {
            const std::string_view name = registeredName(metadata, row);
            record->swiftName = cat(objectiveCModule, ".", name.empty() ? record->csharpName : name);
            record->assembly = metadata.string(Assembly, 1, 7);
            records.push_back(std::move(*record));
        }
    }
    return records;
}

} // namespace martlet
