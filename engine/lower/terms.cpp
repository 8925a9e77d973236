#include "lower/terms.h"

#include "convert/identifiers.h"
#include "model/text.h"

#include <algorithm>
#include <utility>

namespace martlet {
namespace {

/// A type that conforms, to stand for the type of an argument that is nil.
std::optional<Type> anyConformer(Catalog& catalog, DeclId protocol) {
    for (const DeclId heir : catalog.descendants(protocol)) {
        if (catalog.graph[heir].kind == DeclKind::Protocol) {
            if (std::optional<Type> indirect = anyConformer(catalog, heir))
                return indirect;
        } else if (catalog.facts(heir).signature.parameters.empty() &&
                   catalog.graph[heir].module == catalog.graph[protocol].module) {
            return declaredType(catalog.graph, heir);
        }
    }
    return std::nullopt;
}

} // namespace

Conversion typeParameter(const std::string& name, std::string converter) {
    Conversion conversion{name, converter.empty() ? cat("SwiftTypes.Of<", name, ">()") : std::move(converter), name,
                          Nullability::Unknown};
    conversion.isConcrete = false;
    return conversion;
}

std::string argumentOf(const Catalog& catalog, DeclId type, std::size_t index, const std::string& csharp,
                       const std::string& handle) {
    return cat("SwiftTypes.Argument<", csharp, ">(", handle, ", ", catalog.holder(type), ".Carrier, ",
               std::to_string(index), ")");
}

Conversion Terms::convert(const Type& type) {
    return containsTerm(type) ? martlet::convert(m_scope, normalize(type)) : martlet::convert(m_scope, type);
}

Conversion Terms::convertReceiver(const Type& type) {
    m_isInReceiver = true;
    Conversion conversion = convert(type);
    m_isInReceiver = false;
    return conversion;
}

Conversion Terms::declare(std::string_view swiftName) {
    const std::string stem = typeParameterName(swiftName);
    std::string name = stem;
    for (int number = 2; !m_takenNames.insert(name).second; ++number)
        name = stem + std::to_string(number);
    Conversion conversion = typeParameter(name);
    std::vector<std::string>& list = m_isInReceiver ? m_member.blockParameters : m_member.typeParameters;
    conversion.key = m_isInReceiver ? name : "!" + std::to_string(list.size());
    list.push_back(name);
    return conversion;
}

Conversion Terms::addLocal(const Type& term, Conversion conversion, std::string converter, std::string box) {
    conversion.converter = "__t" + std::to_string(m_plan.typeLocals.size());
    m_plan.typeLocals.push_back({conversion.converter, term, conversion.csharp, std::move(converter), std::move(box)});
    return m_bound[spell(term)] = conversion;
}

Conversion Terms::bind(const Type& positioned) {
    const Type term = bare(positioned);
    if (const auto known = m_bound.find(spell(term)); known != m_bound.end())
        return known->second;
    return term.kind == TypeKind::Parameter ? bindParameter(term, m_standIns[term.name]) : bindMember(term);
}

/// A C# type does not determine a Swift type, so a handle that has the type as an argument is asked first.
std::string Terms::converterFromHandles(const Type& term, const std::string& csharp) {
    std::vector<const Slot*> slots;
    if (m_plan.receiver)
        slots.push_back(&*m_plan.receiver);
    for (const Slot& slot : m_plan.parameters)
        if (slot.defaultValue.empty())
            slots.push_back(&slot);
    Catalog& catalog = m_lowerer.catalog;
    for (const Slot* slot : slots) {
        const Type type = normalize(slot->type);
        const auto argument = std::ranges::find(type.children, term);
        if (type.kind == TypeKind::Named && argument != type.children.end() && catalog.isBound(type.decl) &&
            catalog.facts(type.decl).shape != Shape::Enum)
            return argumentOf(catalog, type.decl, static_cast<std::size_t>(argument - type.children.begin()), csharp,
                              slot->value);
    }
    return cat("SwiftTypes.Of<", csharp, ">()");
}

Conversion Terms::bindParameter(const Type& parameter, const StandIn& standIn) {
    if (standIn.role == Role::Dynamic || standIn.role == Role::Proxy)
        return bindInterface(parameter, standIn);
    const Conversion conversion =
        standIn.role == Role::Enclosing ? typeParameter(typeParameterName(parameter.name)) : declare(parameter.name);
    if (standIn.role != Role::DynamicSelf)
        return addLocal(parameter, conversion, converterFromHandles(parameter, conversion.csharp));
    const std::string box = interfaceOf(m_scope, standIn.protocol, {}).box;
    return addLocal(parameter, conversion, cat("SwiftTypes.Of(", standIn.value, ", ", box, ")"));
}

Conversion Terms::bindInterface(const Type& parameter, const StandIn& standIn) {
    Catalog& catalog = m_lowerer.catalog;
    const bool isProxy = standIn.role == Role::Proxy;
    const bool isGeneric = isProxy || (parameter.name == "Self" && m_member.isInGenericInterface) ||
                           mentionsAssociatedTypes(parameter, standIn.protocol);
    // The associated types of an argument follow from its type, so its local has to come before theirs.
    const std::size_t place = m_plan.typeLocals.size();
    if (!isProxy)
        addLocal(parameter, {}, {});
    std::vector<Conversion> associated;
    std::vector<std::string> converters;
    for (const std::string& name :
         isGeneric ? catalog.facts(standIn.protocol).associated : std::vector<std::string>()) {
        associated.push_back(convert(wrappedType(TypeKind::Member, parameter, name)));
        converters.push_back(associated.back().converter);
    }
    auto [conversion, box] = interfaceOf(m_scope, standIn.protocol, associated);
    const std::string proxy = cat(catalog.holder(standIn.protocol), ".Proxy(", join(converters), ")");
    if (isProxy)
        return addLocal(parameter, conversion, proxy, box);

    std::string converter = cat("SwiftTypes.Of<", conversion.csharp, ">(", standIn.value, ", ", box, ")");
    if (standIn.isOptional) {
        const std::optional<Type> sample = anyConformer(catalog, standIn.protocol);
        const std::string ifNil =
            sample ? cat("SwiftTypes.Opaque(", metadataOf(m_scope, *sample), ").As<", conversion.csharp, ">()") : proxy;
        converter = cat(standIn.value, " is null ? ", ifNil, " : ", converter);
    }
    TypeLocal& local = m_plan.typeLocals[place];
    local = {local.name, parameter, conversion.csharp, std::move(converter), box};
    conversion.converter = local.name;
    return m_bound[spell(parameter)] = conversion;
}

Conversion Terms::bindMember(const Type& term) {
    const Type& root = rootOf(term);
    const StandIn standIn = m_standIns[root.name];
    const bool isDirect = term.children[0].kind == TypeKind::Parameter;
    const std::vector<std::string> none;
    const std::vector<std::string>& associated =
        standIn.protocol ? m_lowerer.catalog.facts(standIn.protocol).associated : none;
    const bool isOfInterface = isDirect && std::ranges::find(associated, term.name) != associated.end();
    // Where C# chooses the root, it chooses the associated types too.
    if (isDirect && (standIn.role == Role::Replaced || (standIn.role == Role::Proxy && isOfInterface))) {
        const Conversion conversion = declare(term.name);
        return addLocal(term, conversion, converterFromHandles(term, conversion.csharp));
    }

    // Converting the root may convert this very term, as an argument of its interface.
    const Conversion base = convert(root);
    if (const auto bound = m_bound.find(spell(term)); bound != m_bound.end())
        return bound->second;
    const auto usual = std::exchange(m_scope.term, [&](const Type&) { return base; });
    // A requirement may name the term by another that equals it.
    std::vector<Requirement> known = m_plan.signature.requirements;
    for (const Requirement& one : m_plan.signature.requirements)
        if (Type subject = normalize(one.subject); isTerm(subject) && subject != one.subject)
            known.push_back({one.kind, std::move(subject), one.constraint});
    const std::string metadata = metadataOf(m_scope, term, known);
    m_scope.term = usual;

    // What C# has no type parameter for, and cannot get one, is an object.
    Conversion conversion = typeParameter("object");
    conversion.nullability = Nullability::Reference;
    if (root.name == "Self" && isOfInterface && m_member.placement != Placement::Extension)
        conversion = typeParameter(typeParameterName(term.name));
    else if (isOfInterface || !m_rewriter.isOuter(root))
        conversion = declare(term.name);
    return addLocal(term, conversion, cat("SwiftTypes.Matching<", conversion.csharp, ">(", metadata, ")"));
}

} // namespace martlet
