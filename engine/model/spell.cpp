#include "model/text.h"
#include "model/type.h"

#include <algorithm>
#include <span>
#include <unordered_set>

namespace martlet {
namespace {

bool needsBackticks(std::string_view name) {
    // clang-format off
    static const std::unordered_set<std::string_view> keywords{
        "Any", "Protocol", "Self", "Type", "as", "associatedtype", "break", "case", "catch", "class", "continue",
        "default", "defer", "deinit", "do", "else", "enum", "extension", "fallthrough", "false", "fileprivate", "for",
        "func", "guard", "if", "import", "in", "init", "inout", "internal", "is", "let", "nil", "operator",
        "precedencegroup", "private", "protocol", "public", "repeat", "rethrows", "return", "self", "static", "struct",
        "subscript", "super", "switch", "throw", "throws", "true", "try", "typealias", "var", "where", "while"};
    // clang-format on
    if (name.empty())
        return false;
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const auto isPlain = [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_' || c == '$' ||
               static_cast<unsigned char>(c) >= 0x80;
    };
    constexpr std::size_t longestKeyword = std::string_view("precedencegroup").size();
    if (std::ranges::all_of(name, isPlain))
        return isDigit(name[0]) || (name.size() <= longestKeyword && keywords.contains(name));
    const bool isOperator = name.find_first_not_of("/=-+!*%<>&|^~?.") == std::string_view::npos;
    return !isOperator;
}

class Speller {
public:
    explicit Speller(bool isBrief) : m_isBrief(isBrief) {}

    std::string text;

    void inPosition(const Type& type) {
        text += type.ownership == Ownership::Inout       ? "inout "
                : type.ownership == Ownership::Borrowing ? "borrowing "
                : type.ownership == Ownership::Consuming ? "consuming "
                                                         : "";
        text += type.isIsolated ? "isolated " : "";
        text += type.isSending ? "sending " : "";
        text += type.isAutoclosure ? "@autoclosure " : "";
        text += type.isEscaping && !m_isBrief ? "@escaping " : "";
        if (type.isVariadic) {
            beforeSuffix(type);
            text += "...";
        } else {
            plain(type);
        }
    }

    void plain(const Type& type) {
        switch (type.kind) {
        case TypeKind::Named:
            if (!m_isBrief || !sugar(type))
                named(type);
            break;
        case TypeKind::Parameter:
            text += type.name == "Self" ? type.name : escapeSwiftName(type.name);
            break;
        case TypeKind::Member:
            beforeSuffix(type.children[0]);
            text += '.' + escapeSwiftName(type.name);
            break;
        case TypeKind::Tuple:
            elements(type.children, true);
            break;
        case TypeKind::Function:
            function(type);
            break;
        case TypeKind::Existential:
        case TypeKind::Opaque:
            text += type.kind == TypeKind::Opaque ? "some " : needsAny(type) ? "any " : "";
            constraints(type);
            break;
        case TypeKind::Metatype:
            metatype(type);
            break;
        case TypeKind::Pack:
            text += type.name + ' ';
            plain(type.children[0]);
            break;
        case TypeKind::Verbatim:
            text += type.name;
            break;
        }
    }

private:
    static bool needsAny(const Type& existential) {
        return existential.children.size() > 1 ||
               (existential.children.size() == 1 && existential.children[0].name != "Swift.AnyObject");
    }

    /// The existential of `any P.Type` or `any P.Type.Type`, or null.
    static const Type* existentialOf(const Type& type) {
        const Type* inner = &type;
        while (inner->kind == TypeKind::Metatype && inner->name.empty())
            inner = inner->children.data();
        return inner->kind == TypeKind::Existential ? inner : nullptr;
    }

