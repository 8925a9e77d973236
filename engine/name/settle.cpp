#include "convert/identifiers.h"
#include "lower/lower.h"
#include "model/provided.h"
#include "model/text.h"
#include "name/names.h"
#include "name/siblings.h"

#include <algorithm>
#include <map>
#include <utility>

namespace martlet {
namespace {

/// The names that a type's generated members, its type parameters and the type itself have.
std::unordered_set<std::string> reservedIn(Catalog& catalog, const Names& names, DeclId type) {
    const Facts& facts = catalog.facts(type);
    std::unordered_set<std::string> reserved;
    if (facts.shape != Shape::Enum)
        reserved.insert(names[type.index].name);
    for (const GenericParameter& parameter : facts.signature.parameters)
        reserved.insert(typeParameterName(parameter.name));
    for (const std::string& associated : facts.associated)
        reserved.insert(typeParameterName(associated));
    for (const auto& [protocol, member] : {std::pair{"Swift.Encodable", "ToJson"},
                                           {"Swift.Decodable", "FromJson"},
                                           {"Swift.Comparable", "CompareTo"},
                                           {"Swift.OptionSet", "HasFlag"},
                                           {"Swift.Sequence", "GetEnumerator"},
                                           {"_Concurrency.AsyncSequence", "GetAsyncEnumerator"}})
        if (facts.conformance(protocol))
            reserved.insert(member);
    return reserved;
}

/// Types come outermost first, since the graph has them in the order of the text, and extensions may come earlier.
void nameType(Catalog& catalog, DeclId type, Names& names, std::unordered_set<std::string>& used) {
    const Graph& graph = catalog.graph;
    const Decl& decl = graph[type];
    if (!names[type.index].name.empty())
        return;
    const DeclId container = catalog.facts(type).container;
    std::string name = csharpLetters(decl.name);
    if (container) {
        nameType(catalog, container, names, used);
    } else {
        // C# cannot nest it there, so the names around it become part of its own.
        const std::string& outer = decl.owner ? graph[decl.owner].path : graph[decl.parent].path;
        std::string prefix = outer.find('.') == std::string::npos ? "" : outer.substr(outer.find('.') + 1);
        std::erase(prefix, '.');
        name = csharpLetters(prefix + decl.name);
    }
    if (decl.kind == DeclKind::Protocol)
        name.insert(0, "I");
    const std::unordered_set<std::string> reserved =
        container ? reservedIn(catalog, names, container)
                  : std::unordered_set<std::string>{"Globals", "Operators", "ConformanceExtensions"};
    const std::string scope = std::to_string((container ? container : decl.module).index) + ' ';
    while (reserved.contains(name) || (container && isReservedMemberName(name)) || !used.insert(scope + name).second)
        name += "Type";
    names[type.index] = {std::move(name), "", "", container};
}

/// C declarations keep their names, unless C# forbids that. A type comes before its members.
void nameC(const Graph& graph, DeclId api, Names& names, std::unordered_set<std::string>& used) {
    const Decl& decl = graph[api];
    if (decl.kind == DeclKind::Extension)
        return;
    std::string name = csharpLetters(decl.provided->name);
    if (isNominal(decl.kind)) {
        while (name == "Globals" || !used.insert(cat(std::to_string(decl.module.index), " ", name)).second)
            name += "Type";
    } else if (name == (decl.owner ? names[decl.owner.index].name : "Globals")) {
        name += decl.kind == DeclKind::Function ? "Method" : "Value";
    }
    names[api.index].name = std::move(name);
}

std::string constraintWords(const Plan& plan) {
    std::string words;
    for (const Requirement& requirement : plan.ownRequirements())
        words += wordsOf(requirement.constraint);
    return words;
}

Sibling siblingFor(const Decl& decl, const Member& member) {
    const Plan& plan = member.plan;
    Sibling sibling{plan.api, member.form, decl.kind};
    sibling.isUnnamed = decl.kind != DeclKind::Case && member.form != Form::Method && member.form != Form::Property;
    sibling.isAsync = plan.isAsync;
    sibling.key = decl.kind == DeclKind::Case || member.form == Form::Property ? "" : overloadKey(member);
    sibling.specialisation = member.specialisation;
    const std::string extended = member.extendedType.ends_with('>')
                                     ? member.extendedType.substr(0, member.extendedType.find('<'))
                                     : member.extendedType;
    sibling.extendedName = extended.substr(extended.rfind('.') + 1);
    for (const Parameter& parameter : decl.parameters) {
        sibling.labels += pascalCase(parameter.label);
        sibling.parameterTypes.push_back((parameter.type.isVariadic ? "Params" : "") + wordsOf(parameter.type));
    }
    for (const Slot* slot : csharpParameters(plan)) {
        sibling.takesAnything |= slot->key == "object" && !slot->omission;
        sibling.required += slot->omission ? 0 : 1;
        sibling.isVariadic |= slot->declared.isVariadic;
    }
    sibling.firstLabel = decl.parameters.empty() ? "" : pascalCase(decl.parameters[0].label);
    sibling.resultType = plan.operation == Operation::Construct ? "" : wordsOf(decl.type);
    sibling.constraints = constraintWords(plan);
    sibling.manner = decl.isStatic ? "Static" : "";
    sibling.stem = decl.isOperator                    ? operatorName(decl)
                   : decl.kind == DeclKind::Subscript ? "Item"
                                                      : pascalCase(decl.name);
    if (decl.name.starts_with('$'))
        sibling.stem = "Projected" + pascalCase(decl.name.substr(1));
    if (decl.kind == DeclKind::Initializer) {
        const bool saysFrom = !sibling.isUnnamed && !decl.isFailable && !decl.isAsync && !sibling.labels.empty();
        sibling.stem = saysFrom
                           ? cat(sibling.labels.starts_with("From") ? "" : "From", std::exchange(sibling.labels, ""))
                           : "Create";
    } else if (decl.kind == DeclKind::Subscript && !sibling.isUnnamed && !sibling.labels.empty()) {
        sibling.stem = std::exchange(sibling.labels, "");
    }
    return sibling;
}

/// The members that share one C# scope.
struct Family {
    DeclId type;
    std::vector<Sibling> siblings;
};

class MemberNamer {
public:
    MemberNamer(Lowerer& lowerer, Names& names) : m_lowerer(lowerer), m_graph(lowerer.graph), m_names(names) {}

