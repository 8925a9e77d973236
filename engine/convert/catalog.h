#pragma once

#include "convert/csharp_name.h"
#include "model/queries.h"

#include <set>
#include <unordered_set>

namespace martlet {

/// Where the numbers of a plain struct are.
struct Layout {
    struct Field {
        std::size_t offset = 0;
        std::string csharp;
    };
    std::size_t size = 0;
    std::size_t alignment = 1;
    std::vector<Field> fields; ///< those of nested structs too
    /// By the index of a stored property that has a size: its first field.
    std::unordered_map<std::uint32_t, std::size_t> firstFields;
};

/// What follows from a nominal type's declaration and extensions.
struct Facts {
    Shape shape = Shape::Value;
    DeclId container; ///< as in CSharpName
    GenericSignature signature;
    std::vector<Conformance> conformances;
    std::vector<DeclId> cases; ///< those that a client can name
    std::optional<Layout> layout;
    bool isCopyable = true;
    /// It has a .NET equivalent, which its members extend. Its own C# class only holds the types nested in it.
    bool isStandard = false;

    // Of a protocol.
    std::vector<std::string> associated;   ///< the associated types that are its interface's type parameters
    std::vector<Requirement> requirements; ///< its own and those of all that it refines, in terms of `Self`
    bool isDisposable = false;             ///< its one requirement is `dispose()`

    const Conformance* conformance(std::string_view protocol) const;
};

/// Knows the types of a graph, working each fact out on first use. For one thread.
class Catalog {
public:
    /// Without names, types are spelled by their Swift names.
    Catalog(const Graph& graph, const Names* names, const ExternalTypes* externals = nullptr)
        : graph(graph), m_names(names), m_externals(externals) {}

    const Graph& graph;
    /// The assemblies of the types bound on demand that have been converted.
    std::set<std::string> demandedAssemblies;

    /// By the index of a type that is not generic, as far as converted: its C# type and its converter.
    std::unordered_map<std::uint32_t, std::pair<std::string, std::string>> spellings;

    const Facts& facts(DeclId type);
    /// Whether C# has a type for it, from this build or an earlier one.
    bool isBound(DeclId type) const;
    /// Its type in another Martlet binding, if any.
    const ExternalType* external(DeclId type) const;
    const ExternalType* objectiveCClass(const std::string& swiftName) const;
    /// A type that is bound on demand is not `isBound`: it can cross, but nothing can build on it.
    const ExternalType* demanded(const std::string& swiftName) const;
    /// "global::Shop.Pile<T>.Kind", for the C# spellings of all its type arguments.
    std::string csharpType(DeclId type, const std::vector<std::string>& arguments);
    /// The generated class that has the type's conversion.
    std::string holder(DeclId type) const;
    /// The classes that derive from a class directly, or the bound types that conform to a protocol.
    const std::vector<DeclId>& descendants(DeclId type);
    /// The names of the declarations that are in a module's interface without being public.
    const std::unordered_set<std::string_view>& internalNames(DeclId module);

private:
    const ExternalType* findExternal(const std::string& swiftName) const;
    Facts work(DeclId type);
    Shape shapeOf(DeclId type, const Facts& facts) const;
    std::optional<Layout> layoutOf(DeclId type);
    void describeProtocol(DeclId type, Facts& facts);

    const Names* m_names;
    const ExternalTypes* m_externals;
    std::unordered_map<std::uint32_t, Facts> m_facts;
    std::optional<std::unordered_map<std::uint32_t, std::vector<DeclId>>> m_descendants;
    std::unordered_map<std::uint32_t, std::unordered_set<std::string_view>> m_internalNames;
};

/// Whether a protocol has no witness table, and so can be left out of a constraint.
bool isMarker(const Graph& graph, const Type& protocol);

/// The one marker that code relies on, and that is kept among requirements.
bool isBitwise(const Requirement& requirement);

/// Adds a requirement, with the arguments of `Sequence<Int>` as same-type requirements of their own.
void addRequirement(const Graph& graph, Requirement requirement, std::vector<Requirement>& requirements);

} // namespace martlet
