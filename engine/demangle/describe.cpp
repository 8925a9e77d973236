#include "demangle/demangle.h"
#include "demangle/printer.h"
#include "demangle/tree.h"

namespace martlet {
namespace {

using namespace mangling;

/// The words with which a phrase starts: "dispatch thunk" of "dispatch thunk of %0".
std::string leadingWords(const Node& phrase) {
    std::string_view words = phrase.text;
    std::string kind;
    if (words.starts_with("%1 ")) {
        kind = phrase[1].text;
        words.remove_prefix(2);
    } else if (words.starts_with("(%n) ")) {
        words.remove_prefix(words.find(' ') + 1);
    }
    for (const std::string_view end : {" for ", " of ", " to ", " <", " (", " #%", " @%", " %", "%"})
        words = words.substr(0, words.find(end));
    return kind.append(words);
}

std::string kindOf(const Node& symbol) {
    switch (symbol.kind) {
    case Kind::Static:
        return kindOf(symbol[0]);
    case Kind::Suffixed:
        return "part of " + kindOf(symbol[0]);
    case Kind::Phrase:
    case Kind::Witness:
    case Kind::Unnamed:
        return symbol.text.starts_with("%0") ? "isolated " + kindOf(symbol[0]) : leadingWords(symbol);
    case Kind::Accessor:
        return std::string(symbol.text);
    case Kind::Function:
        return subjectOf(symbol).member == &symbol ? "function" : "local function";
    case Kind::Initializer:
        return symbol[Slot::Name].text == "__allocating_init" ? "allocating initializer" : "initializer";
    case Kind::Deinitializer:
        return symbol[Slot::Name].text.ends_with("_deinit") ? "deallocating deinitializer" : "deinitializer";
    case Kind::Subscript:
        return "subscript";
    case Kind::Variable:
        return "variable";
    case Kind::Macro:
        return "macro";
    default:
        return isType(symbol.kind) ? "type" : "name";
    }
}

} // namespace

std::optional<SymbolDescription> describeSymbol(std::string_view symbol) {
    const Node* tree = parseSymbol(symbol);
    if (!tree)
        return std::nullopt;
    thread_local Printer printer;
    printer.print(*tree);
    SymbolDescription description{.text = std::string(printer.flush()), .kind = kindOf(*tree)};

    const Subject subject = subjectOf(*tree);
    if (subject.module)
        description.module = subject.module->text;
    if (subject.owner)
        appendPath(description.owner, *subject.owner);
    if (subject.member)
        description.member = memberName(subject);
    if (subject.member && isTypedDecl(subject.member->kind))
        printer.printTypeOf(*subject.member);
    else if (subject.conformance)
        printer.print((*subject.conformance)[1]);
    description.signature = printer.flush();
    return description;
}

} // namespace martlet
