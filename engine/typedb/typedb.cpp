#include "typedb/formats.h"

#include "model/diagnostic.h"
#include "model/queries.h"
#include "model/text.h"
#include "support/files.h"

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

void forEachNamedType(const Graph& graph, const std::function<void(const Type&)>& visit) {
    const auto walk = [&](const Type& whole) {
        forEachType(whole, [&](const Type& type) {
            if (type.kind == TypeKind::Named)
                visit(type);
        });
    };
    for (const Decl& decl : graph.decls) {
        walk(decl.type);
        std::ranges::for_each(decl.inherited, walk);
        std::ranges::for_each(decl.parameters, walk, &Parameter::type);
        std::ranges::for_each(decl.requirements, walk, &Requirement::constraint);
    }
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

/// Gives each registered class that the graph mentions the name under which it does so.
void nameRegisteredClasses(const Graph& graph, Records& types) {
    std::unordered_set<std::string_view> seen;
    forEachNamedType(graph, [&](const Type& type) {
        if (!mayBeForeignClass(graph, type.decl) || !seen.insert(type.name).second || types.contains(type.name))
            return;
        if (const auto registered = types.find(registeredNameOf(graph, type)); registered != types.end()) {
            TypeRecord record = registered->second;
            record.swiftName = type.name;
            types.emplace(type.name, std::move(record));
        }
    });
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
    if (!types.empty())
        nameRegisteredClasses(graph, types);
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
