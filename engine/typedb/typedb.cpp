#include "typedb/formats.h"

#include "model/diagnostic.h"
#include "model/mentioned_types.h"
#include "model/queries.h"
#include "model/text.h"
#include "support/files.h"
#include "support/qt_text.h"
#include "support/words.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <unordered_set>

namespace martlet {
namespace {

using Records = std::unordered_map<std::string, TypeRecord>;

constexpr std::string_view assemblySignature = "MZ";

/// Swift drops the NS from most Foundation classes. These names are values instead, and not the class that they bridge.
constexpr auto foundationValues = std::to_array<std::string_view>({"AffineTransform",
                                                                   "AttributedString",
                                                                   "Calendar",
                                                                   "CharacterSet",
                                                                   "Data",
                                                                   "Date",
                                                                   "DateComponents",
                                                                   "DateInterval",
                                                                   "Expression",
                                                                   "IndexPath",
                                                                   "IndexSet",
                                                                   "Locale",
                                                                   "Measurement",
                                                                   "Notification",
                                                                   "Predicate",
                                                                   "SortDescriptor",
                                                                   "TimeZone",
                                                                   "URL",
                                                                   "URLComponents",
                                                                   "URLQueryItem",
                                                                   "URLRequest",
                                                                   "UUID",
                                                                   "PersonNameComponents"});

/// A name from a file goes into generated C# as it is, so it must be a name and nothing more.
bool isDottedName(const std::string& text) {
    return std::ranges::all_of(QString::fromStdString(text).split('.'), [](const QString& part) {
        return !part.isEmpty() && !part[0].isDigit() &&
               std::ranges::all_of(part, [](QChar symbol) { return symbol.isLetterOrNumber() || symbol == '_'; });
    });
}

bool isWellFormed(const TypeRecord& record) {
    std::string assembly = record.assembly;
    std::ranges::replace(assembly, '-', '_');
    std::erase(assembly, '.');
    return isDottedName(record.csharpName) && isDottedName('_' + assembly) &&
           (record.csharpNamespace.empty() || isDottedName(record.csharpNamespace));
}

bool isBoundHere(const Graph& graph, const std::string& swiftName) {
    const DeclId decl = graph.findType(swiftName);
    return decl && graph.moduleOf(decl).role == ModuleRole::Bound;
}

/// Other tools map the standard library to their own runtimes.
bool isStandard(const Graph& graph, const TypeRecord& record) {
    const DeclId decl = graph.findType(record.swiftName);
    return record.swiftName.starts_with("Swift.") ||
           (decl && graph.moduleOf(decl).role == ModuleRole::Prelude && !record.isObjectiveC);
}

/// What the Objective-C runtime would call the type, if it were a class.
std::string registeredNameOf(const Graph& graph, const Type& type) {
    const std::string& swiftName = type.name;
    const std::string name = swiftName.substr(swiftName.find('.') + 1);
    if (type.decl && graph.moduleOf(type.decl).role != ModuleRole::Prelude) {
        const Attribute* objc = graph[type.decl].attribute("objc");
        if (objc && !objc->arguments.empty())
            return cat(objectiveCModule, ".", objc->arguments);
        const std::string& module = graph.moduleOf(type.decl).name;
        return cat(objectiveCModule, "._TtC", std::to_string(module.size()), module, std::to_string(name.size()), name);
    }
    const bool lostPrefix = swiftName.starts_with("Foundation.") && !name.starts_with("NS") &&
                            std::ranges::find(foundationValues, name) == foundationValues.end();
    return cat(objectiveCModule, lostPrefix ? ".NS" : ".", name);
}

bool mayBeForeignClass(const Graph& graph, DeclId type) {
    return !type || (graph[type].kind == DeclKind::Class && graph.moduleOf(type).role != ModuleRole::Bound);
}

/// Finds the records that an assembly gave under their Objective-C names.
class Registered {
public:
    Registered(const Graph& graph, const Records& types) : m_graph(graph), m_types(types) {
        // .NET writes NSUrl for NSURL, and only a class is registered under the right spelling.
        for (const auto& [name, record] : types)
            if (record.kind != "class" && name.starts_with(objectiveCModule))
                m_others.emplace(lowerCase(name), &record);
    }

    const TypeRecord* find(const Type& type) const {
        const std::string name = registeredNameOf(m_graph, type);
        const auto exact = m_types.find(name);
        if (mayBeForeignClass(m_graph, type.decl) && exact != m_types.end() && exact->second.kind == "class")
            return &exact->second;
        if (type.decl &&
            (m_graph.moduleOf(type.decl).role != ModuleRole::Prelude || m_graph[type.decl].kind != DeclKind::Protocol))
            return nullptr;
        // Swift nests UIViewContentMode in UIView, and calls the protocol NSObject NSObjectProtocol.
        const Words parts = splitAt(type.name, ".");
        if (parts.size() == 3)
            return other(cat(parts[0] == "Foundation" && !parts[1].starts_with("NS") ? "NS" : "", parts[1], parts[2]),
                         "enum");
        return other(parts.back() == "_NSRange" ? "NSRange" : name.substr(objectiveCModule.size() + 1), "");
    }

private:
    const TypeRecord* other(const std::string& name, std::string_view kind) const {
        const auto found = m_others.find(lowerCase(cat(objectiveCModule, ".", name)));
        return found != m_others.end() && (kind.empty() || found->second->kind == kind) ? found->second : nullptr;
    }