    void beforeSuffix(const Type& type) {
        const Type* existential = existentialOf(type);
        const bool isLoose = type.kind == TypeKind::Function || type.kind == TypeKind::Opaque ||
                             type.kind == TypeKind::Pack || (existential && needsAny(*existential));
        text += isLoose ? "(" : "";
        plain(type);
        text += isLoose ? ")" : "";
    }

    void metatype(const Type& type) {
        if (const Type* existential = existentialOf(type)) {
            text += needsAny(*existential) ? "any " : "";
            text += existential->children.size() > 1 ? "(" : "";
            constraints(*existential);
            text += existential->children.size() > 1 ? ")" : "";
            for (const Type* level = &type; level != existential; level = level->children.data())
                text += ".Type";
            return;
        }
        const Type* inner = existentialOf(type.children[0]);
        beforeSuffix(type.children[0]);
        text += inner && !needsAny(*inner) ? ".Protocol" : ".Type";
    }

    void constraints(const Type& type) {
        text += type.children.empty() ? "Any" : "";
        for (const Type& child : type.children) {
            text += &child == type.children.data() ? "" : " & ";
            plain(child);
        }
    }

    void elements(std::span<const Type> types, bool hasLabels) {
        text += '(';
        for (const Type& element : types) {
            text += &element == types.data() ? "" : ", ";
            if (hasLabels && !element.label.empty())
                text += escapeSwiftName(element.label) + ": ";
            inPosition(element);
        }
        text += ')';
    }

    void function(const Type& type) {
        for (const std::string& attribute : type.attributes)
            text += attribute + ' ';
        elements(std::span(type.children).first(type.children.size() - 1), false);
        text += type.isAsync ? " async" : "";
        text += type.throws ? " throws" : "";
        if (!type.thrown.empty())
            elements(type.thrown, false);
        text += " -> ";
        inPosition(type.children.back());
    }

    bool sugar(const Type& type) {
        if (type.name == "Swift.Optional" && type.children.size() == 1) {
            beforeSuffix(type.children[0]);
            text += '?';
            return true;
        }
        if (!(type.name == "Swift.Array" && type.children.size() == 1) &&
            !(type.name == "Swift.Dictionary" && type.children.size() == 2))
            return false;
        text += '[';
        list(type.children, ": ");
        text += ']';
        return true;
    }

    void list(std::span<const Type> types, std::string_view separator) {
        for (const Type& type : types) {
            text += &type == types.data() ? "" : separator;
            plain(type);
        }
    }

    void named(const Type& type) {
        text += type.isSuppressed ? "~" : "";
        std::span<const Type> arguments = type.children;
        std::string_view rest = type.name;
        for (std::size_t index = 0;; ++index) {
            const std::size_t dot = rest.find('.');
            const bool isLast = dot == std::string_view::npos;
            std::size_t count = index < type.argumentCounts.size() ? type.argumentCounts[index] : 0;
            count = isLast ? arguments.size() : std::min(count, arguments.size());
            if (!m_isBrief || index > 0 || isLast || count > 0) {
                const std::string_view component = rest.substr(0, dot);
                text += index == 0 && component == "Self" ? "Self" : escapeSwiftName(component);
                if (count > 0) {
                    text += '<';
                    list(arguments.first(count), ", ");
                    text += '>';
                }
                text += isLast ? "" : ".";
            }
            if (isLast)
                return;
            arguments = arguments.subspan(count);
            rest.remove_prefix(dot + 1);
        }
    }

    bool m_isBrief;
};

} // namespace

std::string spell(const Type& type) {
    Speller speller(false);
    speller.plain(type);
    return std::move(speller.text);
}

std::string spellInPosition(const Type& type) {
    Speller speller(false);
    speller.inPosition(type);
    return std::move(speller.text);
}

std::string describe(const Type& type) {
    Speller speller(true);
    speller.inPosition(type);
    return std::move(speller.text);
}

std::string escapeSwiftName(std::string_view name) {
    return needsBackticks(name) ? cat("`", name, "`") : std::string(name);
}

} // namespace martlet
