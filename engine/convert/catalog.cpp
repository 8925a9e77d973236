#include "convert/catalog.h"

#include "convert/identifiers.h"
#include "convert/standard_types.h"
#include "model/provided.h"
#include "model/text.h"

#include <algorithm>
#include <utility>

namespace martlet {
namespace {

/// A larger struct is held by a handle. Nesting can double the count at each level.
constexpr std::size_t maxPlainFields = 4096;

/// Only a number's own size counts, since every Swift platform that .NET runs on has 64 bits.
void addField(Layout& layout, DeclId property, const Layout& field) {
    const std::size_t offset = (layout.size + field.alignment - 1) / field.alignment * field.alignment;
    if (!field.fields.empty())
        layout.firstFields[property.index] = layout.fields.size();
    for (const Layout::Field& leaf : field.fields)
        layout.fields.push_back({offset + leaf.offset, leaf.csharp});
    layout.size = offset + field.size;
    layout.alignment = std::max(layout.alignment, field.alignment);
}

/// A C enum, or a C struct of numbers that lie as Swift's would, can be part of a plain struct.
std::optional<Layout> cLayoutOf(Catalog& catalog, DeclId type) {
    const auto layoutOf = [&](const CType& held) -> std::optional<Layout> {
        if (const StandardType* number =
                held.kind == CType::Kind::Number ? findStandardType("Swift." + held.name) : nullptr)
            return Layout{number->size, number->size, {{0, std::string(number->csharp)}}};
        return held.decl ? catalog.facts(held.decl).layout : std::nullopt;
    };
    const Provided& c = *asC(catalog.graph[type]);
    if (c.kind != Provided::Kind::Struct)
        return c.kind == Provided::Kind::Enum ? layoutOf(c.type) : std::nullopt;
    Layout layout;
    for (const DeclId child : catalog.graph[type].children) {
        const Provided* field = asC(catalog.graph[child]);
        const std::optional<Layout> inner =
            field != nullptr && field->bitWidth == 0 ? layoutOf(field->type) : std::nullopt;
        if (!inner || layout.fields.size() > maxPlainFields)
            return std::nullopt;
        addField(layout, child, *inner);
        if ((layout.size - inner->size) * 8 != field->bitOffset)
            return std::nullopt;
    }
    layout.size = (layout.size + layout.alignment - 1) / layout.alignment * layout.alignment;
    return layout.size == c.size && layout.alignment == c.alignment ? std::optional(layout) : std::nullopt;
}

/// The storage of a property wrapper is not always in an interface.
bool hasWrapper(const Decl& property) {
    return std::ranges::any_of(property.attributes, [](const Attribute& attribute) {
        return attribute.name.find('.') != std::string::npos && !attribute.name.ends_with("MainActor");
    });
}

bool isDisposeRequirement(const Decl& decl) {
    return decl.kind == DeclKind::Function && decl.name == "dispose" && decl.parameters.empty() && isVoid(decl.type) &&
           decl.generics.empty() && !decl.isStatic && !decl.isAsync && !decl.throws && !decl.isMutating;
}

/// The associated types of the standard protocols that say what a value holds. The others are machinery.
std::string_view standardAssociatedType(std::string_view protocol) {
    if (protocol == "Swift.Sequence" || protocol == "Swift.IteratorProtocol" ||
        protocol == "_Concurrency.AsyncSequence" || protocol == "_Concurrency.AsyncIteratorProtocol")
        return "Element";
    return protocol == "Swift.RawRepresentable" ? "RawValue" : protocol == "Swift.Identifiable" ? "ID" : "";
}

bool isMachinery(std::string_view name) {
    return name == "Iterator" || name == "AsyncIterator" || name == "Index" || name == "Indices" ||
           name == "SubSequence";
}

bool isOwnAssociatedType(const Type& type, std::string_view name) {
    return type.kind == TypeKind::Member && type.name == name && type.children[0].kind == TypeKind::Parameter;
}

bool mentionsSelf(const Type& type) {
    bool found = false;
    forEachType(type, [&](const Type& part) { found |= part.kind == TypeKind::Parameter; });
    return found;
}

} // namespace

bool isMarker(const Graph& graph, const Type& protocol) {
    static const std::unordered_set<std::string_view> markers{"Swift.Sendable", "Swift.Copyable", "Swift.Escapable",
                                                              "Swift.BitwiseCopyable", "Swift.SendableMetatype"};
    return protocol.isSuppressed || markers.contains(protocol.name) ||
           (protocol.decl && graph[protocol.decl].attribute("_marker"));
}

bool isBitwise(const Requirement& requirement) {
    return requirement.constraint.name == "Swift.BitwiseCopyable" && !requirement.constraint.isSuppressed;
}

void addRequirement(const Graph& graph, Requirement requirement, std::vector<Requirement>& requirements) {
    Type& constraint = requirement.constraint;
    std::vector<Type> arguments;
    if (requirement.kind == Requirement::Kind::Conforms) {
        if (isMarker(graph, constraint) && !isBitwise(requirement))
            return;
        if (constraint.decl && graph[constraint.decl].kind == DeclKind::Protocol)
            arguments = std::exchange(constraint.children, {});
    }
    for (std::size_t index = 0; index < arguments.size() && index < graph[constraint.decl].generics.size(); ++index) {
        Type member = wrappedType(TypeKind::Member, requirement.subject, graph[constraint.decl].generics[index].name);
        requirements.push_back({Requirement::Kind::SameType, std::move(member), std::move(arguments[index])});
    }
    requirements.push_back(std::move(requirement));
}

const Conformance* Facts::conformance(std::string_view protocol) const {
    const auto found =
        std::ranges::find_if(conformances, [&](const Conformance& one) { return one.protocol.name == protocol; });
    return found == conformances.end() ? nullptr : &*found;
}

const Facts& Catalog::facts(DeclId type) {
    // The entry comes first, so that a struct that claims to contain itself is simply not plain.
    const auto [entry, isNew] = m_facts.try_emplace(type.index);
    Facts& facts = entry->second;
    if (isNew)
        facts = work(type);
    return facts;
}

Facts Catalog::work(DeclId type) {
    const Decl& decl = graph[type];
    Facts result;
    result.conformances = conformancesOf(graph, type);
    result.isCopyable = std::ranges::none_of(decl.inherited, &Type::isSuppressed);
    GenericSignature signature = genericSignature(graph, type);
    result.signature.parameters = std::move(signature.parameters);
    for (Requirement& requirement : signature.requirements)
        addRequirement(graph, std::move(requirement), result.signature.requirements);
    for (const DeclId child : decl.children)
        if (graph[child].kind == DeclKind::Case && graph[child].isVisible)
            result.cases.push_back(child);
    if (decl.owner && asC(decl) == nullptr && asC(graph[decl.owner]) == nullptr &&
        graph[decl.owner].module == decl.module && graph[decl.owner].isVisible &&
        (graph[decl.owner].isApi || !decl.isApi))
        if (const Shape outer = facts(decl.owner).shape; outer != Shape::Enum && outer != Shape::Interface)
            result.container = decl.owner;
    result.isStandard = findStandardType(decl.path) != nullptr;
    if (asC(decl) != nullptr || (decl.kind == DeclKind::Struct && !result.isStandard &&
                                 result.signature.parameters.empty() && result.isCopyable))
        result.layout = layoutOf(type);
    if (decl.kind == DeclKind::Protocol)
        describeProtocol(type, result);
    result.shape = shapeOf(type, result);
    return result;
}

Shape Catalog::shapeOf(DeclId type, const Facts& facts) const {
    const Decl& decl = graph[type];
    if (facts.isStandard)
        return Shape::Namespace;
    if (decl.kind == DeclKind::Protocol)
        return Shape::Interface;
    if (decl.kind == DeclKind::Class || decl.kind == DeclKind::Actor)
        return Shape::Object;
    if (decl.kind == DeclKind::Struct)
        return facts.layout ? Shape::Plain : Shape::Value;
    // One that is empty or conforms to something is meant as a type argument, which a static class cannot be.
    const auto isPlainConformance = [&](const Conformance& one) { return isMarker(graph, one.protocol); };
    if (facts.cases.empty())
        return !membersOf(graph, type).empty() && std::ranges::all_of(facts.conformances, isPlainConformance)
                   ? Shape::Namespace
                   : Shape::PayloadEnum;
    const bool hasPayload =
        std::ranges::any_of(facts.cases, [&](DeclId one) { return !graph[one].parameters.empty(); });
    const bool needsTypeParameters =
        !decl.generics.empty() || (!facts.signature.parameters.empty() && !facts.container);
    return hasPayload || needsTypeParameters || !facts.isCopyable ? Shape::PayloadEnum : Shape::Enum;
}

std::optional<Layout> Catalog::layoutOf(DeclId type) {
    const Decl& decl = graph[type];
    if (asC(decl) != nullptr)
        return cLayoutOf(*this, type);
    const Module& module = graph.moduleOf(type);
    const bool isFixed = !module.hasLibraryEvolution || decl.attribute("frozen") || decl.attribute("_fixed_layout");
    if (!isFixed || module.role == ModuleRole::Prelude || decl.hasUnreadMembers || decl.attribute("_alignment"))
        return std::nullopt;
    Layout layout;
    for (const DeclId child : decl.children) {
        const Decl& property = graph[child];
        if (property.kind != DeclKind::Variable || property.isStatic)
            continue;
        if (hasWrapper(property))
            return std::nullopt;
        if (!property.isStored)
            continue;
        if (const StandardType* number = findStandardType(property.type.name); number && number->size != 0)
            addField(layout, child, {number->size, number->size, {{0, std::string(number->csharp)}}});
        else if (property.type.kind == TypeKind::Named && property.type.decl && facts(property.type.decl).layout)
            addField(layout, child, *facts(property.type.decl).layout);
        else
            return std::nullopt;
        if (layout.fields.size() > maxPlainFields)
            return std::nullopt;
    }
    return layout;
}

void Catalog::describeProtocol(DeclId type, Facts& result) {
    std::vector<DeclId> protocols;
    for (const Conformance& refined : result.conformances)
        if (refined.protocol.decl)
            protocols.insert(protocols.begin(), refined.protocol.decl);
    protocols.push_back(type);

    const auto add = [&](std::string_view name) {
        const bool isHidden = name.empty() || (isMachinery(name) && (result.conformance("Swift.Sequence") ||
                                                                     result.conformance("_Concurrency.AsyncSequence")));
        if (!isHidden && std::ranges::find(result.associated, name) == result.associated.end())
            result.associated.emplace_back(name);
    };
    for (const GenericParameter& primary : graph[type].generics)
        add(primary.name);
    const Type self = parameterType("Self");
    for (const DeclId id : protocols) {
        const Decl& protocol = graph[id];
        add(standardAssociatedType(protocol.path));
        if (graph.moduleOf(id).role == ModuleRole::Prelude)
            continue;
        for (const Requirement& requirement : protocol.requirements)
            addRequirement(graph, requirement, result.requirements);
        for (const Type& refined : protocol.inherited)
            addRequirement(graph, {Requirement::Kind::Conforms, self, refined}, result.requirements);
        for (const DeclId child : protocol.children) {
            const Decl& associated = graph[child];
            if (associated.kind != DeclKind::AssociatedType)
                continue;
            add(associated.name);
            for (const Type& bound : associated.inherited)
                addRequirement(
                    graph, {Requirement::Kind::Conforms, wrappedType(TypeKind::Member, self, associated.name), bound},
                    result.requirements);
            for (const Requirement& requirement : associated.requirements)
                addRequirement(graph, requirement, result.requirements);
        }
    }
    std::erase_if(result.associated, [&](const std::string& name) {
        return std::ranges::any_of(result.requirements, [&](const Requirement& fixed) {
            return fixed.kind == Requirement::Kind::SameType && isOwnAssociatedType(fixed.subject, name) &&
                   !mentionsSelf(fixed.constraint);
        });
    });

    const Decl& decl = graph[type];
    const auto isMarkerOnly = [&](const Conformance& one) { return isMarker(graph, one.protocol); };
    result.isDisposable = decl.children.size() == 1 && isDisposeRequirement(graph[decl.children[0]]) &&
                          std::ranges::all_of(result.conformances, isMarkerOnly);
}

bool Catalog::isBound(DeclId type) const {
    // A C type crosses, but Swift's members only extend it.
    return type && isNominal(graph[type].kind) && asC(graph[type]) == nullptr && (graph[type].isApi || external(type));
}

const ExternalType* Catalog::findExternal(const std::string& swiftName) const {
    if (!m_externals)
        return nullptr;
    const auto found = m_externals->find(swiftName);
    return found == m_externals->end() ? nullptr : &found->second;
}

const ExternalType* Catalog::external(DeclId type) const {
    const ExternalType* found = graph[type].isApi ? nullptr : findExternal(graph[type].path);
    return found && !found->isObjectiveC && !found->demanded ? found : nullptr;
}

const ExternalType* Catalog::objectiveCClass(const std::string& swiftName) const {
    const ExternalType* found = findExternal(swiftName);
    return found && found->isObjectiveC ? found : nullptr;
}

const ExternalType* Catalog::demanded(const std::string& swiftName) const {
    const ExternalType* found = findExternal(swiftName);
    return found && found->demanded ? found : nullptr;
}

std::string Catalog::csharpType(DeclId type, const std::vector<std::string>& arguments) {
    const Facts& own = facts(type);
    if (own.isDisposable)
        return "global::System.IDisposable";
    const ExternalType* existing = external(type);
    std::string text;
    std::size_t outerCount = 0;
    if (own.container) {
        outerCount = std::min(facts(own.container).signature.parameters.size(), arguments.size());
        text =
            csharpType(own.container, {arguments.begin(), arguments.begin() + static_cast<std::ptrdiff_t>(outerCount)});
    } else {
        text = "global::" + escapeNamespace(existing  ? existing->csharpNamespace
                                            : m_names ? namespaceOf(graph, *m_names, type)
                                                      : graph[graph[type].module].name);
    }
    text += '.';
    text += escapeCSharpName(existing  ? existing->csharpName.substr(existing->csharpName.rfind('.') + 1)
                             : m_names ? (*m_names)[type.index].name
                                       : graph[type].name);
    if (outerCount < arguments.size())
        text += cat("<", join({arguments.begin() + static_cast<std::ptrdiff_t>(outerCount), arguments.end()}), ">");
    return text;
}

std::string Catalog::holder(DeclId type) const {
    return flatName(graph[type].id);
}

const std::vector<DeclId>& Catalog::descendants(DeclId type) {
    if (!m_descendants) {
        m_descendants.emplace();
        for (DeclId id{0}; id.index < graph.decls.size(); ++id.index) {
            const Decl& decl = graph[id];
            const DeclId heir = decl.kind == DeclKind::Extension ? decl.type.decl : id;
            if (!heir || !graph[heir].isVisible || !isNominal(graph[heir].kind))
                continue;
            // A subclass that is no API here may be bound on demand.
            for (const Type& inherited : decl.inherited)
                if (inherited.decl && (graph[heir].isApi || graph[inherited.decl].kind == DeclKind::Class))
                    (*m_descendants)[inherited.decl.index].push_back(heir);
        }
    }
    return (*m_descendants)[type.index];
}

const std::unordered_set<std::string_view>& Catalog::internalNames(DeclId module) {
    const auto [entry, isNew] = m_internalNames.try_emplace(module.index);
    if (isNew)
        for (const Decl& decl : graph.decls)
            if (decl.module == module && decl.access == Access::Internal && decl.kind != DeclKind::Extension &&
                (decl.attribute("usableFromInline") || decl.attribute("inlinable") ||
                 decl.attribute("_alwaysEmitIntoClient")))
                entry->second.insert(decl.kind == DeclKind::Initializer && decl.owner ? graph[decl.owner].name
                                                                                      : decl.name);
    return entry->second;
}

} // namespace martlet
