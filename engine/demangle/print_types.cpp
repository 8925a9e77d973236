#include "demangle/printer.h"

namespace martlet::mangling {
namespace {

/// Whether `?` or `.Type` can follow the type without parentheses.
bool isTight(const Node& type) {
    if (type.kind == Kind::Existential)
        return !type.children[1] && type[0].children.size() + static_cast<std::size_t>(type.number) <= 1;
    return type.kind < Kind::Existential;
}

/// The name of a type at the top level of the standard library; else empty.
std::string_view standardName(const Node& type) {
    const Node& context = type[Slot::Context];
    return isModule(context.kind) && context.text == "Swift" ? type[Slot::Name].text : "";
}

} // namespace

void Printer::printAsOperand(const Node& type) {
    if (isTight(type))
        return print(type);
    write("(");
    print(type);
    write(")");
}

void Printer::printBound(const Node& type) {
    const Nodes arguments = type[1].children;
    const std::string_view name = quotingLevel == 0 ? standardName(type[0]) : "";
    if (arguments.size() == 1 && name == "Optional") {
        printAsOperand(*arguments[0]);
        write("?");
    } else if ((arguments.size() == 1 && name == "Array") || (arguments.size() == 2 && name == "Dictionary")) {
        write("[");
        printJoined(arguments, " : ");
        write("]");
    } else if (type[0].kind == Kind::Protocol) {
        printJoined(arguments, "");
        write(" as ");
        print(type[0]);
    } else {
        print(type[0]);
        write("<");
        printJoined(arguments, ", ");
        write(">");
    }
}

void Printer::printExistential(const Node& type) {
    const bool hasProtocols = !type[0].children.empty();
    if (const Node* superclass = type.children[1]) {
        print(*superclass);
        write(" & ");
    } else if (!hasProtocols && type.number == 0) {
        write("Any");
    }
    print(type[0]);
    if (type.number != 0)
        write(hasProtocols ? " & Swift.AnyObject" : "Swift.AnyObject");
}

void Printer::printFunctionType(const Node& type, Nodes labels) {
    for (const Node* attribute : type.children.subspan(FunctionSlot::Convention))
        if (attribute)
            print(*attribute);
    if (type.number & FunctionFlags::Sendable)
        write("@Sendable ");
    write("(");
    const Nodes parameters = parametersOf(type);
    const bool showsLabels = !labels.empty() && type[FunctionSlot::Parameters].kind == Kind::Tuple;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (i > 0)
            write(", ");
        if (showsLabels) {
            print(*labels[i]);
            write(": ");
        }
        print(*parameters[i]);
    }
    write(")");
    if (type.number & FunctionFlags::Async)
        write(" async");
    if (const Node* throws = type.children[FunctionSlot::Throws])
        print(*throws);
    write(" -> ");
    if (type.number & FunctionFlags::SendingResult)
        write("sending ");
    print(type[FunctionSlot::Result]);
}

/// Any type, with what its declaration adds: labels, and generic arguments in place of the signature.
void Printer::printGenericType(const Node& type, Nodes labels, const Node* arguments) {
    if (arguments) {
        write("<");
        print(*arguments);
        write(">");
    }
    if (type.kind == Kind::FunctionType)
        return printFunctionType(type, labels);
    if (type.kind != Kind::GenericType)
        return print(type);
    if (!arguments)
        printSignature(type[0]);
    const Node& inner = type[1];
    const bool isPlainFunction = inner.kind == Kind::FunctionType && !inner.children[FunctionSlot::Convention];
    if (!isPlainFunction && inner.kind != Kind::GenericType)
        write(" ");
    printGenericType(inner, labels, nullptr);
}

void Printer::printParameterName(std::int64_t depth, std::int64_t index) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    auto remaining = static_cast<std::size_t>(index);
    do {
        write(letters.substr(remaining % letters.size(), 1));
        remaining /= letters.size();
    } while (remaining > 0);
    if (depth > 0)
        printNumber(depth);
}

void Printer::printSignature(const Node& signature) {
    write("<");
    std::int64_t depth = 0;
    for (const Node* count : signature[0].children) {
        if (depth > 0)
            write("><");
        for (std::int64_t index = 0; index < count->number; ++index) {
            if (index > 0)
                write(", ");
            // swift-demangle looks a mark up with the depth and the index swapped.
            for (const Node* mark : signature[1].children)
                if ((*mark)[0].kind == Kind::Parameter && (*mark)[0].number == parameterNumber(index, depth))
                    write(mark->text);
            printParameterName(depth, index);
        }
        ++depth;
    }
    if (!signature[2].children.empty()) {
        write(" where ");
        print(signature[2]);
    }
    write(">");
}

} // namespace martlet::mangling
