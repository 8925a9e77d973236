// Stands in for what an absent SDK would declare, going by clang's complaints.

#include "model/text.h"
#include "unit.h"

#include <cctype>
#include <functional>

namespace martlet::c {
namespace {

std::string_view trimmed(std::string_view text) {
    return text.substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
}

bool looksLikeMacro(std::string_view word) {
    return word.starts_with("__deprecated") ||
           (word.find('_') != std::string_view::npos &&
            std::ranges::none_of(word, [](unsigned char letter) { return std::islower(letter) != 0; }));
}

std::string quotedIn(std::string_view message) {
    const std::size_t quote = message.find('\'');
    return quote == std::string_view::npos ? "" : std::string(wordAt(message.substr(quote + 1)));
}

std::string macroFor(std::string_view text) {
    const std::string_view name = wordAt(text);
    return cat("#define ", name, trimmed(text.substr(name.size())).starts_with('(') ? "(...)" : "", "\n");
}

std::string classFor(std::string_view name) {
    return cat("@interface ", name, " : NSObject\n@end\n");
}

/// `before` and `after` are the file's text around the error.
std::string guessFor(const std::string& message, std::string_view before, std::string_view after) {
    const std::string quoted = quotedIn(message);
    if (message.starts_with("cannot find protocol declaration") || message.starts_with("no type or protocol named"))
        return cat("@protocol ", quoted, "\n@end\n");
    if (message.starts_with("cannot find interface declaration") ||
        message.starts_with("attempting to use the forward class") || message.starts_with("cannot define category"))
        return classFor(quoted);

    after = trimmed(after);
    const std::string_view word = wordAt(after);
    if (looksLikeMacro(word))
        return macroFor(after);
    if (!word.empty() && (message.starts_with("unknown type name") || message.starts_with("expected a type"))) {
        const std::string_view rest = trimmed(after.substr(word.size()));
        const bool isClass =
            std::isupper(static_cast<unsigned char>(word[0])) != 0 && (rest.starts_with('*') || rest.starts_with('<'));
        return isClass ? classFor(word) : cat("typedef __martlet_missing ", word, ";\n");
    }
    // A macro with arguments is noticed only inside them.
    const std::size_t lineStart = before.rfind('\n') + 1;
    const std::string_view line(before.data() + lineStart, after.data() + std::min(after.size(), after.find('\n')));
    for (std::size_t index = 0; index < line.size();
         index += std::max<std::size_t>(1, wordAt(line.substr(index)).size()))
        if (const std::string_view one = wordAt(line.substr(index));
            looksLikeMacro(one) && line.substr(index + one.size()).starts_with('('))
            return macroFor(line.substr(index));
    return {};
}

} // namespace

std::string guessMissing(CXTranslationUnit unit, std::set<std::string>& guessed) {
    for (const CXCursor cursor : childrenOf(clang_getTranslationUnitCursor(unit)))
        if (cursor.kind == CXCursor_MacroDefinition)
            guessed.insert({macroFor(nameOf(cursor)), macroFor(nameOf(cursor) + '(')});

    Words guesses;
    for (unsigned index = 0; index < clang_getNumDiagnostics(unit); ++index) {
        const std::unique_ptr<void, void (*)(CXDiagnostic)> error(clang_getDiagnostic(unit, index),
                                                                  clang_disposeDiagnostic);
        // The missing name may be in the body of one of the library's own macros.
        Place place;
        clang_getSpellingLocation(clang_getDiagnosticLocation(error.get()), &place.file, nullptr, nullptr,
                                  &place.offset);
        if (place.file == nullptr || pathOf(place.file) == standInPath)
            place = placeOf(clang_getDiagnosticLocation(error.get()));
        const std::string_view text = contentsOf(unit, place.file);
        if (clang_getDiagnosticSeverity(error.get()) < CXDiagnostic_Error || place.offset >= text.size() ||
            pathOf(place.file) == standInPath)
            continue;
        const std::string guess = guessFor(textOf(clang_getDiagnosticSpelling(error.get())),
                                           text.substr(0, place.offset), text.substr(place.offset));
        if (!guess.empty() && !guessed.contains(guess))
            appendNew(guesses, guess);
    }
    // A missing macro spoils the declaration that it stands in, which then seems to be missing too.
    const auto isMacro = [](const std::string& guess) { return guess.starts_with('#'); };
    if (std::ranges::any_of(guesses, isMacro))
        std::erase_if(guesses, std::not_fn(isMacro));
    guessed.insert(guesses.begin(), guesses.end());
    return join(guesses, "");
}

} // namespace martlet::c
