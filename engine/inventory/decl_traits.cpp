#include "inventory/traits.h"
#include "model/text.h"

#include <algorithm>

namespace martlet::tying {
namespace {

/// The text between the first two quotes, up to a semicolon: the "Old" of `module: "Old", iOS 13`.
std::string_view quotedModule(std::string_view arguments) {
    const std::string_view rest = arguments.substr(arguments.find('"') + 1);
    return rest.substr(0, rest.find_first_of("\";"));
}

bool isDependent(const Type& type) {
    return type.kind == TypeKind::Parameter || type.kind == TypeKind::Member;
}

/// Spells the types of one declaration as its symbol would have them.
class Speller {
public:
    Speller(const Graph& graph, const AbiNames& names, DeclId id, Precision precision)
        : m_graph(graph), m_names(names), m_precision(precision) {
        const Decl& decl = graph[id];
        enterOwner(decl.owner);
        for (const GenericParameter& parameter : decl.generics)
            m_parameters[parameter.name] = {m_depth, m_count++};
        const Decl& parent = graph[decl.parent];
        for (const Requirement& requirement : decl.requirements)
            add(requirement);
        if (parent.kind == DeclKind::Extension)
            for (const Requirement& requirement : parent.requirements)
                add(requirement);
        m_usesEqualities = true;
    }

    std::vector<std::string> requirements;

    /// `some P` is one more generic parameter here.
    std::string parameter(const Type& type) {
        m_isInParameter = true;
        std::string text = element({}, type);
        m_isInParameter = false;
        return text;
    }

    std::string spell(const Type& type) {
        if (m_usesEqualities && isDependent(type) && !m_concrete.empty())
            if (const auto found = m_concrete.find(martlet::spell(type)); found != m_concrete.end())
                return found->second;
        switch (type.kind) {
        case TypeKind::Named:
            return spellNamed(m_names.pathOf(type.name, type.decl, m_precision), all(type.children));
        case TypeKind::Parameter:
            return genericParameter(type.name);
        case TypeKind::Member:
            return spellMember(spell(type.children[0]), type.name, m_precision);
        case TypeKind::Tuple:
            return spellTuple(elements(type.children, true));
        case TypeKind::Function: {
            const std::vector<std::string> parameters =
                elements(std::span(type.children).first(type.children.size() - 1), false);
            return spellFunction(parameters, type.isAsync, type.throws, spell(type.children.back()));
        }
        case TypeKind::Existential:
            return existential(type);
        case TypeKind::Opaque:
            return m_isInParameter ? implicitParameter(type) : "some";
        case TypeKind::Metatype:
            return spell(type.children[0]) + ".Type";
        case TypeKind::Pack:
            return (type.name == "repeat" ? "repeat " : "") + spell(type.children[0]);
        case TypeKind::Verbatim:
            break;
        }
        return type.name;
    }

private:
    /// Each enclosing type that is generic is one depth.
    void enterOwner(DeclId id) {
        if (!id)
            return;
        const Decl& owner = m_graph[id];
        enterOwner(owner.owner);
        if (owner.kind == DeclKind::Protocol) {
            m_parameters["Self"] = {m_depth++, 0};
        } else if (!owner.generics.empty()) {
            std::int64_t index = 0;
            for (const GenericParameter& parameter : owner.generics)
                m_parameters[parameter.name] = {m_depth, index++};
            ++m_depth;
        }
    }

    void add(const Requirement& requirement) {
        if (requirement.constraint.isSuppressed)
            return;
        const std::string subject = spell(requirement.subject);
        if (requirement.kind == Requirement::Kind::Conforms)
            return addConformance(subject, requirement.constraint);
        const std::string other = spell(requirement.constraint);
        requirements.push_back(spellSameType(subject, other));
        if (!isDependent(requirement.constraint))
            m_concrete[martlet::spell(requirement.subject)] = other;
    }

    void addConformance(const std::string& subject, const Type& constraint) {
        requirements.push_back(
            spellConformance(subject, m_names.pathOf(constraint.name, constraint.decl, m_precision)));
        if (!constraint.decl || m_graph[constraint.decl].kind != DeclKind::Protocol)
            return;
        // `T: Sequence<Int>` also says `T.Element == Int`.
        const std::vector<GenericParameter>& primaries = m_graph[constraint.decl].generics;
        for (std::size_t i = 0; i < primaries.size() && i < constraint.children.size(); ++i) {
            const std::string argument = spell(constraint.children[i]);
            requirements.push_back(spellSameType(spellMember(subject, primaries[i].name, m_precision), argument));
        }
    }

    std::string genericParameter(const std::string& name) const {
        const auto found = m_parameters.find(name);
        if (found != m_parameters.end())
            return spellParameter(found->second.first, found->second.second, m_precision);
        // It is a class's `Self`, or belongs to a type that the graph lacks.
        return m_precision == Precision::Rough ? "_" : name;
    }

