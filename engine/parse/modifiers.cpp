#include "parse/modifiers.h"

#include <unordered_map>
#include <unordered_set>

namespace martlet::parse {
namespace {

struct Effect {
    bool Decl::* flag = nullptr;
    std::optional<Access> access;
};

const Effect* effectOf(std::string_view word) {
    static const std::unordered_map<std::string_view, Effect> effects{
        {"open", {nullptr, Access::Open}},
        {"public", {nullptr, Access::Public}},
        {"package", {nullptr, Access::Internal}},
        {"internal", {nullptr, Access::Internal}},
        {"fileprivate", {nullptr, Access::Internal}},
        {"private", {nullptr, Access::Internal}},
        {"static", {&Decl::isStatic}},
        {"class", {&Decl::isStatic}},
        {"final", {&Decl::isFinal}},
        {"override", {&Decl::isOverride}},
        {"mutating", {&Decl::isMutating}},
        {"consuming", {&Decl::isConsuming}},
        {"__consuming", {&Decl::isConsuming}},
        {"nonisolated", {&Decl::isNonisolated}},
        {"optional", {&Decl::isOptionalRequirement}},
        {"convenience", {&Decl::isConvenience}},
        {"required", {&Decl::isRequired}},
        {"prefix", {&Decl::isPrefix}},
        {"postfix", {&Decl::isPostfix}},
        {"weak", {&Decl::isWeak}},
        {"unowned", {&Decl::isWeak}},
        {"indirect", {&Decl::isIndirect}},
        {"lazy", {}},
        {"infix", {}},
        {"dynamic", {}},
        {"nonmutating", {}},
        {"borrowing", {}},
        {"distributed", {}},
        {"isolated", {}},
        {"_const", {}},
        {"_local", {}},
    };
    const auto found = effects.find(word);
    return found == effects.end() ? nullptr : &found->second;
}

bool isKeyword(std::string_view word) {
    static const std::unordered_set<std::string_view> keywords{
        "import", "struct",    "enum", "actor", "protocol", "extension", "typealias", "associatedtype", "func", "init",
        "deinit", "subscript", "var",  "let",   "case",     "macro",     "operator",  "precedencegroup"};
    return keywords.contains(word);
}

/// `class func` against `class Cart`. The words that are keywords only in some places can name a class.
bool isClassMember(const Cursor& cursor) {
    const std::string_view next = cursor.text(1);
    return next == "func" || next == "var" || next == "let" || next == "subscript" ||
           (effectOf(next) && ((cursor.atName(2) && !cursor.atWord("where", 2)) || cursor.at('(', 2)));
}

} // namespace

bool takeModifier(Cursor& cursor, Decl& decl, Modifiers& modifiers) {
    const std::string_view word = cursor.text();
    const Effect* effect = effectOf(word);
    if (!effect || (word == "class" && !isClassMember(cursor)))
        return false;
    cursor.advance();
    const bool isForSetter = cursor.at('(') && cursor.takeGroup() == "set";
    if (isForSetter)
        modifiers.isSetterHidden = effect->access == Access::Internal;
    else if (effect->access)
        modifiers.access = effect->access;
    if (effect->flag)
        decl.*effect->flag = true;
    // Resolution takes this back outside classes.
    decl.isFinal |= word == "static";
    modifiers.isLazy |= word == "lazy";
    return true;
}

bool atDeclaration(const Cursor& cursor) {
    return cursor.at('@') || isKeyword(cursor.text()) || effectOf(cursor.text());
}

} // namespace martlet::parse
