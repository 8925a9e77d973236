#include "declarations.h"
#include "model/text.h"
#include "model/type.h"

#include <QByteArrayView>

#include <array>
#include <charconv>
#include <deque>

namespace martlet::c {
namespace {

constexpr int deepestType = 16;

bool isFunction(CXType type) {
    const CXTypeKind kind = clang_getCanonicalType(type).kind;
    return kind == CXType_FunctionProto || kind == CXType_FunctionNoProto;
}

bool isFunctionPointer(CXType type) {
    type = clang_getCanonicalType(type);
    return type.kind == CXType_Pointer && isFunction(clang_getPointeeType(type));
}

Json typeOfKind(const char* kind, Json value) {
    Json type = Json::object();
    type.add(kind, std::move(value));
    return type;
}

Json unsupported(CXType type) {
    return typeOfKind("unsupported", Json::string(textOf(clang_getTypeSpelling(type))));
}

std::vector<CXCursor> fieldsOf(CXType record) {
    std::vector<CXCursor> fields;
    const auto add = [](CXCursor field, CXClientData list) {
        static_cast<std::vector<CXCursor>*>(list)->push_back(field);
        return CXVisit_Continue;
    };
    clang_Type_visitFields(record, add, &fields);
    return fields;
}

std::string enumeratorValue(CXCursor enumerator, const Json& integer) {
    return integer.text.starts_with('U') ? std::to_string(clang_getEnumConstantDeclUnsignedValue(enumerator))
                                         : std::to_string(clang_getEnumConstantDeclValue(enumerator));
}

/// Gives a constant the value of the variable's initializer, if that is a number or a string.
bool addValue(Json& constant, CXCursor variable, const Json& type) {
    const std::unique_ptr<void, void (*)(CXEvalResult)> result(clang_Cursor_Evaluate(variable),
                                                               clang_EvalResult_dispose);
    const CXEvalResultKind kind = result ? clang_EvalResult_getKind(result.get()) : CXEval_UnExposed;
    const bool isNumber = type.kind == Json::Kind::String || type.find("named") != nullptr;
    std::string value;
    if (kind == CXEval_Int && isNumber) {
        value = clang_EvalResult_isUnsignedInt(result.get()) != 0
                    ? std::to_string(clang_EvalResult_getAsUnsigned(result.get()))
                    : std::to_string(clang_EvalResult_getAsLongLong(result.get()));
    } else if (kind == CXEval_Float && isNumber) {
        std::array<char, 32> digits{};
        value.assign(digits.data(),
                     std::to_chars(digits.begin(), digits.end(), clang_EvalResult_getAsDouble(result.get())).ptr);
    } else if (kind == CXEval_StrLiteral && type.find("array") != nullptr && type.find("array")->text == "CChar") {
        value = clang_EvalResult_getAsStr(result.get());
        // Bytes that are no text would not survive as a C# string.
        if (value.size() + 1 != numberIn(type, "count") || !QByteArrayView(value).isValidUtf8())
            return false;
    } else {
        return false;
    }
    constant.add("type", type);
    constant.add("value", Json::string(std::move(value)));
    return true;
}

class Reader {
public:
    Reader(const Unit& unit, const SwiftTypes& swift) : m_unit(unit), m_swift(swift) {}

    std::vector<Json> read(const Words& types, bool onlyTypes) {
        std::set<const void*> seen;
        for (const CXCursor cursor : m_unit.cursors()) {
            if (clang_isDeclaration(cursor.kind) == 0 || clang_isInvalidDeclaration(cursor) != 0 ||
                !(m_unit.isOwn(cursor) || (!types.empty() && holds(types, nameOf(cursor)))) ||
                clang_getCursorAvailability(cursor) == CXAvailability_NotAvailable ||
                !seen.insert(identityOf(cursor)).second)
                continue;
            readType(cursor, onlyTypes);
            if (!onlyTypes && cursor.kind == CXCursor_FunctionDecl && !hasObjectiveCType(cursor))
                readFunction(cursor);
            else if (!onlyTypes && cursor.kind == CXCursor_VarDecl && !hasObjectiveCType(cursor))
                readVariable(cursor);
            readWaiting();
        }
        for (const auto& [macro, variable] : onlyTypes ? std::vector<Unit::Probe>() : m_unit.probes())
            if (!m_values.contains(nameOf(macro)))
                readConstant(macro, variable);
        readWaiting();
        return std::move(m_declarations);
    }

private:
    void readType(CXCursor cursor, bool onlyTypes) {
        const bool isRecord = cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_UnionDecl;
        if (cursor.kind == CXCursor_TypedefDecl)
            readTypedef(cursor);
        else if ((isRecord || cursor.kind == CXCursor_EnumDecl) && !m_swift.cName(cursor).empty())
            nameOfTag(cursor, "");
        else if (cursor.kind == CXCursor_EnumDecl && !onlyTypes)
            readUnnamedEnum(cursor);
    }

