#pragma once

#include "model/graph.h"
#include "model/objective_c.h"

namespace martlet {

/// How one Swift type appears in C#.
struct TypeRecord {
    std::string kind; ///< "struct", "class", ...; "handle" for a class of Core Foundation's kind
    /// Qualified. An assembly does not know its classes' Swift modules, so they have `objectiveCModule`.
    std::string swiftName;
    bool isObjectiveC = false;
    std::string csharpNamespace;
    std::string csharpName; ///< within the namespace: "Car.Radio"
    std::string assembly;
    bool isMartlets = false; ///< a Martlet binding has it

    /// None unless it is a .NET binding of Objective-C.
    std::optional<PlatformKind> platformKind() const;
    /// Values of any other type stay opaque, since nothing says how its C# type holds them.
    bool canCross() const { return isMartlets || platformKind().has_value(); }

    bool operator==(const TypeRecord&) const = default;
};

constexpr std::string_view objectiveCModule = "__C";
constexpr int typeDatabaseFormat = 1;
constexpr std::string_view typeDatabaseName = "types.db";
constexpr std::size_t maxTypeDatabaseBytes = std::size_t{256} << 20U;

/// The bytes of a SQLite file.
std::string encodeTypeDatabase(const std::vector<TypeRecord>& records);

/// Reads Martlet's own format (or the output folder that holds one), binding-tools-for-swift's XML, or the
/// Objective-C types that a .NET assembly binds, whichever the content is. Throws Failure.
std::vector<TypeRecord> readTypeDatabase(const std::string& path);
std::vector<TypeRecord> decodeTypeDatabase(std::string_view bytes, const std::string& file);

/// Whether a type database is a .NET assembly, and so holds the types that it names.
bool isAssembly(const std::string& path);

/// By qualified Swift name, what existing assemblies offer to this graph. The later of two records wins, and an
/// override ("Acme.Widget", or "Acme.Widget+Part, Acme.Core") wins over both. Throws Failure for a malformed override.
std::unordered_map<std::string, TypeRecord>
externalTypesFor(const Graph& graph, const std::vector<TypeRecord>& records,
                 const std::vector<std::pair<std::string, std::string>>& overrides, const std::string& projectFile);

} // namespace martlet
