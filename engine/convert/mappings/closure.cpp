#include "convert/identifiers.h"
#include "convert/loans.h"
#include "convert/mappings.h"
#include "model/text.h"

#include <algorithm>
#include <span>
#include <utility>

namespace martlet {
namespace {

constexpr std::size_t mostActionParameters = 16;

/// A function type with each of its own parts replaced by a generic parameter. A parameter that is a non-escaping
/// function cannot be a type argument, so its parts are replaced instead.
Type abstracted(Type function, std::vector<Type>& arguments) {
    const auto replace = [&](Type& part) {
        Type parameter = parameterType("A" + std::to_string(arguments.size()));
        takePosition(parameter, part);
        parameter.label.clear();
        parameter.isEscaping = false;
        arguments.push_back(bare(std::exchange(part, parameter)));
    };
    for (Type& part : function.children) {
        const bool isResult = &part == &function.children.back();
        const bool isDirect = part.ownership != Ownership::Inout && !part.isVariadic;
        if (!isResult && part.kind == TypeKind::Function && !isCFunction(part) && isDirect &&
            (!part.isEscaping || part.isAutoclosure))
            part = abstracted(std::move(part), arguments);
        else if (!isResult || !isVoid(part))
            replace(part);
    }
    std::ranges::for_each(function.thrown, replace);
    return function;
}

std::string delegateName(Scope& scope, const DelegateShape& shape) {
    std::string name;
    for (const bool isRef : shape.isRef)
        name += isRef ? "Ref" : "In";
    if (name.find("Ref") == std::string::npos && shape.isRef.size() <= mostActionParameters)
        return shape.hasResult ? "global::System.Func" : "global::System.Action";
    name += shape.hasResult ? "Func" : "Action";
    scope.helpers.push_back({name, shape});
    return cat("global::Martlet.Bound.", flatName(scope.catalog.graph[scope.module].name), "_.", name);
}

/// What C# sees of a closure's parameter.
Type valueType(const Type& parameter) {
    return parameter.isVariadic      ? namedType("Swift.Array", {bare(parameter)})
           : parameter.isAutoclosure ? parameter.children.back()
                                     : parameter;
}

} // namespace

std::optional<Conversion> convertClosure(Scope& scope, const Type& type) {
    if (type.kind != TypeKind::Function)
        return std::nullopt;
    for (const std::string& attribute : type.attributes)
        if (attribute.starts_with("@convention") || attribute.starts_with("@differentiable"))
            throw Obstacle{cat("a ", attribute, " function cannot be made from a delegate here")};

    DelegateShape shape{{}, type.isAsync || !isVoid(type.children.back())};
    std::vector<Type> parts;
    for (const Type& parameter : std::span(type.children).first(type.children.size() - 1)) {
        const bool isInout = parameter.ownership == Ownership::Inout;
        shape.isRef.push_back(isInout && !type.isAsync);
        parts.push_back(isInout && type.isAsync ? cellOf(parameter) : valueType(parameter));
        if (parameter.isIsolated)
            throw Obstacle{"a closure's isolated parameter cannot cross a task"};
    }
    if (!isVoid(type.children.back()))
        parts.push_back(type.children.back());
    std::vector<Conversion> spelled = convertAll(scope, parts);
    if (type.isAsync && isVoid(type.children.back()))
        spelled.push_back(compose("global::System.Threading.Tasks.Task", "", {}));
    else if (type.isAsync)
        spelled.back() = compose("global::System.Threading.Tasks.Task<$0>", "", {spelled.back()});

    Conversion conversion;
    conversion.csharp = conversion.key = delegateName(scope, shape);
    if (!spelled.empty()) {
        conversion.csharp += cat("<", join(fieldOf(spelled, &Conversion::csharp)), ">");
        conversion.key += cat("<", join(fieldOf(spelled, &Conversion::key)), ">");
    }
    conversion.isTargetTyped = true;

    std::vector<Type> arguments;
    // Code of its own makes each call of a concrete closure several times quicker.
    ClosureShape code{containsTerm(type) ? abstracted(bare(type), arguments) : bare(type)};
    for (std::size_t index = 0; index < arguments.size(); ++index)
        code.parameters.push_back("A" + std::to_string(index));
    const std::string name = hashedName("Closure", spell(code.pattern));
    conversion.converter = cat(name, ".Of(", join(fieldOf(convertAll(scope, arguments), &Conversion::converter)), ")");
    scope.helpers.push_back({name, std::move(code)});
    return hoisted(scope, type, std::move(conversion));
}

} // namespace martlet