    void readTypedef(CXCursor cursor) {
        const CXType type = clang_getCursorType(cursor);
        const std::string name = nameOf(cursor);
        if (!isObjectiveC(type) && !isFunction(type))
            typeOf(type, name);
        const std::string swiftName = m_swift.name(cursor);
        const std::string target = m_swift.spell(type, SwiftTypes::Position::Bare);
        if (m_types.contains(name) || isFunction(type) || target == m_swift.path(cursor) ||
            swiftName.find('.') != std::string::npos)
            return;
        addAlias(cursor, swiftName, target);
    }

    void addAlias(CXCursor cursor, const std::string& name, const std::string& target) {
        Json& alias = m_declarations.emplace_back(declarationOf(cursor, "typedef", nameOf(cursor)));
        alias.addText("swift", cat("public typealias ", escapeSwiftName(name), " = ", target));
    }

    void readFunction(CXCursor cursor) {
        const std::string name = nameOf(cursor);
        Json function = declarationOf(cursor, "function", name);
        addSignature(function, clang_getCursorType(cursor), parametersOf(cursor), name, 0);
        m_values.insert(name);
        m_declarations.push_back(std::move(function));
    }

    void addSignature(Json& declaration, CXType function, const std::vector<CXCursor>& named, const std::string& name,
                      int depth) {
        if (function.kind == CXType_FunctionProto && clang_isFunctionTypeVariadic(function) != 0)
            declaration.addText("obstacle", "it takes a variable number of arguments");
        declaration.add("type", typeOf(clang_getResultType(function), name + "_result", depth));
        Json parameters = Json::array();
        const auto count = static_cast<std::size_t>(std::max(0, clang_getNumArgTypes(function)));
        for (unsigned index = 0; index < count; ++index) {
            const std::string own = named.size() == count ? nameOf(named[index]) : "";
            Json& parameter = parameters.children.emplace_back(Json::object());
            parameter.addText("name", own);
            const std::string hint = cat(name, "_", own.empty() ? std::to_string(index) : own);
            parameter.add("type", typeOf(clang_getArgType(function, index), hint, depth, true));
        }
        declaration.add("parameters", std::move(parameters));
    }

    void readVariable(CXCursor cursor) {
        const std::string name = nameOf(cursor);
        const CXType type = clang_getCursorType(cursor);
        const bool isConst = clang_isConstQualifiedType(clang_getCanonicalType(type)) != 0;
        if (isConst && readConstant(cursor, cursor))
            return;
        Json variable = declarationOf(cursor, "variable", name);
        variable.add("type", typeOf(type, name + "_type"));
        variable.add("const", Json::boolean(isConst));
        m_values.insert(name);
        m_declarations.push_back(std::move(variable));
    }

    bool readConstant(CXCursor declaration, CXCursor variable) {
        const CXType type = clang_getCursorType(variable);
        const CXTypeKind kind = clang_getCanonicalType(type).kind;
        Json constant = declarationOf(declaration, "constant", nameOf(declaration));
        if (kind == CXType_Pointer || kind == CXType_Record || isObjectiveC(type) ||
            !addValue(constant, variable, typeOf(type, "")))
            return false;
        m_values.insert(nameOf(declaration));
        m_declarations.push_back(std::move(constant));
        return true;
    }

    std::vector<Json> enumeratorsOf(CXCursor cursor, const char* kind) {
        const Json integer = typeOf(clang_getEnumDeclIntegerType(cursor), "");
        std::vector<Json> all;
        for (const CXCursor child : childrenOf(cursor)) {
            if (child.kind != CXCursor_EnumConstantDecl)
                continue;
            m_values.insert(nameOf(child));
            all.push_back(declarationOf(child, kind, nameOf(child)));
            all.back().add("type",
                           typeOf(clang_getCursorType(child).kind == CXType_Int ? clang_getCursorType(child)
                                                                                : clang_getEnumDeclIntegerType(cursor),
                                  ""));
            all.back().addText("value", enumeratorValue(child, integer));
        }
        return all;
    }

    void readUnnamedEnum(CXCursor cursor) {
        if (m_names.try_emplace(identityOf(cursor)).second)
            std::ranges::move(enumeratorsOf(cursor, "constant"), std::back_inserter(m_declarations));
    }

