// The half of Terms that chooses what stands for each generic parameter.

#include "lower/terms.h"

#include "convert/identifiers.h"

#include <algorithm>

namespace martlet {
namespace {

/// Whether a parameter is used where only a type argument can give it: as a metatype, or in a generic type of the
/// library.
bool isPinned(const Catalog& catalog, const Type& type, const std::string& parameter) {
    bool found = false;
    forEachType(type, [&](const Type& part) {
        const bool isStandard = part.name == "Swift.Optional" || part.name == "Swift.Array";
        const bool pins = part.kind == TypeKind::Metatype || part.ownership == Ownership::Inout ||
                          (part.kind == TypeKind::Named && (!isStandard || catalog.isBound(part.decl))) ||
                          part.kind == TypeKind::Existential;
        found |= pins && countUses(part, parameter) != 0;
    });
    return found;
}

bool isParameter(const Type& type, const std::string& name) {
    return type.kind == TypeKind::Parameter && type.name == name;
}

Type standardType(const Graph& graph, const std::string& path, std::vector<Type> arguments = {}) {
    Type type = namedType(path, std::move(arguments));
    type.decl = graph.findType(path);
    return type;
}

} // namespace

std::size_t countUses(const Type& type, const std::string& parameter) {
    if (isTerm(type))
        return isParameter(type, parameter) ? 1 : 0;
    std::size_t count = 0;
    for (const auto* list : {&type.children, &type.thrown})
        for (const Type& child : *list)
            count += countUses(child, parameter);
    return count;
}

Terms::Terms(Lowerer& lowerer, Scope& scope, Member& member, const std::string& voidParameter)
    : m_lowerer(lowerer), m_scope(scope), m_member(member), m_plan(member.plan),
      m_rewriter(lowerer.catalog, member.plan.signature, member.plan.outerParameters) {
    scope.term = [this](const Type& term) { return bind(term); };
    if (!voidParameter.empty())
        m_rewriter.fix(parameterType(voidParameter), Type());
    for (const Slot& slot : m_plan.parameters)
        m_takenNames.insert(slot.name);
    for (const GenericParameter& generic : m_plan.signature.parameters) {
        const Type parameter = parameterType(generic.name);
        if (normalize(parameter) != parameter)
            continue;
        if (generic.name == "Self") {
            chooseForSelf();
        } else if (!m_rewriter.isOuter(parameter)) {
            chooseForParameter(parameter);
        } else if (member.placement == Placement::Type) {
            m_standIns[generic.name].role = Role::Enclosing;
            m_takenNames.insert(typeParameterName(generic.name));
        }
    }
}

std::vector<Type> Terms::constraintsOf(const Type& parameter) const {
    std::vector<Type> constraints;
    for (const Requirement& requirement : m_plan.signature.requirements)
        if (requirement.kind == Requirement::Kind::Conforms && normalize(requirement.subject) == parameter)
            constraints.push_back(requirement.constraint);
    return constraints;
}

bool Terms::mentionsAssociatedTypes(const Type& parameter, DeclId protocol) const {
    const std::vector<std::string>& associated = m_lowerer.catalog.facts(protocol).associated;
    bool found = false;
    const auto look = [&](const Type& type) {
        forEachType(type, [&](const Type& part) {
            found |= part.kind == TypeKind::Member && isParameter(part.children[0], parameter.name) &&
                     std::ranges::find(associated, part.name) != associated.end();
        });
    };
    for (const Slot& slot : m_plan.parameters)
        look(slot.type);
    if (m_plan.result)
        look(m_plan.result->type);
    for (const Requirement& requirement : m_plan.ownRequirements()) {
        look(requirement.subject);
        look(requirement.constraint);
    }
    return found;
}

bool Terms::replaceByStandard(const Type& parameter, const std::vector<Type>& constraints) {
    static const std::unordered_set<std::string_view> ofArray{"Swift.Sequence",
                                                              "Swift.Collection",
                                                              "Swift.BidirectionalCollection",
                                                              "Swift.MutableCollection",
                                                              "Swift.RandomAccessCollection",
                                                              "Swift.RangeReplaceableCollection"};
    const auto isOfArray = [](const Type& protocol) { return ofArray.contains(protocol.name); };
    const auto isOfBytes = [](const Type& protocol) {
        return protocol.name.ends_with(".DataProtocol") || protocol.name.ends_with(".ContiguousBytes");
    };
    const Graph& graph = m_lowerer.graph;
    if (constraints.size() == 1 && constraints[0].name == "Swift.StringProtocol") {
        m_rewriter.fix(parameter, standardType(graph, "Swift.String"));
    } else if (!constraints.empty() &&
               std::ranges::all_of(constraints, [&](const Type& one) { return isOfArray(one) || isOfBytes(one); })) {
        const Type own = wrappedType(TypeKind::Member, parameter, "Element");
        const Type element =
            std::ranges::any_of(constraints, isOfBytes) ? standardType(graph, "Swift.UInt8") : normalize(own);
        // A rule that changes nothing keeps the element from being looked up in the array.
        m_rewriter.fix(own, element);
        m_rewriter.fix(parameter, standardType(graph, "Swift.Array", {element}));
    } else {
        return false;
    }
    m_standIns[parameter.name].role = Role::Replaced;
    return true;
}

void Terms::chooseForSelf() {
    const Type self = parameterType("Self");
    const DeclId protocol = m_lowerer.graph[m_plan.api].owner;
    if (!m_lowerer.catalog.isBound(protocol)) {
        replaceByStandard(self, constraintsOf(self));
        return;
    }
    bool mentionsSelf = m_plan.result && countUses(m_plan.result->type, "Self") != 0;
    for (const Slot& slot : m_plan.parameters)
        mentionsSelf |= countUses(slot.type, "Self") != 0;
    const bool mentionsAssociated = mentionsAssociatedTypes(self, protocol);
    const std::vector<std::string>& associated = m_lowerer.catalog.facts(protocol).associated;

    StandIn& standIn = m_standIns["Self"];
    standIn = {Role::Dynamic, protocol, m_plan.receiver ? m_plan.receiver->value : ""};
    if (m_member.placement != Placement::Extension) {
        m_member.isInGenericInterface = !associated.empty() && (mentionsSelf || mentionsAssociated);
        for (const std::string& name : associated)
            m_takenNames.insert(typeParameterName(name));
        if (m_member.placement == Placement::Statics)
            standIn.role = Role::Enclosing;
    } else if (!m_plan.receiver || (!mentionsAssociated && (mentionsSelf || m_plan.mutates))) {
        standIn.role = m_plan.receiver ? Role::DynamicSelf : Role::Declared;
        m_member.blockConstraint = interfaceOf(m_scope, protocol, {}).conversion.csharp;
    }
}

void Terms::chooseForParameter(const Type& parameter) {
    const Catalog& catalog = m_lowerer.catalog;
    std::size_t inputUses = 0;
    std::size_t directUses = 0;
    const Slot* user = nullptr;
    for (const Slot& slot : m_plan.parameters) {
        if (isPinned(catalog, slot.declared, parameter.name))
            return;
        const std::size_t uses = countUses(normalize(slot.type), parameter.name);
        inputUses += uses;
        directUses += isParameter(slot.type, parameter.name) ? 1 : 0;
        user = uses != 0 ? &slot : user;
    }
    std::size_t otherUses = m_plan.result ? countUses(normalize(m_plan.result->type), parameter.name) : 0;
    otherUses += m_plan.selfType ? countUses(normalize(*m_plan.selfType), parameter.name) : 0;
    const std::vector<Type> constraints = constraintsOf(parameter);
    if (!user || (m_plan.selfType && countUses(normalize(*m_plan.selfType), parameter.name) != 0))
        return;
    if (replaceByStandard(parameter, constraints)) {
        m_hasIndirectStandIn |=
            directUses != inputUses || otherUses != 0 || constraints[0].name == "Swift.StringProtocol";
        return;
    }

    const auto isBoundProtocol = [&](const Type& one) {
        return catalog.isBound(one.decl) && catalog.graph[one.decl].kind == DeclKind::Protocol;
    };
    const auto protocol = std::ranges::find_if(constraints, isBoundProtocol);
    if (inputUses != 1 || otherUses != 0 || protocol == constraints.end())
        return;
    const bool isOptional = user->type.name == "Swift.Optional" && isParameter(user->type.children[0], parameter.name);
    if (directUses == 1 ||
        (isOptional && constraints.size() == 1 && m_lowerer.catalog.facts(protocol->decl).associated.empty()))
        m_standIns[parameter.name] = {Role::Dynamic, protocol->decl, user->value, isOptional};
    else if (constraints.size() == 1 && m_lowerer.isMetByInterface(protocol->decl))
        m_standIns[parameter.name] = {Role::Proxy, protocol->decl};
}

bool Terms::isSequence(const Type& type) const {
    const auto found = type.kind == TypeKind::Parameter ? m_standIns.find(type.name) : m_standIns.end();
    return found != m_standIns.end() && found->second.role == Role::Replaced;
}

} // namespace martlet
