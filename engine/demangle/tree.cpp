#include "demangle/tree.h"

#include "demangle/parser.h"

#include <utility>

namespace martlet::mangling {
namespace {

/// One step from a node towards its module; null at the end.
const Node* enclosing(const Node& node) {
    switch (node.kind) {
    case Kind::GenericType:
        return &node[1];
    case Kind::Member:
        // Without a base it names an associated type of a protocol.
        return node.children[0] ? nullptr : node.children[2];
    case Kind::Phrase:
    case Kind::Witness:
    case Kind::Conformance:
    case Kind::Suffixed:
    case Kind::Text:
        return node.children.empty() ? nullptr : node.children[0];
    default:
        return isContext(node.kind) && !isModule(node.kind) ? node.children[0] : nullptr;
    }
}

/// A name without its fixity or discriminator.
std::string plainName(const Node& name) {
    if (isName(name.kind) && name.kind != Kind::Identifier)
        return plainName(name[0]);
    if (name.text.size() < 2 || !name.text.starts_with('`'))
        return std::string(name.text);
    // A raw identifier is mangled with its backticks, and with no-break spaces for its spaces.
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::string plain;
    for (std::string_view rest = name.text.substr(1, name.text.size() - 2); !rest.empty();) {
        const bool isSpace = rest.starts_with(noBreakSpace);
        plain += isSpace ? ' ' : rest.front();
        rest.remove_prefix(isSpace ? noBreakSpace.size() : 1);
    }
    return plain;
}

} // namespace

const Node* parseSymbol(std::string_view symbol) {
    struct State {
        Arena arena;
        Parser parser{arena};
    };
    thread_local State state;
    state.arena.clear();
    return state.parser.parse(symbol);
}

Subject subjectOf(const Node& symbol) {
    Subject subject;
    bool isStatic = false;
    const auto offer = [](const Node*& field, const Node* value) { field = field ? field : value; };
    for (const Node* node = &symbol; node; node = enclosing(*node)) {
        if (isTypedDecl(node->kind) || node->kind == Kind::Deinitializer ||
            (node->kind == Kind::Member && !node->children[0])) {
            // All that was met so far is local to this declaration.
            subject = {.member = node, .isStatic = std::exchange(isStatic, false)};
        } else if (node->kind == Kind::Static) {
            isStatic = true;
        } else if (node->kind == Kind::Witness) {
            const Subject requirement = subjectOf((*node)[1]);
            subject = {.member = requirement.member, .isStatic = requirement.isStatic};
        } else if (node->kind == Kind::Conformance) {
            offer(subject.conformance, node);
            offer(subject.module, &(*node)[2]);
        } else if (node->kind == Kind::Extension) {
            if (!subject.owner)
                subject.extension = node;
            offer(subject.module, &(*node)[1]);
        } else if (isNominalType(node->kind)) {
            offer(subject.owner, node);
        } else if (isModule(node->kind)) {
            offer(subject.module, node);
        }
    }
    subject.isCase = symbol.kind == Kind::Phrase && symbol.text.starts_with("enum case");
    return subject;
}

std::string memberName(const Subject& subject) {
    const Node& decl = *subject.member;
    if (decl.kind == Kind::Deinitializer)
        return "deinit";
    std::string name(decl.kind == Kind::Initializer ? "init" : plainName(decl[Slot::Name]));
    if (!isTypedDecl(decl.kind) || decl.kind == Kind::Variable || subject.isCase)
        return name;
    const Node& function = withoutSignature(decl[Slot::Type]);
    if (function.kind != Kind::FunctionType)
        return name;
    const Nodes labels = decl.children[Slot::Labels] ? decl[Slot::Labels].children : Nodes();
    name += '(';
    for (std::size_t i = 0; i < parametersOf(function).size(); ++i)
        name.append(labels.empty() || labels[i]->text.empty() ? "_" : plainName(*labels[i])).append(":");
    return name + ')';
}

void appendPath(std::string& text, const Node& type) {
    if (isModule(type.kind)) {
        text += type.text;
        return;
    }
    if (const Node* context = enclosing(type))
        appendPath(text, *context);
    if (isNominalType(type.kind))
        text.append(".").append(plainName(type[Slot::Name]));
}

} // namespace martlet::mangling