    std::string claim(std::string name) {
        while (!m_types.insert(name).second)
            name += '_';
        return name;
    }

    /// Reading the definition waits, so that a long chain of structs does not deepen the stack.
    const std::string& nameOfTag(CXCursor tag, const std::string& hint) {
        const auto [entry, isNew] = m_names.try_emplace(identityOf(tag));
        if (isNew) {
            const std::string name = m_swift.cName(tag);
            entry->second = claim(name.empty() ? hint : name);
            const CXCursor definition = clang_getCursorDefinition(tag);
            m_waiting.push_back(clang_Cursor_isNull(definition) != 0 ? tag : definition);
        }
        return entry->second;
    }

    void readWaiting() {
        for (; !m_waiting.empty(); m_waiting.pop_front()) {
            const CXCursor tag = m_waiting.front();
            const std::string name = m_names.at(identityOf(tag));
            Json declaration = tag.kind == CXCursor_EnumDecl ? readEnum(tag, name) : readRecord(tag, name);
            if (const std::string swiftName = m_swift.name(tag); swiftName != m_swift.cName(tag))
                declaration.addText("swiftName", swiftName);
            m_declarations.push_back(std::move(declaration));
            if (m_swift.isTypedefName(tag) && nameOf(tag) != name && wordAt(nameOf(tag)) == nameOf(tag))
                addAlias(tag, nameOf(tag), m_swift.path(tag));
        }
    }

    Json readEnum(CXCursor cursor, const std::string& name) {
        Json declaration = declarationOf(cursor, "enum", name);
        declaration.add("type", typeOf(clang_getEnumDeclIntegerType(cursor), ""));
        declaration.add("flags",
                        Json::boolean(std::ranges::count(childrenOf(cursor), CXCursor_FlagEnum, &CXCursor::kind) != 0));
        declaration.add("members", arrayOf(enumeratorsOf(cursor, "enumerator")));
        return declaration;
    }

    Json readRecord(CXCursor cursor, const std::string& name) {
        const CXType type = clang_getCursorType(cursor);
        const long long size = clang_Type_getSizeOf(type);
        const bool isOpaque = size < 0 || isGuessed(type) || (!m_unit.isOwn(cursor) && name == "FILE");
        Json record = declarationOf(cursor, isOpaque ? "opaque" : "struct", name);
        if (isOpaque)
            return record;
        if (const std::string own = m_swift.cName(cursor); !own.empty())
            record.addText("spelling", m_swift.isTypedefName(cursor)       ? own
                                       : cursor.kind == CXCursor_UnionDecl ? "union " + own
                                                                           : "struct " + own);
        record.add("size", Json::number(static_cast<std::uint64_t>(size)));
        record.add("alignment", Json::number(static_cast<std::uint64_t>(clang_Type_getAlignOf(type))));
        Json fields = Json::array();
        addFields(fields, type, name, 0);
        record.add("members", std::move(fields));
        return record;
    }

    /// Those of an anonymous member stand among its neighbours, as they do in C.
    void addFields(Json& fields, CXType record, const std::string& owner, long long start) {
        for (const CXCursor cursor : fieldsOf(record)) {
            const CXType type = clang_getCursorType(cursor);
            const long long offset = start + clang_Cursor_getOffsetOfField(cursor);
            const std::string name = nameOf(cursor);
            if (clang_Cursor_isAnonymousRecordDecl(clang_getTypeDeclaration(type)) != 0) {
                addFields(fields, type, owner, offset);
            } else if (!name.empty()) {
                Json field = declarationOf(cursor, "field", name);
                field.add("type", typeOf(type, cat(owner, "_", name)));
                field.add("bitOffset", Json::number(static_cast<std::uint64_t>(offset)));
                if (clang_Cursor_isBitField(cursor) != 0)
                    field.add("bitWidth", Json::number(static_cast<std::uint64_t>(clang_getFieldDeclBitWidth(cursor))));
                fields.children.push_back(std::move(field));
            }
        }
    }