    std::string implicitParameter(const Type& opaque) {
        std::string name = spellParameter(m_depth, m_count++, m_precision);
        for (const Type& constraint : opaque.children)
            if (!constraint.isSuppressed)
                addConformance(name, constraint);
        return name;
    }

    std::string existential(const Type& type) {
        std::vector<std::string> constraints;
        std::vector<std::string> arguments;
        for (const Type& constraint : type.children) {
            if (constraint.isSuppressed)
                continue;
            constraints.push_back(m_names.pathOf(constraint.name, constraint.decl, m_precision));
            for (const Type& argument : constraint.children)
                arguments.push_back(spell(argument));
        }
        return spellExistential(std::move(constraints), std::move(arguments));
    }

    std::string element(std::string_view label, const Type& type) {
        const char* mark = type.ownership == Ownership::Inout ? "inout " : type.isAutoclosure ? "@autoclosure " : "";
        return spellElement(label, mark + spell(type), type.isVariadic);
    }

    std::vector<std::string> elements(std::span<const Type> types, bool hasLabels) {
        std::vector<std::string> texts;
        for (const Type& type : types)
            texts.push_back(element(hasLabels ? std::string_view(type.label) : "", type));
        return texts;
    }

    std::vector<std::string> all(const std::vector<Type>& types) { return elements(types, false); }

    const Graph& m_graph;
    const AbiNames& m_names;
    Precision m_precision;
    std::unordered_map<std::string_view, std::pair<std::int64_t, std::int64_t>> m_parameters;
    std::int64_t m_depth = 0;
    std::int64_t m_count = 0;
    /// Where a `where` clause makes a parameter concrete, the symbol has that type in its place.
    std::unordered_map<std::string, std::string> m_concrete;
    bool m_usesEqualities = false;
    bool m_isInParameter = false;
};

} // namespace

AbiNames::AbiNames(const Graph& graph) : m_graph(graph) {
    for (const Module& module : graph.modules)
        m_modules[module.name] = module.abiName;
    m_modules["_Concurrency"] = "Swift";
}

std::string_view AbiNames::moduleOf(DeclId decl) const {
    while (m_graph[m_graph[decl].parent].kind != DeclKind::Module)
        decl = m_graph[decl].parent;
    const Module& module = m_graph.moduleOf(decl);
    // The attribute names one of Apple's platforms, and means nothing elsewhere.
    const Attribute* origin = m_graph[decl].attribute("_originallyDefinedIn");
    if (origin && module.target.find("-apple-") != std::string::npos)
        return quotedModule(origin->arguments);
    return m_modules.at(module.name);
}

std::string AbiNames::pathOf(std::string_view path, DeclId decl, Precision precision) const {
    const std::size_t dot = path.find('.');
    if (precision == Precision::Rough || dot == std::string_view::npos)
        return spellPath(path, precision);
    while (decl && m_graph[decl].owner)
        decl = m_graph[decl].owner;
    if (decl && m_graph[m_graph[decl].parent].kind == DeclKind::Module)
        return cat(moduleOf(decl), path.substr(dot));
    const auto known = m_modules.find(path.substr(0, dot));
    return known == m_modules.end() ? std::string(path) : cat(known->second, path.substr(dot));
}

Traits traitsOf(const Graph& graph, const AbiNames& names, DeclId id, Precision precision) {
    const Decl& decl = graph[id];
    Traits traits{.module = std::string(names.moduleOf(id))};
    if (isTypeDecl(decl.kind)) {
        traits.role = Role::Type;
        traits.owner = names.pathOf(decl.path, id, precision);
        return traits;
    }
    const Decl& parent = graph[decl.parent];
    if (parent.kind != DeclKind::Module)
        traits.owner = names.pathOf(parent.path, decl.owner, precision);
    traits.name = decl.name;
    if (decl.kind == DeclKind::Case) {
        traits.role = Role::Case;
        return traits;
    }
    traits.role = decl.isStatic ? Role::StaticMember : Role::Member;
    traits.isRequirement = parent.kind == DeclKind::Protocol;
    traits.isPostfix = decl.isPostfix;

    Speller speller(graph, names, id, precision);
    if (decl.kind == DeclKind::Variable) {
        traits.type = speller.spell(decl.type);
    } else {
        std::vector<std::string> parameters;
        traits.name += '(';
        for (const Parameter& parameter : decl.parameters) {
            traits.name.append(parameter.label.empty() ? "_" : parameter.label).append(":");
            parameters.push_back(speller.parameter(parameter.type));
        }
        traits.name += ')';
        // A subscript's effects belong to its getter.
        const bool hasEffects = decl.kind != DeclKind::Subscript;
        const std::string result = decl.kind != DeclKind::Initializer ? speller.spell(decl.type)
                                   : decl.isFailable                  ? "?"
                                                                      : "";
        traits.type = spellFunction(parameters, hasEffects && decl.isAsync, hasEffects && decl.throws, result);
    }
    traits.requirements = std::move(speller.requirements);
    return traits;
}

} // namespace martlet::tying
