// The Objective-C types that a .NET assembly binds: its public types with [Register("UIView")], [Native] or [Protocol].
// The platform's own assembly also has C's structs and enums, and the classes of Core Foundation's kind.

#include "typedb/formats.h"

#include "model/text.h"
#include "typedb/metadata.h"

#include <algorithm>
#include <map>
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

std::string_view baseNameOf(const Metadata& metadata, std::uint64_t type) {
    const std::uint64_t base = metadata.cell(TypeDef, type, 3);
    return base / 4 == 0 || base % 4 > 1 ? ""
                                         : metadata.string(base % 4 == 0 ? TypeDef : TypeRef, base / 4, nameColumn);
}

bool hasPrefix(std::string_view name) {
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    return name.size() > 2 && isCapital(name[0]) && isCapital(name[1]);
}

/// A type's kind, and its name in Objective-C unless that is the same.
struct Finding {
    std::string_view kind;
    std::string_view name;
};
using Findings = std::map<std::uint64_t, Finding>;

/// What has no attribute is known only by its base type. An empty kind in `findings` rules a type out.
void findPlainTypes(const Metadata& metadata, Findings& findings) {
    std::unordered_set<std::string_view> names;
    for (std::uint64_t type = 1; type <= metadata.rowCount(TypeDef); ++type)
        names.insert(metadata.string(TypeDef, type, nameColumn));
    if (!names.contains("NativeObject"))
        return;
    for (std::uint64_t type = 1; type <= metadata.rowCount(TypeDef); ++type) {
        const std::string_view name = metadata.string(TypeDef, type, nameColumn);
        const std::string_view base = baseNameOf(metadata, type);
        // An enum with extensions stands for string constants.
        if (base == "DispatchObject" || (base == "NativeObject" && hasPrefix(name)))
            findings.try_emplace(type, Finding{"handle"});
        else if (base == "ValueType" && hasPrefix(name))
            findings.try_emplace(type, Finding{"struct"});
        else if (base == "Enum" && hasPrefix(name) && !names.contains(cat(name, "Extensions")))
            findings.try_emplace(type, Finding{"enum"});
    }
}

Findings findTypes(const Metadata& metadata) {
    constexpr std::uint64_t isInterface = 0x20;
    Findings findings;
    for (std::uint64_t row = 1; row <= metadata.rowCount(CustomAttribute); ++row) {
        const std::uint64_t target = metadata.cell(CustomAttribute, row, 0);
        const std::uint64_t type = target / 32;
        const std::string_view attribute = target % 32 == 3 ? attributeName(metadata, row) : std::string_view();
        if (attribute == "RegisterAttribute") {
            findings.try_emplace(type, Finding{"class", registeredName(metadata, row)});
        } else if (attribute == "ModelAttribute") {
            findings[type] = {}; // a helper class that is registered under a protocol's name
        } else if (attribute == "ProtocolAttribute" && (metadata.cell(TypeDef, type, 0) & isInterface) != 0) {
            const std::string_view name = metadata.string(TypeDef, type, nameColumn);
            findings[type] = {"protocol", name.substr(name.starts_with('I') ? 1 : 0)};
        } else if (attribute == "NativeAttribute") {
            // Its numbers are not Objective-C's if they need converting.
            const std::string_view arguments = metadata.blob(CustomAttribute, row, 2).rest();
            const bool isConverted = arguments.find("ConvertToNative") != std::string_view::npos;
            findings[type] = {isConverted ? "" : "enum", registeredName(metadata, row)};
        }
    }
    findPlainTypes(metadata, findings);
    return findings;
}

} // namespace

std::vector<TypeRecord> decodeAssembly(std::string_view bytes, const std::string& file) {
    const Failure damage(file, "this is not a .NET assembly, or it is damaged or cut off");
    const Metadata metadata(ByteReader(bytes, damage));
    Enclosing enclosing;
    for (std::uint64_t row = 1; row <= metadata.rowCount(NestedClass); ++row)
        enclosing[metadata.cell(NestedClass, row, 0)] = metadata.cell(NestedClass, row, 1);

    std::vector<TypeRecord> records;
    std::vector<TypeRecord> classes;
    for (const auto& [type, finding] : findTypes(metadata)) {
        if (auto record = publicType(metadata, enclosing, type); record && !finding.kind.empty()) {
            const std::string_view name = finding.name;
            record->kind = finding.kind;
            record->swiftName = cat(objectiveCModule, ".", name.empty() ? record->csharpName : name);
            record->assembly = metadata.string(Assembly, 1, 7);
            (finding.kind == "class" ? classes : records).push_back(std::move(*record));
        }
    }
    // The later of two records wins, and a protocol may have the name of a class.
    std::ranges::move(classes, std::back_inserter(records));
    return records;
}

} // namespace martlet
