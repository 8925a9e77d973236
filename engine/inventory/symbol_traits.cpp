#include "demangle/printer.h"
#include "demangle/tree.h"
#include "inventory/traits.h"
#include "model/text.h"

namespace martlet::tying {
namespace {

using mangling::Kind;
using mangling::Node;
using mangling::Nodes;
namespace Slot = mangling::Slot;
namespace FunctionSlot = mangling::FunctionSlot;

/// Whether the declaration and the types around it have names that an interface can hold.
bool isNameable(const Node& decl) {
    for (const Node* node = &decl; !isModule(node->kind); node = node->children[0]) {
        if (node->kind == Kind::Extension || node->kind == Kind::Bound)
            continue;
        if (!isNominalType(node->kind) && node != &decl)
            return false;
        if (const Kind name = (*node)[Slot::Name].kind; name != Kind::Identifier && name != Kind::Operator)
            return false;
    }
    return true;
}

bool isOptional(const Node& type) {
    return type.kind == Kind::Bound && type[0].text == "Swift.Optional";
}

struct Speller {
    Precision precision;

    std::string path(const Node& type) const {
        std::string text;
        appendPath(text, type);
        return spellPath(text, precision);
    }

    std::vector<std::string> all(Nodes types) const {
        std::vector<std::string> texts;
        for (const Node* type : types)
            texts.push_back(spell(*type));
        return texts;
    }

    /// Those of all the components of a nested type, outermost first.
    void addArguments(const Node& context, std::vector<std::string>& arguments) const {
        if (isNominalType(context.kind) || context.kind == Kind::Extension || context.kind == Kind::Bound)
            addArguments(context[0], arguments);
        if (context.kind == Kind::Bound)
            for (const Node* argument : context[1].children)
                arguments.push_back(spell(*argument));
    }

    std::string function(const Node& type, std::string_view result) const {
        return spellFunction(all(parametersOf(type)), (type.number & mangling::FunctionFlags::Async) != 0,
                             type.children[FunctionSlot::Throws] != nullptr, result);
    }

    std::string existential(const Node& type, Nodes requirements) const {
        std::vector<std::string> constraints;
        std::vector<std::string> arguments;
        if (type.kind != Kind::Existential)
            return spell(type);
        for (const Node* protocol : type[0].children)
            constraints.push_back(path(*protocol));
        if (const Node* superclass = type.children[1]) {
            constraints.push_back(path(*superclass));
            addArguments(*superclass, arguments);
        }
        if (type.number != 0)
            constraints.push_back(anyObject());
        for (const Node* requirement : requirements)
            if (requirement->kind == Kind::SameType)
                arguments.push_back(spell((*requirement)[1]));
        return spellExistential(std::move(constraints), std::move(arguments));
    }

    std::string anyObject() const { return spellPath("Swift.AnyObject", precision); }

    std::string spell(const Node& type) const {
        if (isNominalType(type.kind) || type.kind == Kind::Bound) {
            std::vector<std::string> arguments;
            addArguments(type, arguments);
            return spellNamed(path(type), arguments);
        }
        switch (type.kind) {
        case Kind::Parameter:
            return spellParameter(depthOf(type), indexOf(type), precision);
        case Kind::Member:
            return spellMember(spell(type[0]), type[1].text, precision);
        case Kind::DynamicSelf:
            return precision == Precision::Rough ? "_" : "Self";
        case Kind::Tuple:
            return spellTuple(all(type.children));
        case Kind::Element:
            return spellElement(type.text, spell(type[0]), type.number != 0);
        case Kind::Specifier:
            return (isInout(type) ? "inout " : "") + spell(type[0]);
        case Kind::FunctionType: {
            const Node* convention = type.children[FunctionSlot::Convention];
            const bool isAutoclosure = convention && convention->text.starts_with("@autoclosure");
            return (isAutoclosure ? "@autoclosure " : "") + function(type, spell(type[FunctionSlot::Result]));
        }
        case Kind::Existential:
            return existential(type, {});
        case Kind::ConstrainedExistential:
            return existential(type[0], type[1].children);
        case Kind::Metatype:
        case Kind::ExistentialMetatype:
            return spell(type[0]) + ".Type";
        case Kind::Expansion:
            return "repeat " + spell(type[0]);
        case Kind::Pack:
            return join(all(type[0].children));
        default: {
            mangling::Printer printer;
            printer.print(type);
            return std::move(printer).release();
        }
        }
    }

    void addRequirements(const Node& signature, std::vector<std::string>& texts) const {
        for (const Node* node : signature[2].children) {
            const Node& requirement = *node;
            if (requirement.kind == Kind::Conforms)
                texts.push_back(spellConformance(spell(requirement[0]), path(requirement[1])));
            else if (requirement.kind == Kind::Layout)
                texts.push_back(spellConformance(spell(requirement[0]), anyObject()));
            else if (requirement.kind == Kind::SameType)
                texts.push_back(spellSameType(spell(requirement[0]), spell(requirement[1])));
        }
    }
};

std::optional<Traits> typeTraits(const Node& type, std::string_view associatedType, const Speller& speller) {
    if (!isNameable(type))
        return std::nullopt;
    return Traits{.module = std::string(subjectOf(type).module->text),
                  .owner = cat(speller.path(type), associatedType.empty() ? "" : ".", associatedType),
                  .role = Role::Type};
}

} // namespace

std::optional<Traits> traitsOf(const Node& symbol, Precision precision) {
    const Speller speller{precision};
    const mangling::Subject subject = subjectOf(symbol);
    if (!subject.member || subject.conformance || !isTypedDecl(subject.member->kind)) {
        const bool isAssociatedType = subject.member && subject.member->kind == Kind::Member;
        if (!subject.owner)
            return std::nullopt;
        return typeTraits(*subject.owner, isAssociatedType ? (*subject.member)[1].text : "", speller);
    }
    const Node& decl = *subject.member;
    if (!isNameable(decl))
        return std::nullopt;
    Traits traits{.module = std::string(subject.module->text),
                  .owner = subject.owner ? speller.path(*subject.owner) : "",
                  .name = memberName(subject)};
    if (subject.isCase) {
        traits.role = Role::Case;
        return traits;
    }
    traits.role = subject.isStatic ? Role::StaticMember : Role::Member;
    traits.isRequirement = decl[Slot::Context].kind == Kind::Protocol;
    traits.isPostfix = decl[Slot::Name].kind == Kind::Operator && decl[Slot::Name].text.ends_with("postfix");

    const Node& type = withoutSignature(decl[Slot::Type]);
    if (decl.kind == Kind::Initializer && type.kind == Kind::FunctionType)
        traits.type = speller.function(type, isOptional(type[FunctionSlot::Result]) ? "?" : "");
    else
        traits.type = speller.spell(type);
    if (decl[Slot::Type].kind == Kind::GenericType)
        speller.addRequirements(decl[Slot::Type][0], traits.requirements);
    if (subject.extension && subject.extension->children[2])
        speller.addRequirements((*subject.extension)[2], traits.requirements);
    return traits;
}

} // namespace martlet::tying
