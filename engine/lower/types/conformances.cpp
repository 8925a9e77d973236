// What a type's conformances give it in C#.

#include "convert/identifiers.h"
#include "lower/rewriter.h"
#include "lower/terms.h"
#include "lower/type_plan.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

/// Whether a type's own C# declaration can list a conformance.
bool canDeclare(Lowerer& lowerer, DeclId type, const Conformance& conformance) {
    const Graph& graph = lowerer.graph;
    return graph[type].isApi && graph[conformance.declaredIn].module == graph[type].module &&
           !conformance.isConditional && lowerer.catalog.facts(type).shape != Shape::Enum &&
           !lowerer.catalog.facts(type).isStandard;
}

bool isBoundProtocol(const Lowerer& lowerer, const Conformance& conformance) {
    return conformance.protocol.decl && lowerer.isBound(conformance.protocol.decl) &&
           !isMarker(lowerer.graph, conformance.protocol);
}

void lowerCapabilities(Lowerer& lowerer, Scope& scope, TypePlan& plan, const Facts* inherited) {
    const Graph& graph = lowerer.graph;
    const Facts& facts = lowerer.catalog.facts(plan.api);
    const auto meets = [&](std::string_view protocol) {
        return facts.conformance(protocol) && !(inherited && inherited->conformance(protocol));
    };
    const auto declares = [&, members = membersOf(graph, plan.api)](auto matches) {
        return std::ranges::any_of(members, [&](DeclId member) {
            return graph[member].isApi && graph[member].module == scope.module && matches(member);
        });
    };
    Capabilities& can = plan.capabilities;
    can.isEquatable = meets("Swift.Equatable");
    can.isComparable = meets("Swift.Comparable");
    can.hasDescription = meets("Swift.CustomStringConvertible");
    can.isEncodable = meets("Swift.Encodable");
    can.isDecodable = facts.conformance("Swift.Decodable");
    can.isOptionSet = meets("Swift.OptionSet");
    can.operators = standardOperators(lowerer, plan, meets);
    const auto adds = [&](DeclId member) { return graph[member].name == "+" && graph[member].parameters.size() == 2; };
    const auto addsText = [&](DeclId member) {
        return adds(member) && std::ranges::any_of(graph[member].parameters, [](const Parameter& one) {
                   return one.type.name.ends_with("String") && one.type.name.starts_with("Swift.");
               });
    };
    can.guardsConcatenation = meets("Swift.ExpressibleByStringLiteral") && declares(adds) && !declares(addsText);
    if (meets("Swift.Sequence"))
        can.element = tryConvert(lowerer, scope, memberType(graph, plan.accessor.type, "Element"));
    if (meets("_Concurrency.AsyncSequence"))
        can.asyncElement = tryConvert(lowerer, scope, memberType(graph, plan.accessor.type, "Element"));
    can.isCollection =
        can.element && facts.conformance("Swift.Collection") && !facts.conformance("Swift.Collection")->isConditional;
    can.isList = can.isCollection && facts.conformance("Swift.RandomAccessCollection");
    can.showsCount = can.isCollection && plan.name != "Count" &&
                     !declares([&](DeclId member) { return lowerer.context->names[member.index].name == "Count"; });
}

void addAdapter(Lowerer& lowerer, DeclId module, const Type& type, const GenericSignature& signature, DeclId protocol,
                Adapters& adapters) {
    Scope scope{lowerer.catalog, module};
    Adapter adapter{protocol, "As" + pascalCase(lowerer.graph[protocol].name)};
    const Rewriter rewriter(lowerer.catalog, signature, signature.parameters.size());
    const Type self = rewriter.normalize(type);
    enterType(scope, signature, [&](std::size_t, const std::string& name) {
        if (std::ranges::find(adapter.typeParameters, name) == adapter.typeParameters.end())
            adapter.typeParameters.push_back(name);
        const auto place = std::ranges::find_if(self.children, [&](const Type& one) {
            return one.kind == TypeKind::Parameter && typeParameterName(one.name) == name;
        });
        const bool isCarried = place != self.children.end() && lowerer.catalog.isBound(self.decl) &&
                               lowerer.catalog.facts(self.decl).shape != Shape::Enum;
        return isCarried ? argumentOf(lowerer.catalog, self.decl,
                                      static_cast<std::size_t>(place - self.children.begin()), name, "value")
                         : "";
    });
    std::optional<Conversion> value = tryConvert(lowerer, scope, self);
    if (!value)
        return;
    adapter.value = std::move(*value);
    adapter.target = refinementOf(lowerer, scope, protocol,
                                  [&](const std::string& name) { return memberType(lowerer.graph, self, name); });
    adapters.all.push_back(std::move(adapter));
    std::ranges::move(scope.helpers, std::back_inserter(adapters.helpers));
    std::ranges::copy(scope.needs, std::back_inserter(adapters.needs));
}

} // namespace

