#include "swift_types.h"

#include "model/text.h"
#include "model/type.h"
#include "support/files.h"

#include <array>

namespace martlet::c {
namespace {

constexpr int deepestType = 24;

using Table = std::map<std::string_view, std::string_view>;

std::string_view lookUp(const Table& table, std::string_view key) {
    const auto found = table.find(key);
    return found == table.end() ? "" : found->second;
}

/// What the SDK's classes and typedefs become in a signature.
const Table& bridged() {
    static const Table table{{"NSString", "Swift.String"},
                             {"NSData", "Foundation.Data"},
                             {"NSDate", "Foundation.Date"},
                             {"NSURL", "Foundation.URL"},
                             {"NSUUID", "Foundation.UUID"},
                             {"NSURLRequest", "Foundation.URLRequest"},
                             {"NSURLComponents", "Foundation.URLComponents"},
                             {"NSURLQueryItem", "Foundation.URLQueryItem"},
                             {"NSDateComponents", "Foundation.DateComponents"},
                             {"NSCharacterSet", "Foundation.CharacterSet"},
                             {"NSIndexPath", "Foundation.IndexPath"},
                             {"NSIndexSet", "Foundation.IndexSet"},
                             {"NSLocale", "Foundation.Locale"},
                             {"NSTimeZone", "Foundation.TimeZone"},
                             {"NSCalendar", "Foundation.Calendar"},
                             {"NSNotification", "Foundation.Notification"},
                             {"NSError", "(any Swift.Error)"},
                             {"NSUInteger", "Swift.UInt"},
                             {"size_t", "Swift.Int"},
                             {"instancetype", "Self"},
                             {"CGFloat", "CoreFoundation.CGFloat"},
                             {"NSNotificationName", "Foundation.NSNotification.Name"},
                             {"dispatch_queue_t", "Dispatch.DispatchQueue"},
                             {"__builtin_va_list", "Swift.CVaListPointer"}};
    return table;
}

/// Foundation's classes that lose their prefix.
bool dropsPrefix(std::string_view name) {
    static const Words starts = splitAt("NSURLSession NSURLResponse NSURLCache NSURLCredential NSURLProtocol "
                                        "NSURLProtectionSpace NSURLAuthenticationChallenge NSHTTP NSBundle NSFileM "
                                        "NSFileHandle NSOperation NSNotificationCenter NSUserDefaults NSTimer "
                                        "NSThread NSRunLoop NSProgress NSProcessInfo NSInputStream NSOutputStream "
                                        "NSStream NSDateFormatter NSNumberFormatter NSFormatter NSComparisonResult",
                                        " ");
    return std::ranges::any_of(starts, [&](const std::string& start) { return name.starts_with(start); });
}

bool isFromSdk(CXCursor declaration) {
    const std::string path = pathOf(placeOf(declaration).file);
    return path == standInPath || path.find(".sdk/System/") != std::string::npos;
}

CXType underlying(CXType alias) {
    return clang_getTypedefDeclUnderlyingType(clang_getTypeDeclaration(alias));
}

bool isFunction(CXType type) {
    return type.kind == CXType_FunctionProto || type.kind == CXType_FunctionNoProto;
}

bool mayBeNull(CXType type) {
    const CXTypeKind kind = clang_getCanonicalType(type).kind;
    return (kind == CXType_Pointer || kind == CXType_BlockPointer || kind == CXType_ObjCObjectPointer) &&
           clang_Type_getNullability(type) != CXTypeNullability_NonNull;
}

} // namespace

std::string numberName(CXType type) {
    static const Table typedefs{{"int64_t", "Int64"}, {"uint64_t", "UInt64"}, {"BOOL", "Bool"}};
    static const std::map<CXTypeKind, std::string_view> builtins{
        {CXType_Bool, "Bool"},        {CXType_Char_S, "Int8"}, {CXType_SChar, "Int8"},    {CXType_Char_U, "UInt8"},
        {CXType_UChar, "UInt8"},      {CXType_Short, "Int16"}, {CXType_UShort, "UInt16"}, {CXType_Int, "Int32"},
        {CXType_UInt, "UInt32"},      {CXType_Long, "Int"},    {CXType_ULong, "UInt"},    {CXType_LongLong, "Int64"},
        {CXType_ULongLong, "UInt64"}, {CXType_Float, "Float"}, {CXType_Double, "Double"}};
    if (type.kind == CXType_Typedef)
        return std::string(lookUp(typedefs, textOf(clang_getTypedefName(type))));
    return builtins.contains(type.kind) ? std::string(builtins.at(type.kind)) : "";
}

bool isGuessed(CXType type) {
    type = withoutSugar(type);
    if (type.kind == CXType_Typedef)
        return textOf(clang_getTypedefName(type)) == "__martlet_missing" || isGuessed(underlying(type));
    if (type.kind == CXType_ConstantArray)
        return isGuessed(clang_getArrayElementType(type));
    const auto check = [](CXCursor field, CXClientData found) {
        *static_cast<bool*>(found) = isGuessed(clang_getCursorType(field));
        return *static_cast<bool*>(found) ? CXVisit_Break : CXVisit_Continue;
    };
    bool found = false;
    if (type.kind == CXType_Record)
        clang_Type_visitFields(type, check, &found);
    return found;
}

bool isObjectiveC(CXType type) {
    if (isGuessed(type))
        return true;
    type = clang_getCanonicalType(type);
    while (type.kind == CXType_Pointer)
        type = clang_getPointeeType(type);
    return type.kind == CXType_ObjCObjectPointer || type.kind == CXType_BlockPointer || type.kind == CXType_ObjCSel ||
           (type.kind == CXType_Record && clang_Type_getSizeOf(type) > 0 && isFromSdk(clang_getTypeDeclaration(type)));
}

std::string statedSwiftName(CXCursor cursor) {
    const std::optional<Annotation> stated = annotationOf(cursor, "SWIFT_NAME");
    const auto isAllowed = [](char letter) {
        return isWordLetter(letter) || std::string_view(".(:)").find(letter) != std::string_view::npos;
    };
    return stated && std::ranges::all_of(stated->argument, isAllowed) ? stated->argument : "";
}

std::string availabilityOf(CXCursor cursor) {
    static const Table platforms{{"ios", "iOS"},         {"macos", "macOS"},   {"tvos", "tvOS"},
                                 {"watchos", "watchOS"}, {"xros", "visionOS"}, {"maccatalyst", "macCatalyst"},
                                 {"swift", "*"}};
    int isDeprecated = 0;
    int isUnavailable = 0;
    std::array<CXPlatformAvailability, 16> entries{};
    const auto count = static_cast<std::size_t>(clang_getCursorPlatformAvailability(
        cursor, &isDeprecated, nullptr, &isUnavailable, nullptr, entries.data(), entries.size()));
    std::string text = isUnavailable != 0  ? "@available(*, unavailable) "
                       : isDeprecated != 0 ? "@available(*, deprecated) "
                                           : "";
    for (CXPlatformAvailability& entry : std::span(entries).first(std::min(count, entries.size()))) {
        const std::string_view platform = lookUp(platforms, clang_getCString(entry.Platform));
        if (!platform.empty() && entry.Unavailable != 0)
            text += cat("@available(", platform, ", unavailable) ");
        else if (platform.size() > 1 && entry.Introduced.Major > 0)
            text += cat("@available(", platform, " ", std::to_string(entry.Introduced.Major), ".",
                        std::to_string(std::max(0, entry.Introduced.Minor)), ", *) ");
        clang_disposeCXPlatformAvailability(&entry);
    }
    return text;
}

SwiftTypes::SwiftTypes(const Unit& unit, std::string module) : m_unit(unit), m_module(std::move(module)) {
    for (const CXCursor cursor : unit.cursors()) {
        if (cursor.kind == CXCursor_ObjCInterfaceDecl)
            m_classes.insert(nameOf(cursor));
        if (cursor.kind != CXCursor_TypedefDecl)
            continue;
        const CXType written = clang_getTypedefDeclUnderlyingType(cursor);
        const CXType type = withoutSugar(written);
        if ((type.kind != CXType_Record && type.kind != CXType_Enum) || clang_isConstQualifiedType(written) != 0)
            continue;
        const CXCursor tag = clang_getTypeDeclaration(type);
        const auto [entry, isNew] = m_typedefs.try_emplace(identityOf(tag), cursor);
        if (nameOf(entry->second).starts_with('_') || nameOf(cursor) == nameOf(tag))
            entry->second = cursor;
    }
}

std::string SwiftTypes::cName(CXCursor tag) const {
    if (const auto found = m_typedefs.find(identityOf(tag)); found != m_typedefs.end())
        return nameOf(found->second);
    const std::string name = nameOf(tag);
    return wordAt(name) == name ? name : "";
}

std::string SwiftTypes::name(CXCursor declaration) const {
    const auto alias = m_typedefs.find(identityOf(declaration));
    const CXCursor definition = clang_getCursorDefinition(declaration);
    for (const CXCursor cursor : {definition, declaration, alias == m_typedefs.end() ? declaration : alias->second})
        if (std::string stated = statedSwiftName(cursor); !stated.empty())
            return stated;
    const std::string own = cName(declaration);
    if (declaration.kind == CXCursor_ObjCProtocolDecl && m_classes.contains(own))
        return own + "Protocol";
    return dropsPrefix(own) ? own.substr(2) : own;
}

std::string SwiftTypes::moduleOf(CXCursor declaration, std::string_view name) const {
    static const Table prefixes{{"NS", "Foundation"},   {"UI", "UIKit"},          {"CG", "CoreGraphics"},
                                {"CA", "QuartzCore"},   {"CF", "CoreFoundation"}, {"WK", "WebKit"},
                                {"CL", "CoreLocation"}, {"AV", "AVFoundation"},   {"UN", "UserNotifications"}};
    if (name == "NSObject")
        return "ObjectiveC";
    if (holds({"CGPoint", "CGSize", "CGRect"}, name))
        return "CoreFoundation";
    const CXCursor definition = clang_getCursorDefinition(declaration);
    const bool isDefined = clang_Cursor_isNull(definition) == 0;
    if (isDefined && m_unit.isOwn(definition))
        return m_module;
    const std::string path = pathOf(placeOf(isDefined ? definition : declaration).file);
    if (const std::size_t end = path.rfind(".framework/"); isDefined && end != std::string::npos)
        return martlet::nameOf(path.substr(0, end));
    const std::string_view guess = lookUp(prefixes, name.substr(0, 2));
    return !guess.empty() && (!isDefined || path == standInPath) ? std::string(guess) : m_module;
}

std::string SwiftTypes::path(CXCursor declaration) const {
    Words components = splitAt(cat(moduleOf(declaration, cName(declaration)), ".", name(declaration)), ".");
    std::ranges::transform(components, components.begin(), escapeSwiftName);
    return join(components, ".");
}

std::string SwiftTypes::spell(CXType type, Position position, int depth) const {
    const std::string text = depth > deepestType ? "Swift.OpaquePointer" : spellUnwrapped(type, depth + 1);
    const bool isClosure =
        text.find(") -> ") != std::string::npos && !text.ends_with(']') && !text.starts_with("Swift.");
    if (position != Position::Bare && mayBeNull(type) && text != "Swift.CVaListPointer")
        return isClosure ? cat("(", text, ")?") : text + '?';
    return position == Position::Parameter && isClosure && text.starts_with('(') ? "@escaping " + text : text;
}

std::string SwiftTypes::spellUnwrapped(CXType type, int depth) const {
    type = withoutSugar(type);
    const CXCursor declaration = clang_getTypeDeclaration(type);
    if (const std::string number = numberName(type); !number.empty())
        return "Swift." + number;
    switch (type.kind) {
    case CXType_Void:
        return "Swift.Void";
    case CXType_ObjCId:
        return "Any";
    case CXType_ObjCClass:
        return "Swift.AnyObject.Type";
    case CXType_ObjCSel:
        return "ObjectiveC.Selector";
    case CXType_ObjCTypeParam:
        return std::string(wordAt(textOf(clang_getTypeSpelling(clang_getUnqualifiedType(type)))));
    case CXType_Typedef:
        if (const std::string_view known = lookUp(bridged(), nameOf(declaration)); !known.empty())
            return std::string(known);
        if (textOf(clang_getTypeSpelling(underlying(type))) == "__martlet_missing" ||
            annotationOf(declaration, "_ENUM").has_value() || annotationOf(declaration, "SWIFT_WRAPPER").has_value())
            return path(declaration);
        return spell(underlying(type), Position::Bare, depth);
    case CXType_Record:
    case CXType_Enum:
        return cName(declaration).empty() ? "Swift.Int32" : path(declaration);
    case CXType_ObjCObjectPointer:
        return spellObject(withoutSugar(clang_getPointeeType(type)), depth);
    case CXType_BlockPointer:
        return spellFunction(withoutSugar(clang_getPointeeType(type)), depth);
    case CXType_Pointer:
        return spellPointer(clang_getPointeeType(type), depth);
    case CXType_ConstantArray:
    case CXType_IncompleteArray:
        return spellPointer(clang_getArrayElementType(type), depth);
    default:
        return "Swift.OpaquePointer";
    }
}

std::string SwiftTypes::spellObject(CXType object, int depth) const {
    Words arguments;
    for (unsigned index = 0; index < clang_Type_getNumObjCTypeArgs(object); ++index)
        arguments.push_back(spell(clang_Type_getObjCTypeArg(object, index), Position::Bare, depth));
    Words parts;
    for (unsigned index = 0; index < clang_Type_getNumObjCProtocolRefs(object); ++index)
        parts.push_back(path(clang_Type_getObjCProtocolDecl(object, index)));

    CXType base = object;
    for (int level = 0; base.kind == CXType_ObjCObject && level < 3; ++level)
        base = withoutSugar(clang_Type_getObjCObjectBaseType(base));
    if (base.kind == CXType_ObjCClass)
        return "Swift.AnyObject.Type";
    if (base.kind != CXType_ObjCInterface)
        return parts.empty() ? "Any" : cat("(any ", join(parts, " & "), ")");

    const CXCursor declaration = clang_getTypeDeclaration(base);
    const std::string name = nameOf(declaration);
    const auto argument = [&](std::size_t index, bool isKey) {
        const std::string text = index < arguments.size() ? arguments[index] : "Any";
        return isKey && (text == "Any" || text.starts_with("(any ")) ? "Swift.AnyHashable" : text;
    };
    if (name == "NSArray")
        return cat("[", argument(0, false), "]");
    if (name == "NSDictionary")
        return cat("[", argument(0, true), ": ", argument(1, false), "]");
    if (name == "NSSet")
        return cat("Swift.Set<", argument(0, true), ">");
    if (const std::string_view known = lookUp(bridged(), name); !known.empty())
        return std::string(known);
    const bool isGeneric = !arguments.empty() && !isFromSdk(declaration);
    parts.insert(parts.begin(), path(declaration) + (isGeneric ? cat("<", join(arguments), ">") : ""));
    return parts.size() == 1 ? parts[0] : cat("(any ", join(parts, " & "), ")");
}

std::string SwiftTypes::spellFunction(CXType function, int depth) const {
    if (!isFunction(function))
        function = clang_getCanonicalType(function);
    Words parameters;
    for (int index = 0; index < clang_getNumArgTypes(function); ++index)
        parameters.push_back(
            spell(clang_getArgType(function, static_cast<unsigned>(index)), Position::Parameter, depth));
    return cat("(", join(parameters), ") -> ", spell(clang_getResultType(function), Position::Value, depth));
}

std::string SwiftTypes::spellPointer(CXType pointee, int depth) const {
    const CXType canonical = clang_getCanonicalType(pointee);
    const std::string start = clang_isConstQualifiedType(canonical) != 0 ? "Swift.Unsafe" : "Swift.UnsafeMutable";
    if (isFunction(canonical))
        return "@convention(c) " + spellFunction(withoutSugar(pointee), depth);
    if (canonical.kind == CXType_Void)
        return start + "RawPointer";
    if (clang_Type_getSizeOf(canonical) < 0)
        return "Swift.OpaquePointer";
    if (canonical.kind == CXType_ObjCObjectPointer)
        return cat("Swift.AutoreleasingUnsafeMutablePointer<",
                   path(clang_getTypeDeclaration(clang_getPointeeType(canonical))), "?>");
    const std::string element = spell(pointee, Position::Value, depth);
    return cat(start, "Pointer<", textOf(clang_getTypeSpelling(pointee)) == "BOOL" ? "ObjectiveC.ObjCBool" : element,
               ">");
}

} // namespace martlet::c
