#include "convert/identifiers.h"

#include "model/text.h"

#include <QChar>
#include <QString>
#include <algorithm>
#include <unordered_set>

namespace martlet {
namespace {

bool isAsciiLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool isAsciiWordPart(char c) {
    return isAsciiLetter(c) || (c >= '0' && c <= '9') || c == '_';
}

std::string hex(std::uint64_t value, int digits) {
    std::string text(digits, '0');
    for (int index = digits - 1; index >= 0; --index, value >>= 4)
        text[index] = "0123456789abcdef"[value & 15];
    return text;
}

QString decode(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// C# reads identifiers by UTF-16 unit, so it allows nothing beyond the first plane.
bool isWordPart(QChar c) {
    return c.isLetter() || c.isDigit() || c == u'_' || c.category() == QChar::Mark_NonSpacing ||
           c.category() == QChar::Mark_SpacingCombining;
}

std::string literal(std::string_view text, std::string_view before, std::string_view after) {
    std::string quoted = "\"";
    const QString decoded = decode(text);
    qsizetype start = 0;
    for (qsizetype index = 0; index < decoded.size(); ++index) {
        const char16_t unit = decoded[index].unicode();
        const bool isEscaped = unit == u'"' || unit == u'\\';
        // C# ends a line at these three as well.
        if (!isEscaped && unit >= 0x20 && unit != 0x7f && unit != 0x85 && unit != 0x2028 && unit != 0x2029)
            continue;
        quoted += decoded.mid(start, index - start).toStdString();
        quoted += isEscaped ? std::string{'\\', static_cast<char>(unit)} : cat(before, hex(unit, 4), after);
        start = index + 1;
    }
    return cat(quoted, decoded.mid(start).toStdString(), "\"");
}

} // namespace

std::string csharpLetters(std::string_view name) {
    if (!name.empty() && (isAsciiLetter(name[0]) || name[0] == '_') && std::ranges::all_of(name, isAsciiWordPart))
        return std::string(name);
    QString letters;
    for (const QChar c : decode(name)) {
        if (letters.isEmpty() && isWordPart(c) && !c.isLetter())
            letters += u'_';
        if (isWordPart(c))
            letters += c;
        else
            letters += c.unicode() < 0x80 ? QStringLiteral("_") : u'u' + QString::number(c.unicode(), 16).toUpper();
    }
    return letters.toStdString();
}

std::string pascalCase(std::string_view name) {
    std::string letters = csharpLetters(name);
    const std::size_t first = letters.find_first_not_of('_');
    if (first == std::string::npos)
        return letters;
    for (std::size_t place = first + 1; place + 1 < letters.size(); ++place)
        if (letters[place] == '_' && letters[place + 1] >= 'a' && letters[place + 1] <= 'z')
            letters.replace(place, 2, 1, static_cast<char>(letters[place + 1] - 'a' + 'A'));
    if (static_cast<unsigned char>(letters[first]) < 0x80) {
        if (letters[first] >= 'a' && letters[first] <= 'z')
            letters[first] = static_cast<char>(letters[first] - 'a' + 'A');
        return letters;
    }
    QString decoded = decode(letters);
    decoded[static_cast<qsizetype>(first)] = decoded[static_cast<qsizetype>(first)].toUpper();
    return decoded.toStdString();
}

std::string escapeCSharpName(std::string_view name) {
    // With the contextual keywords that cannot name a type or would change the meaning of generated code.
    // clang-format off
    static const std::unordered_set<std::string_view> keywords{
        "abstract", "as", "await", "base", "bool", "break", "byte", "case", "catch", "char", "checked", "class", "const",
        "continue", "decimal", "default", "delegate", "do", "double", "else", "enum", "event", "explicit", "extension",
        "extern", "false", "field", "finally", "fixed", "float", "for", "foreach", "goto", "if", "implicit", "in", "int",
        "interface", "internal", "is", "lock", "long", "namespace", "new", "null", "object", "operator", "out",
        "override", "params", "private", "protected", "public", "readonly", "record", "ref", "required", "return",
        "sbyte", "scoped", "sealed", "short", "sizeof", "stackalloc", "static", "string", "struct", "switch", "this",
        "throw", "true", "try", "typeof", "uint", "ulong", "unchecked", "unsafe", "ushort", "using", "virtual", "void",
        "volatile", "while", "__arglist", "__makeref", "__reftype", "__refvalue"};
    // clang-format on
    const bool mayBeKeyword = !name.empty() && (name[0] >= 'a' || name[0] == '_');
    return mayBeKeyword && keywords.contains(name) ? cat("@", name) : std::string(name);
}

bool isCSharpIdentifier(std::string_view name) {
    return !name.empty() && csharpLetters(name) == name;
}

bool isReservedMemberName(std::string_view name) {
    static const std::unordered_set<std::string_view> names{
        "Clone",       "Deconstruct", "Dispose",         "Equals",          "Finalize",
        "GetHashCode", "GetType",     "MemberwiseClone", "ReferenceEquals", "ToString"};
    return names.contains(name);
}

std::string typeParameterName(std::string_view swiftName) {
    const std::string name = pascalCase(swiftName);
    const bool isConventional = name.size() == 1 || (name.size() == 2 && name[1] >= '0' && name[1] <= '9') ||
                                (name[0] == 'T' && name[1] >= 'A' && name[1] <= 'Z');
    return isConventional ? name : 'T' + name;
}

std::string csharpLiteral(std::string_view text) {
    return literal(text, "\\u", "");
}

std::string swiftLiteral(std::string_view text) {
    return literal(text, "\\u{", "}");
}

std::string flatName(std::string_view dotted) {
    std::string flat;
    flat.reserve(dotted.size());
    for (const char c : dotted) {
        const bool startsWithDigit = c >= '0' && c <= '9' && (flat.empty() || flat.back() == '_');
        if (c == '.')
            flat += '_';
        else if (c == '_')
            flat += "_0";
        else if (isAsciiWordPart(c) && !startsWithDigit)
            flat += c;
        else
            flat += "_1" + hex(static_cast<unsigned char>(c), 2);
    }
    return flat;
}

std::uint64_t stableHash(std::string_view text) {
    // FNV-1a, with MurmurHash3's finish so that the low bits are good too.
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char c : text)
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    hash = (hash ^ (hash >> 33)) * 0xff51afd7ed558ccd;
    return hash ^ (hash >> 33);
}

std::string hashedName(std::string_view hint, std::string_view identity) {
    constexpr std::size_t longestHint = 48;
    constexpr std::size_t digits = 16;
    std::string name;
    name.reserve(std::min(hint.size(), longestHint) + 1 + digits);
    for (const char c : hint.substr(0, longestHint)) {
        if (isAsciiLetter(c) || (!name.empty() && c >= '0' && c <= '9'))
            name += c;
        else if (!name.empty() && name.back() != '_')
            name += '_';
    }
    if (!name.ends_with('_'))
        name += '_';
    name += hex(stableHash(identity), digits);
    return name;
}

} // namespace martlet