Refinement refinementOf(Lowerer& lowerer, Scope& scope, DeclId protocol,
                        const std::function<std::optional<Type>(const std::string&)>& associated) {
    Refinement refinement{protocol, lowerer.catalog.holder(protocol),
                          interfaceOf(scope, protocol, {}).conversion.csharp};
    for (const std::string& name : lowerer.catalog.facts(protocol).associated) {
        std::optional<Conversion> conversion = tryConvert(lowerer, scope, associated(name));
        if (!conversion) {
            refinement.associated.clear();
            return refinement;
        }
        refinement.dependsOnTypeParameters |= !conversion->isConcrete;
        refinement.associated.push_back(std::move(*conversion));
    }
    if (!refinement.associated.empty())
        refinement.genericInterface = interfaceOf(scope, protocol, refinement.associated).conversion.csharp;
    return refinement;
}

void lowerConformances(Lowerer& lowerer, Scope& scope, TypePlan& plan) {
    const Graph& graph = lowerer.graph;
    const Facts* inherited = plan.superclass ? &lowerer.catalog.facts(superclassOf(graph, plan.api)->decl) : nullptr;
    if (!plan.isCopyable)
        return;
    lowerCapabilities(lowerer, scope, plan, inherited);
    for (const Conformance& conformance : lowerer.catalog.facts(plan.api).conformances) {
        if (!isBoundProtocol(lowerer, conformance) || !canDeclare(lowerer, plan.api, conformance) ||
            (inherited && inherited->conformance(conformance.protocol.name)))
            continue;
        const DeclId protocol = conformance.protocol.decl;
        plan.protocols.push_back(refinementOf(lowerer, scope, protocol, [&](const std::string& name) {
            return memberType(graph, plan.accessor.type, name);
        }));
        if (lowerer.catalog.facts(protocol).isDisposable && lowerer.isBound(graph[protocol].children[0]))
            plan.capabilities.disposer = plan.protocols.back().holder + ".Dispose";
    }
}

Adapters lowerAdapters(Lowerer& lowerer, DeclId module) {
    const Graph& graph = lowerer.graph;
    Adapters adapters;
    for (DeclId holder{0}; holder.index < graph.decls.size(); ++holder.index) {
        const Decl& decl = graph[holder];
        const bool mayNeedOne =
            decl.kind == DeclKind::Extension || (decl.kind == DeclKind::Enum && lowerer.isBound(holder));
        if (decl.module != module || decl.inherited.empty() || decl.isUnavailable || !mayNeedOne)
            continue;
        const DeclId type = selfTypeOf(graph, holder);
        if (type && !graph[type].isVisible)
            continue;
        std::vector<Conformance> conformances;
        if (type)
            conformances = lowerer.catalog.facts(type).conformances;
        else
            for (const Type& protocol : graph[holder].inherited)
                conformances.push_back({protocol, holder});
        for (const Conformance& conformance : conformances)
            if (conformance.declaredIn == holder && isBoundProtocol(lowerer, conformance) &&
                !(type && canDeclare(lowerer, type, conformance)))
                addAdapter(lowerer, module, type ? declaredType(graph, type) : graph[holder].type,
                           genericSignature(graph, holder), conformance.protocol.decl, adapters);
    }
    // Two Swift types can be one C# type. The first has the name.
    std::unordered_set<std::string> taken;
    std::erase_if(adapters.all,
                  [&](const Adapter& adapter) { return !taken.insert(adapter.name + adapter.value.key).second; });
    return adapters;
}

} // namespace martlet