    void add(DeclId api) {
        const Decl& decl = m_graph[api];
        if (const DeclId namesake = namesakeOf(api); namesake != api) {
            m_namesakes.emplace_back(api, namesake);
            return;
        }
        try {
            const Lowered lowered = lower(m_lowerer, api, {.isSignatureOnly = true});
            if (!lowered.members.empty() && lowered.members[0].placement == Placement::Holder)
                m_names[api.index].name = "Dispose";
            else if (!lowered.members.empty())
                addSibling(decl, lowered.members[0]);
            else if (decl.kind == DeclKind::Case)
                familyOf(decl, "").siblings.push_back({api, Form::Property, decl.kind, pascalCase(decl.name)});
        } catch (const Obstacle&) {
            m_names[api.index].name = pascalCase(decl.name);
        }
    }

    void settle() {
        for (auto& [key, family] : m_families)
            settleSiblings(m_graph, family.siblings, takenIn(family), m_names);
        for (const auto& [api, namesake] : m_namesakes)
            m_names[api.index] = m_names[namesake.index];
    }

private:
    void addSibling(const Decl& decl, const Member& member) {
        Sibling sibling = siblingFor(decl, member);
        if (member.dispatch == Dispatch::Defaulted && decl.kind == DeclKind::Function)
            sibling.secondKey = overloadKey(
                lower(m_lowerer, m_lowerer.counterpart(member.plan.api), {.isSignatureOnly = true}).members[0]);
        else if (member.receiving == Receiving::Block && member.form == Form::Method)
            sibling.secondKey =
                std::string(sibling.key).insert(sibling.key.find('(') + 1, member.plan.receiver->key + ',');
        familyOf(decl, member.extendedKey).siblings.push_back(std::move(sibling));
    }

    /// An override has the name of what it overrides, and a default that of its requirement.
    DeclId namesakeOf(DeclId api) {
        const DeclId requirement = isRequirement(m_graph, api) ? DeclId() : m_lowerer.counterpart(api);
        return requirement && m_graph[api].kind != DeclKind::Subscript ? requirement : m_lowerer.overrideRoot(api);
    }

    Family& familyOf(const Decl& decl, const std::string& extendedKey) {
        const bool isOfBoundType = m_lowerer.catalog.isBound(decl.owner);
        const bool isGlobal = m_graph[decl.parent].kind == DeclKind::Module;
        Family& family = m_families[{decl.module.index, isOfBoundType ? decl.owner.index : DeclId::none,
                                     isOfBoundType || isGlobal ? "" : extendedKey}];
        family.type = isOfBoundType ? decl.owner : DeclId();
        return family;
    }

    std::unordered_set<std::string> takenIn(Family& family) {
        std::unordered_set<std::string> taken = family.type ? reservedIn(m_lowerer.catalog, m_names, family.type)
                                                            : std::unordered_set<std::string>{"Globals"};
        for (const Sibling& sibling : family.siblings)
            if (isReservedMemberName(sibling.stem))
                taken.insert(sibling.stem);
        if (family.type)
            for (const DeclId member : membersOf(m_graph, family.type))
                if (m_names[member.index].container == family.type)
                    taken.insert(m_names[member.index].name);
        // C# calls every indexer Item.
        const bool isItemFree = !taken.contains("Item");
        for (Sibling& sibling : family.siblings) {
            if (sibling.form == Form::Indexer) {
                sibling.isUnnamed = isItemFree;
                taken.insert("Item");
            }
        }
        return taken;
    }

    Lowerer& m_lowerer;
    const Graph& m_graph;
    Names& m_names;
    std::map<std::tuple<std::uint32_t, std::uint32_t, std::string>, Family> m_families;
    std::vector<std::pair<DeclId, DeclId>> m_namesakes;
};

} // namespace

Names settleNames(const Graph& graph, const ExternalTypes& externals) {
    Names names(graph.decls.size());
    Lowerer lowerer(graph, &names, &externals);
    for (const Module& module : graph.modules)
        names[module.decl.index].csharpNamespace = csharpLetters(module.name);
    std::unordered_set<std::string> used;
    for (DeclId id{0}; id.index < graph.decls.size(); ++id.index)
        if (graph[id].isApi && asC(graph[id]) != nullptr)
            nameC(graph, id, names, used);
        else if (graph[id].isApi && isNominal(graph[id].kind))
            nameType(lowerer.catalog, id, names, used);
    MemberNamer members(lowerer, names);
    for (DeclId id{0}; id.index < graph.decls.size(); ++id.index)
        if (graph[id].isApi && !isNominal(graph[id].kind) && asC(graph[id]) == nullptr)
            members.add(id);
    members.settle();
    return names;
}

} // namespace martlet
