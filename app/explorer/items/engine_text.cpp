#include "items/engine_text.h"

#include "support/qt_text.h"

#include <array>
#include <optional>
#include <vector>

namespace martlet::explorer {
namespace {

/// What stands for %1, %2 and so on, if the text has this form.
std::optional<std::vector<std::string>> argumentsIn(std::string_view text, std::string_view form) {
    std::vector<std::string> arguments;
    const std::string_view opening = form.substr(0, form.find('%'));
    if (!text.starts_with(opening))
        return std::nullopt;
    text.remove_prefix(opening.size());
    for (form.remove_prefix(opening.size()); !form.empty();) {
        const std::string_view words = form.substr(2, form.find('%', 2) - 2);
        form.remove_prefix(2 + words.size());
        const std::size_t end = form.empty() ? text.rfind(words) : text.find(words);
        if (end == std::string_view::npos)
            return std::nullopt;
        arguments.emplace_back(text.substr(0, end));
        text.remove_prefix(end + words.size());
    }
    return text.empty() ? std::optional(arguments) : std::nullopt;
}

/// All at once, since an argument may itself hold a "%1".
QString filled(const QString& form, const std::vector<std::string>& arguments) {
    const auto at = [&](std::size_t index) { return toQt(arguments[index]); };
    const std::size_t count = arguments.size();
    return count == 0   ? form
           : count == 1 ? form.arg(at(0))
           : count == 2 ? form.arg(at(0), at(1))
                        : form.arg(at(0), at(1), at(2));
}

} // namespace

QString EngineText::reason(const std::string& english) {
    // These end in another reason.
    static constexpr std::array compound{
        QT_TR_NOOP("needs %1, and so %2, which is %3"),
        QT_TR_NOOP("needs %1, which is %2"),
        QT_TR_NOOP("skipped: %1"),
    };
    static constexpr std::array simple{
        QT_TR_NOOP("excluded by the rule '%1': %2"),
        QT_TR_NOOP("excluded by the rule '%1'"),
        QT_TR_NOOP("the Swift compiler rejected its generated code: %1"),
        QT_TR_NOOP("the C# compiler rejected its generated code: %1"),
        QT_TR_NOOP("the Swift compiler crashed on its generated code"),
        QT_TR_NOOP("no library has the symbol %1, which its wrapper needs"),
        QT_TR_NOOP("%1 does not export its entry point %2"),
        QT_TR_NOOP("Swift would call another overload in its place, and it has no symbol to call"),
        QT_TR_NOOP("parameter packs are not supported"),
        QT_TR_NOOP("a %1 is non-escapable, and cannot be copied in this position"),
        QT_TR_NOOP("the type %1 cannot be named here"),
        QT_TR_NOOP("the type %1 is not public on this target"),
        QT_TR_NOOP("the type %1 has a parameter pack"),
        QT_TR_NOOP("the non-copyable %1 is inside another type"),
        QT_TR_NOOP("a %1 function cannot be made from a delegate here"),
        QT_TR_NOOP("a closure's isolated parameter cannot cross a task"),
        QT_TR_NOOP("a C function that passes %1 needs a typedef in a header"),
        QT_TR_NOOP("its enum has no cases, so there is no value to call it on"),
        QT_TR_NOOP("a non-copyable argument cannot be passed in an optional, to a task or as an autoclosure"),
        QT_TR_NOOP("a task cannot give a non-copyable result"),
        QT_TR_NOOP("a task cannot change a generic enum in place"),
        QT_TR_NOOP("a macro exists only at compile time"),
        QT_TR_NOOP("an optional requirement is bound only if it is a method with no result"),
        QT_TR_NOOP("%1, which shares its assembly, lacks it or declares it differently"),
        QT_TR_NOOP("Swift cannot pass arrays to two variadic parameters of a mutating method or a subscript"),
        QT_TR_NOOP("a non-escapable value cannot be held by a handle"),
        QT_TR_NOOP("the generic parameter %1 is unknown"),
        QT_TR_NOOP("its associated types depend on Self"),
        QT_TR_NOOP("excluded by the interop module '%1': %2"),
        QT_TR_NOOP("excluded by the interop module '%1'"),
        QT_TR_NOOP("no library has the symbol %1"),
        QT_TR_NOOP("the C compiler rejected its shim: %1"),
        QT_TR_NOOP("it takes a variable number of arguments"),
        QT_TR_NOOP("C# has nothing like the C type %1"),
        QT_TR_NOOP("the layout of %1 is not known"),
        QT_TR_NOOP("an array of unknown length cannot be part of a C# struct"),
        QT_TR_NOOP("it passes a struct with bit fields by value"),
        QT_TR_NOOP("it passes a struct by value that is packed or over-aligned"),
        QT_TR_NOOP("Objective-C is bound only as part of a module that is built for an Apple target"),
        QT_TR_NOOP("its header is Objective-C, which compiles only for Apple's targets"),
    };
    // A rule's note may be of any length, and imitate these sentences.
    constexpr std::size_t longest = 10'000;
    if (english.size() > longest)
        return toQt(english);
    for (const char* form : compound) {
        if (auto arguments = argumentsIn(english, form)) {
            arguments->back() = reason(arguments->back()).toStdString();
            return filled(tr(form), *arguments);
        }
    }
    for (const char* form : simple) {
        if (const auto arguments = argumentsIn(english, form))
            return filled(tr(form), *arguments);
    }
    return toQt(english);
}

QString EngineText::stage(const std::string& english) {
    [[maybe_unused]] static constexpr std::array translated{
        QT_TR_NOOP("locate"),
        QT_TR_NOOP("unpack"),
        QT_TR_NOOP("read package"),
        QT_TR_NOOP("build package"),
        QT_TR_NOOP("compile library"),
        QT_TR_NOOP("link library"),
        QT_TR_NOOP("print interface"),
        QT_TR_NOOP("parse"),
        QT_TR_NOOP("resolve"),
        QT_TR_NOOP("inventory"),
        QT_TR_NOOP("name"),
        QT_TR_NOOP("check"),
        QT_TR_NOOP("emit"),
        QT_TR_NOOP("compile Swift"),
        QT_TR_NOOP("compile C#"),
        QT_TR_NOOP("link"),
        QT_TR_NOOP("verify"),
        QT_TR_NOOP("merge"),
        QT_TR_NOOP("write"),
        QT_TR_NOOP("wait for another build"),
        QT_TR_NOOP("read headers"),
        QT_TR_NOOP("transform"),
        QT_TR_NOOP("compile C"),
        QT_TR_NOOP("module map"),
        QT_TR_NOOP("Swift and its header"),
        QT_TR_NOOP("public module map"),
        QT_TR_NOOP("shims"),
        QT_TR_NOOP("link shims"),
    };
    return tr(english.c_str());
}

} // namespace martlet::explorer
