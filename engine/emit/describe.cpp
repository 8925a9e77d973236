#include "convert/identifiers.h"
#include "convert/mappings.h"
#include "convert/standard_types.h"
#include "emit/chapter.h"

namespace martlet {
namespace {

std::string forPeople(std::string_view csharp) {
    constexpr std::string_view qualifier = "global::";
    std::string text;
    for (std::size_t place = 0; place < csharp.size();) {
        const std::size_t next = std::min(csharp.find(qualifier, place), csharp.size());
        text += csharp.substr(place, next - place);
        place = next + qualifier.size();
    }
    std::erase(text, '@');
    return text;
}

std::string signatureOf(const Member& member) {
    std::vector<std::string> types;
    if (member.receiving == Receiving::Parameter)
        types.push_back(cat(member.plan.receiver->isRef ? "ref " : "", member.plan.receiver->csharp));
    for (const Slot* slot : csharpParameters(member.plan))
        types.push_back(cat(slot->isRef ? "ref " : slot->isParams ? "params " : "", slot->csharp));
    switch (member.form) {
    case Form::Property:
        return '.' + member.name;
    case Form::Indexer:
        return cat("[", join(types), "]");
    case Form::Constructor:
        return cat(member.plan.kind == DeclKind::Case ? '.' + member.name : "", "(", join(types), ")");
    default:
        return cat(member.form == Form::Operator ? ".operator " : ".", member.name, angled(member.typeParameters), "(",
                   join(types), ")");
    }
}

} // namespace

Description describeType(Lowerer& lowerer, DeclId type) {
    const Facts& facts = lowerer.catalog.facts(type);
    std::vector<std::string> parameters;
    for (const std::string& name : facts.associated)
        parameters.push_back(typeParameterName(name));
    for (const GenericParameter& parameter :
         facts.shape == Shape::Interface ? std::vector<GenericParameter>() : facts.signature.parameters)
        parameters.push_back(typeParameterName(parameter.name));
    return {forPeople(lowerer.catalog.csharpType(type, parameters))};
}

Description describeMember(Lowerer& lowerer, DeclId api, const Lowered& lowered) {
    const Context& context = *lowerer.context;
    const Decl& decl = lowerer.graph[api];
    if (lowered.sameAs)
        return describeMember(lowerer, lowered.sameAs, lower(lowerer, lowered.sameAs));
    if (lowered.members.empty()) {
        const std::string owner = describeType(lowerer, lowered.needs.back()).csharp;
        return {cat(owner, ".", lowered.equivalent.empty() ? context.names[api.index].name : lowered.equivalent),
                "wrapper"};
    }
    const Member& member = lowered.members[0];
    const std::string owner = member.container.empty()
                                  ? describeType(lowerer, decl.owner).csharp
                                  : cat(namespaceOf(lowerer.graph, context.names, api), ".", member.container);
    return {owner + forPeople(signatureOf(member)),
            member.plan.route == Route::Direct || member.field ? "direct" : "wrapper"};
}

std::vector<BuiltinMapping> builtinMappings() {
    std::vector<BuiltinMapping> mappings;
    for (const StandardType& type : standardTypes()) {
        const std::string csharp = forPeople(expand(type.csharp, {"T", "U"}));
        const std::size_t dot = csharp.rfind('.');
        mappings.push_back(
            {std::string(type.swift), dot == std::string::npos ? "" : csharp.substr(0, dot), csharp.substr(dot + 1)});
    }
    return mappings;
}

} // namespace martlet