    const Graph& m_graph;
    const Records& m_types;
    std::unordered_map<std::string, const TypeRecord*> m_others;
};

/// Gives each of the platform's types that the graph mentions the name under which it does so.
void namePlatformTypes(const Graph& graph, Records& types) {
    const Registered registered(graph, types);
    std::vector<TypeRecord> named;
    std::unordered_set<std::string> seen;
    const std::function<void(const Type&)> name = [&](const Type& type) {
        if (type.kind != TypeKind::Named || !seen.insert(type.name).second || types.contains(type.name))
            return;
        if (type.name == "CoreFoundation.CGFloat" || type.name == "CoreGraphics.CGFloat")
            named.push_back({"struct", type.name, true, "System.Runtime.InteropServices", "NFloat", "System.Runtime"});
        else if (const TypeRecord* record = registered.find(type))
            named.emplace_back(*record).swiftName = type.name;
    };
    for (const Decl& decl : graph.decls)
        forEachTypeIn(decl, name);
    name(namedType(std::string(rootClassName)));
    for (TypeRecord& record : named)
        types.emplace(record.swiftName, record);
}

/// For an override of a type that no database has. What no interface declares comes from Objective-C headers.
TypeRecord recordFor(const Graph& graph, const std::string& swiftName) {
    const DeclId type = graph.findType(swiftName);
    const bool isObjectiveC = mayBeForeignClass(graph, type) &&
                              (!type || graph[type].attribute("objc") || graph.moduleOf(type).name == "Foundation");
    return {isObjectiveC ? "class" : "type", swiftName, isObjectiveC};
}

void applyOverride(TypeRecord& record, const std::string& text) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const std::size_t dot = text.rfind('.', std::min(text.find('+'), comma));
    record.csharpNamespace = dot == std::string::npos ? "" : text.substr(0, dot);
    record.csharpName = text.substr(dot + 1, comma - (dot + 1));
    std::ranges::replace(record.csharpName, '+', '.');
    if (comma < text.size())
        record.assembly = text.substr(std::min(text.find_first_not_of(' ', comma + 1), text.size()));
}

} // namespace

std::optional<PlatformKind> TypeRecord::platformKind() const {
    if (isMartlets || !isObjectiveC)
        return std::nullopt;
    if (kind == "class")
        return PlatformKind::Object;
    if (kind == "protocol" || kind == "handle")
        return PlatformKind::Reference;
    return kind == "struct" || kind == "enum" ? std::optional(PlatformKind::Value) : std::nullopt;
}

std::vector<TypeRecord> decodeTypeDatabase(std::string_view bytes, const std::string& file) {
    if (bytes.size() > maxTypeDatabaseBytes)
        throw Failure(file,
                      cat("a type database may hold at most ", std::to_string(maxTypeDatabaseBytes >> 20U), " MB"));
    auto* decode = bytes.starts_with("SQLite format 3") ? decodeSqlite : decodeXml;
    std::vector<TypeRecord> records = (bytes.starts_with(assemblySignature) ? decodeAssembly : decode)(bytes, file);
    for (const TypeRecord& record : records)
        if (!isWellFormed(record))
            throw Failure(file, cat("the type database is damaged: the entry for ", record.swiftName,
                                    " does not name a C# type"));
    return records;
}

std::vector<TypeRecord> readTypeDatabase(const std::string& path) {
    const std::string file = isFolder(path) ? cat(path, "/", typeDatabaseName) : path;
    return decodeTypeDatabase(readFile(file, maxTypeDatabaseBytes + 1), file);
}

bool isAssembly(const std::string& path) {
    return isFile(path) && readFile(path, assemblySignature.size()) == assemblySignature;
}

Records externalTypesFor(const Graph& graph, const std::vector<TypeRecord>& records,
                         const std::vector<std::pair<std::string, std::string>>& overrides,
                         const std::string& projectFile) {
    Records types;
    for (const TypeRecord& record : records)
        if (!isBoundHere(graph, record.swiftName) && !isStandard(graph, record))
            types[record.swiftName] = record;
    const auto isForApple = [](const Module& module) { return module.target.find("-apple-") != std::string::npos; };
    if (!types.empty() || std::ranges::any_of(graph.modules, isForApple))
        namePlatformTypes(graph, types);
    for (const auto& [swiftName, text] : overrides) {
        if (isBoundHere(graph, swiftName))
            throw Failure(projectFile, cat("\"typeOverrides\" names ", swiftName, ", which this project binds; ",
                                           R"(rename it with a rule's "name" and "namespace")"));
        TypeRecord& record = types.try_emplace(swiftName, recordFor(graph, swiftName)).first->second;
        applyOverride(record, text);
        if (!isWellFormed(record))
            throw Failure(projectFile, cat("the override of ", swiftName, " is not a C# type name such as ",
                                           R"("Acme.Widget" or "Acme.Widget, Acme.Core")"));
    }
    return types;
}

} // namespace martlet
