#include "demangle/printer.h"

namespace martlet::mangling {
namespace {

bool hasLocalName(const Node& decl) {
    return decl[Slot::Name].kind == Kind::LocalName;
}

} // namespace

void Printer::print(const Node& node) {
    switch (node.kind) {
    case Kind::Identifier:
    case Kind::Module:
        return write(node.text);
    case Kind::Class:
    case Kind::Struct:
    case Kind::Enum:
    case Kind::Protocol:
    case Kind::TypeAlias:
    case Kind::Deinitializer:
        return printLocation(printPath(node));
    case Kind::Function:
    case Kind::Initializer:
    case Kind::Subscript:
    case Kind::Variable:
    case Kind::Macro:
        return printDecl(node, {});
    case Kind::Accessor:
        return printDecl(node[0], node.text);
    case Kind::List:
        return printJoined(node.children, node.text);
    case Kind::Quoted:
        ++quotingLevel;
        print(node[0]);
        --quotingLevel;
        return;
    case Kind::Separator:
        return write("_");
    case Kind::Tuple:
        write("(");
        printJoined(node.children, ", ");
        return write(")");
    case Kind::Element:
        if (!node.text.empty()) {
            write(node.text);
            write(": ");
        }
        print(node[0]);
        return write(node.number != 0 ? "..." : "");
    case Kind::Member:
        for (const Node* qualifier : {node.children[0], node.children[2]})
            if (qualifier) {
                print(*qualifier);
                write(".");
            }
        return print(node[1]);
    case Kind::Metatype:
        write(node.text);
        printAsOperand(node[0]);
        return write(node[0].kind == Kind::Existential || node[0].kind == Kind::ExistentialMetatype ? ".Protocol"
                                                                                                    : ".Type");
    case Kind::Bound:
        return printBound(node);
    case Kind::Existential:
        return printExistential(node);
    case Kind::FunctionType:
        return printFunctionType(node, {});
    case Kind::GenericType:
        return printGenericType(node, {}, nullptr);
    case Kind::Parameter:
        return printParameterName(depthOf(node), indexOf(node));
    case Kind::Signature:
        return printSignature(node);
    default:
        return printPattern(node);
    }
}

void Printer::printPattern(const Node& node) {
    std::string_view rest = node.text;
    for (std::size_t mark = rest.find('%'); mark != std::string_view::npos; mark = rest.find('%')) {
        write(rest.substr(0, mark));
        const char placeholder = rest[mark + 1];
        if (placeholder == 'n')
            printNumber(node.number);
        else if (const Node* child = node.children[static_cast<std::size_t>(placeholder - '0')])
            print(*child);
        rest.remove_prefix(mark + 2);
    }
    write(rest);
}

void Printer::printJoined(Nodes nodes, std::string_view separator) {
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (i > 0)
            write(separator);
        print(*nodes[i]);
    }
}

void Printer::printNumber(std::int64_t number) {
    write(std::to_string(number));
}

/// Writes "Module.Type." before a name. A function or the like does not read well there, so the first such context
/// is returned, to follow the name.
const Node* Printer::printQualifier(const Node& context) {
    const std::size_t start = length;
    const Node* location = nullptr;
    if (isModule(context.kind))
        write(context.text);
    else if (!isBetween(context.kind, Kind::Unnamed, Kind::TypeAlias))
        print(context);
    else if (context.kind < Kind::Deinitializer || hasLocalName(context))
        return &context;
    else
        location = printPath(context);
    if (length > start)
        write(".");
    return location;
}

/// Writes a declaration's qualified name, and returns the context that is still to be named.
const Node* Printer::printPath(const Node& decl) {
    if (!decl.text.empty()) {
        write(decl.text);
        return nullptr;
    }
    const Node& name = decl[Slot::Name];
    const Node* location = hasLocalName(decl) ? &decl[Slot::Context] : printQualifier(decl[Slot::Context]);
    if (name.kind == Kind::Identifier)
        write(name.text);
    else
        print(name);
    return location;
}

void Printer::printLocation(const Node* context) {
    if (context) {
        write(" in ");
        print(*context);
    }
}

void Printer::printDecl(const Node& decl, std::string_view accessor) {
    const bool isLocal = hasLocalName(decl);
    if (isLocal && !accessor.empty()) {
        write(accessor);
        write(" of ");
    }
    const Node* location = printPath(decl);
    if (!isLocal && !accessor.empty()) {
        write(".");
        write(accessor);
    }
    const bool readsAsCall = accessor.empty() && decl.kind != Kind::Variable &&
                             (decl.kind != Kind::Macro || decl.children[Slot::Labels]) &&
                             withoutSignature(decl[Slot::Type]).kind == Kind::FunctionType;
    if (!readsAsCall)
        write(" : ");
    else if (isLocal)
        write(" ");
    printTypeOf(decl);
    printLocation(location);
}

void Printer::printTypeOf(const Node& decl) {
    const Node* labels = decl.children[Slot::Labels];
    printGenericType(decl[Slot::Type], labels ? labels->children : Nodes(), decl.children[Slot::Arguments]);
}

} // namespace martlet::mangling