    /// `declaration` is the typedef that names it, if there is one.
    Json callbackOf(CXType function, CXCursor declaration, const std::string& hint, int depth) {
        const bool isNamed = declaration.kind == CXCursor_TypedefDecl;
        if (isNamed && m_names.contains(identityOf(declaration)))
            return typeOfKind("named", Json::string(m_names.at(identityOf(declaration))));
        const std::string name = claim(hint);
        if (isNamed)
            m_names[identityOf(declaration)] = name;
        Json callback = isNamed ? declarationOf(declaration, "callback", name)
                                : objectOf({{"kind", Json::string("callback")},
                                            {"name", Json::string(name)},
                                            {"source", Json::string(textOf(clang_getTypeSpelling(function)))}});
        std::vector<CXCursor> named = isNamed ? childrenOf(declaration) : std::vector<CXCursor>();
        std::erase_if(named, [](CXCursor child) { return child.kind != CXCursor_ParmDecl; });
        function = withoutSugar(function);
        addSignature(callback, function.kind == CXType_Typedef ? clang_getCanonicalType(function) : function, named,
                     name, depth + 1);
        m_declarations.push_back(std::move(callback));
        return typeOfKind("named", Json::string(name));
    }

    Json elementOf(CXType element, const std::string& hint, int depth) {
        const CXTypeKind kind = clang_getCanonicalType(element).kind;
        return kind == CXType_Char_S || kind == CXType_Char_U ? Json::string("CChar")
                                                              : typeOf(element, hint, depth + 1);
    }

    Json pointerTo(CXType pointee, const std::string& hint, int depth) {
        if (isFunction(pointee)) {
            const CXCursor alias = clang_getTypeDeclaration(withoutSugar(pointee));
            return alias.kind == CXCursor_TypedefDecl
                       ? callbackOf(clang_getTypedefDeclUnderlyingType(alias), alias, nameOf(alias) + "_ptr", depth)
                       : callbackOf(pointee, clang_getNullCursor(), hint, depth);
        }
        Json pointer = typeOfKind("pointer", elementOf(pointee, hint, depth));
        if (clang_isConstQualifiedType(clang_getCanonicalType(pointee)) != 0)
            pointer.add("const", Json::boolean(true));
        return pointer;
    }

    Json typeOfTypedef(CXType type, int depth, bool isParameter) {
        const CXCursor alias = clang_getTypeDeclaration(type);
        const std::string name = nameOf(alias);
        const CXType target = clang_getTypedefDeclUnderlyingType(alias);
        if (name.ends_with("va_list") || isGuessed(type))
            return unsupported(type);
        if (isFunctionPointer(type) && withoutSugar(target).kind == CXType_Pointer)
            return callbackOf(clang_getPointeeType(withoutSugar(target)), alias, name, depth);
        return typeOf(target, name, depth, isParameter);
    }

    /// `hint` names what has no name in C. A parameter's array or function is a pointer.
    Json typeOf(CXType written, const std::string& hint, int depth = 0, bool isParameter = false) {
        const CXType type = withoutSugar(written);
        if (const std::string number = numberName(type); !number.empty())
            return Json::string(number);
        if (depth > deepestType)
            return unsupported(written);
        if (isParameter && isFunction(type))
            return pointerTo(type, hint, depth);
        switch (type.kind) {
        case CXType_Void:
            return Json::string("Void");
        case CXType_Typedef:
            return typeOfTypedef(type, depth, isParameter);
        case CXType_Enum:
            if (const CXCursor tag = clang_getTypeDeclaration(type); m_swift.cName(tag).empty()) {
                readUnnamedEnum(tag);
                return typeOf(clang_getEnumDeclIntegerType(tag), hint);
            }
            [[fallthrough]];
        case CXType_Record:
            return typeOfKind("named", Json::string(nameOfTag(clang_getTypeDeclaration(type), hint)));
        case CXType_Pointer:
            return pointerTo(clang_getPointeeType(type), hint, depth);
        case CXType_ConstantArray:
        case CXType_IncompleteArray:
        case CXType_VariableArray:
            return isParameter ? pointerTo(clang_getArrayElementType(type), hint, depth) : arrayType(type, hint, depth);
        default:
            return unsupported(written);
        }
    }

    Json arrayType(CXType type, const std::string& hint, int depth) {
        Json array = typeOfKind("array", elementOf(clang_getArrayElementType(type), hint, depth));
        array.add("count", Json::number(static_cast<std::uint64_t>(std::max(0LL, clang_getArraySize(type)))));
        return array;
    }

    const Unit& m_unit;
    const SwiftTypes& m_swift;
    std::vector<Json> m_declarations;
    std::map<const void*, std::string> m_names; ///< of the tags and callbacks that have been met
    std::set<std::string> m_types;
    std::set<std::string> m_values;
    std::deque<CXCursor> m_waiting;
};

} // namespace

std::vector<Json> cDeclarations(const Unit& unit, const SwiftTypes& swift, const Words& types, bool onlyTypes) {
    return Reader(unit, swift).read(types, onlyTypes);
}

} // namespace martlet::c
