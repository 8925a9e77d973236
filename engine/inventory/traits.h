#pragma once

// A declaration and a symbol are tied by spelling what identifies each in one notation, and comparing the texts.

#include "demangle/node.h"
#include "model/graph.h"

namespace martlet::tying {

enum class Precision : std::uint8_t {
    Exact,
    /// Without modules, and with `_` for each generic parameter and associated type. The compiler files imported
    /// types under one module, and may replace an associated type by an equal one.
    Rough,
};

enum class Role : char {
    Type = 't',
    Case = 'c',
    Member = 'm', ///< also at the top level
    StaticMember = 's',
};

struct Traits {
    std::string module; ///< that declares it, by its name in symbols
    std::string owner;  ///< the enclosing type's path; for a type, its own
    Role role = Role::Member;
    bool isRequirement = false;
    bool isPostfix = false;
    std::string name; ///< with its labels
    std::string type;
    std::vector<std::string> requirements; ///< its own and its extension's
};

/// The names that a graph's modules have in symbols.
class AbiNames {
public:
    explicit AbiNames(const Graph& graph);
    std::string_view moduleOf(DeclId decl) const;
    /// `path` starts with a module; `decl` is the type that it names, if the graph has it.
    std::string pathOf(std::string_view path, DeclId decl, Precision precision) const;

private:
    const Graph& m_graph;
    std::unordered_map<std::string_view, std::string_view> m_modules;
};

Traits traitsOf(const Graph& graph, const AbiNames& names, DeclId decl, Precision precision);
/// Of the declaration that a symbol is evidence of. Nothing if that is private, or if there is none.
std::optional<Traits> traitsOf(const mangling::Node& symbol, Precision precision);

// The notation.
std::string spellParameter(std::int64_t depth, std::int64_t index, Precision precision);
std::string spellMember(const std::string& base, std::string_view name, Precision precision);
std::string spellNamed(std::string path, const std::vector<std::string>& arguments);
std::string spellElement(std::string_view label, const std::string& type, bool isVariadic);
std::string spellTuple(const std::vector<std::string>& elements);
std::string spellFunction(const std::vector<std::string>& parameters, bool isAsync, bool throws,
                          std::string_view result);
std::string spellExistential(std::vector<std::string> constraints, std::vector<std::string> arguments);
std::string spellConformance(const std::string& subject, const std::string& constraint);
std::string spellSameType(const std::string& left, const std::string& right);
/// Sorted and without repeats.
std::string spellSet(std::vector<std::string> items);
/// For a path that starts with a module.
std::string spellPath(std::string_view path, Precision precision);

} // namespace martlet::tying
