// Objective-C declarations, each with the Swift declaration that the importer makes of it.

#include "declarations.h"
#include "model/text.h"
#include "model/type.h"
#include "swift_names.h"

namespace martlet::c {
namespace {

using Position = SwiftTypes::Position;

/// The name that a method's words are compared with.
std::string typeNameOf(CXType type) {
    const CXType canonical = clang_getCanonicalType(type);
    type = withoutSugar(type);
    if (canonical.kind == CXType_BlockPointer)
        return "Block";
    if (type.kind == CXType_ObjCId || type.kind == CXType_ObjCSel || type.kind == CXType_ObjCClass)
        return type.kind == CXType_ObjCId ? "Object" : type.kind == CXType_ObjCSel ? "Selector" : "Class";
    if (type.kind != CXType_ObjCObjectPointer)
        return std::string(wordAt(textOf(clang_getTypeSpelling(clang_getUnqualifiedType(type)))));
    const CXType object = clang_getPointeeType(canonical);
    const std::string name = nameOf(clang_getTypeDeclaration(object));
    if (name == "NSArray" && clang_Type_getNumObjCTypeArgs(object) == 1)
        return typeNameOf(clang_Type_getObjCTypeArg(object, 0)) + 's';
    return name.empty() && clang_Type_getNumObjCProtocolRefs(object) == 1
               ? nameOf(clang_Type_getObjCProtocolDecl(object, 0))
               : name;
}

bool isErrorPointer(CXType type) {
    type = clang_getCanonicalType(type);
    return type.kind == CXType_Pointer && typeNameOf(clang_getPointeeType(type)) == "NSError";
}

/// Whether a superclass of the same library declares it too.
bool overrides(const Unit& unit, CXCursor method) {
    CXCursor* all = nullptr;
    unsigned count = 0;
    clang_getOverriddenCursors(method, &all, &count);
    const bool found = std::any_of(all, all + count, [&](CXCursor other) {
        return clang_getCursorSemanticParent(other).kind == CXCursor_ObjCInterfaceDecl &&
               (unit.isOwn(other) || nameOf(other) == "init");
    });
    clang_disposeOverriddenCursors(all);
    return found;
}

std::string refined(CXCursor cursor, const std::string& name) {
    const bool isPrivate = annotationOf(cursor, "REFINED_FOR_SWIFT") || annotationOf(cursor, "SWIFT_PRIVATE");
    return isPrivate ? "__" + name : name;
}

Json imported(CXCursor cursor, const std::string& swift) {
    Json declaration = declarationOf(cursor, "imported", nameOf(cursor));
    declaration.addText("swift", availabilityOf(cursor) + swift);
    return declaration;
}

class Reader {
public:
    Reader(const Unit& unit, const SwiftTypes& swift) : m_unit(unit), m_swift(swift) {}

    std::vector<Json> read() {
        std::set<const void*> seen;
        for (const CXCursor cursor : m_unit.cursors()) {
            if (clang_isDeclaration(cursor.kind) == 0 || !m_unit.isOwn(cursor) ||
                !seen.insert(identityOf(cursor)).second)
                continue;
            if (cursor.kind == CXCursor_ObjCInterfaceDecl || cursor.kind == CXCursor_ObjCProtocolDecl ||
                cursor.kind == CXCursor_ObjCCategoryDecl)
                readContainer(cursor);
            else if (clang_isInvalidDeclaration(cursor) == 0 && hasObjectiveCType(cursor))
                readGlobal(cursor);
        }
        return std::move(m_declarations);
    }

private:
    /// What a member stands in.
    struct Owner {
        std::string name;
        bool isProtocol = false;
        bool isCategory = false;
        bool hasDesignated = false;
    };

    void readContainer(CXCursor cursor) {
        const std::vector<CXCursor> children = childrenOf(cursor);
        Owner owner{nameOf(cursor), cursor.kind == CXCursor_ObjCProtocolDecl, cursor.kind == CXCursor_ObjCCategoryDecl};
        Words inherited;
        Words generics;
        std::string extended;
        for (const CXCursor child : children) {
            const CXCursor named = clang_getCursorReferenced(child);
            if (child.kind == CXCursor_ObjCSuperClassRef || child.kind == CXCursor_ObjCProtocolRef) {
                if (identityOf(named) != identityOf(cursor))
                    appendNew(inherited, m_swift.path(named));
            } else if (child.kind == CXCursor_TemplateTypeParameter) {
                generics.push_back(nameOf(child) + ": Swift.AnyObject");
            } else if (child.kind == CXCursor_ObjCClassRef && owner.isCategory && extended.empty()) {
                extended = m_swift.path(named);
                owner.name = nameOf(named);
            }
            owner.hasDesignated = owner.hasDesignated || isDesignated(child);
        }
        if (owner.isCategory && extended.empty())
            return;

        const std::string path = m_swift.name(cursor);
        const std::size_t dot = owner.isCategory ? std::string::npos : path.rfind('.');
        const std::string name = escapeSwiftName(path.substr(dot + 1));
        std::string head = owner.isCategory   ? "extension " + extended
                           : owner.isProtocol ? cat("@objc(", owner.name, ") public protocol ", name)
                                              : cat("@objc(", owner.name, ") open class ", name,
                                                    generics.empty() ? "" : cat("<", join(generics), ">"));
        head += inherited.empty() ? "" : " : " + join(inherited);
        Json container = owner.isCategory ? declarationOf(cursor, "category", cat(owner.name, "(", nameOf(cursor), ")"))
                                          : declarationOf(cursor, "imported", owner.name);
        container.addText("swift", availabilityOf(cursor) + head);
        if (dot != std::string::npos)
            container.addText("swiftName", path);
        std::vector<Json> members = membersOf(children, owner);
        if (cursor.kind == CXCursor_ObjCInterfaceDecl && inheritsInit(cursor) && isNew(owner, false, "init"))
            members.push_back(inheritedInit());
        container.add("members", arrayOf(std::move(members)));
        m_declarations.push_back(std::move(container));
    }

    static bool isDesignated(CXCursor method) {
        return method.kind == CXCursor_ObjCInstanceMethodDecl && annotationOf(method, "DESIGNATED_INITIALIZER");
    }

    /// Whether plain `init` is left to make the class: nothing of the library's rules it out or names another way.
    bool inheritsInit(CXCursor type) const {
        CXCursor superclass = clang_getNullCursor();
        for (const CXCursor child : childrenOf(type)) {
            if (child.kind == CXCursor_ObjCSuperClassRef)
                superclass = clang_getCursorReferenced(child);
            const bool isInit = child.kind == CXCursor_ObjCInstanceMethodDecl && nameOf(child) == "init";
            if (isInit ? availabilityOf(child).find("unavailable") != std::string::npos : isDesignated(child))
                return false;
        }
        return clang_Cursor_isNull(superclass) == 0 && (!m_unit.isOwn(superclass) || inheritsInit(superclass));
    }

    static Json inheritedInit() {
        Json init = Json::object();
        init.addText("kind", "imported");
        init.addText("name", "init");
        init.addText("source", "- (instancetype)init");
        init.addText("swift", "@objc public init()");
        return init;
    }

    /// False for one that the same class has declared before, as a property declares its accessors.
    bool isNew(const Owner& owner, bool isStatic, const std::string& selector) {
        return m_members.insert(cat(owner.isProtocol ? "@" : "", owner.name, isStatic ? "+" : "-", selector)).second;
    }

    std::vector<Json> membersOf(const std::vector<CXCursor>& children, const Owner& owner) {
        std::vector<Json> members;
        for (const CXCursor child : children)
            if (child.kind == CXCursor_ObjCPropertyDecl)
                readProperty(child, owner, members);
        for (const CXCursor child : children)
            if ((child.kind == CXCursor_ObjCInstanceMethodDecl || child.kind == CXCursor_ObjCClassMethodDecl) &&
                isNew(owner, child.kind == CXCursor_ObjCClassMethodDecl, nameOf(child)))
                members.push_back(readMethod(child, owner));
        return members;
    }

    static std::string modifiersOf(CXCursor member, const Owner& owner, bool isStatic) {
        if (owner.isProtocol)
            return cat("@objc ", clang_Cursor_isObjCOptional(member) != 0 ? "optional " : "",
                       isStatic ? "static " : "");
        return isStatic ? "@objc open class " : "@objc open ";
    }

    void readProperty(CXCursor cursor, const Owner& owner, std::vector<Json>& members) {
        const unsigned attributes = clang_Cursor_getObjCPropertyAttributes(cursor, 0);
        const bool isStatic = (attributes & CXObjCPropertyAttr_class) != 0;
        const bool isReadOnly = (attributes & CXObjCPropertyAttr_readonly) != 0;
        m_properties[owner.name].push_back(nameOf(cursor));
        const std::string getter = textOf(clang_Cursor_getObjCPropertyGetterName(cursor));
        if (!isReadOnly)
            isNew(owner, isStatic, textOf(clang_Cursor_getObjCPropertySetterName(cursor)));
        if (!isNew(owner, isStatic, getter))
            return;
        const std::string type = m_swift.spell(clang_getCursorType(cursor));
        std::string name = statedSwiftName(cursor);
        if (name.empty())
            name = refined(
                cursor, importedPropertyName(type == "Swift.Bool" ? getter : nameOf(cursor),
                                             typeNameOf(clang_getCursorType(cursor)) == owner.name ? owner.name : ""));
        members.push_back(imported(cursor, cat(modifiersOf(cursor, owner, isStatic), "var ", escapeSwiftName(name),
                                               ": ", type, isReadOnly ? " { get }" : " { get set }")));
    }

    std::string parameterList(const std::vector<CXCursor>& parameters, Words labels) const {
        labels.resize(parameters.size());
        Words list;
        for (const CXCursor parameter : parameters) {
            const std::string& label = labels[list.size()];
            const std::string name = nameOf(parameter);
            std::string type = m_swift.spell(clang_getCursorType(parameter), Position::Parameter);
            if (type.starts_with("@escaping ") && annotationOf(parameter, "NOESCAPE"))
                type.erase(0, type.find(' ') + 1);
            list.push_back(cat(label.empty() ? "_" : escapeSwiftName(label),
                               name.empty() || name == label ? "" : " " + escapeSwiftName(name), ": ", type));
        }
        return cat("(", join(list), ")");
    }

    Json readMethod(CXCursor cursor, const Owner& owner) {
        std::vector<CXCursor> parameters = parametersOf(cursor);
        const bool isStatic = cursor.kind == CXCursor_ObjCClassMethodDecl;
        const CXType returned = clang_getCursorResultType(cursor);
        std::string result = m_swift.spell(returned);
        const std::string resultName = typeNameOf(returned);

        Selector selector{splitAt(nameOf(cursor), ":"), {}, owner.name, m_properties[owner.name]};
        selector.pieces.resize(std::max<std::size_t>(1, selector.pieces.size()));
        selector.isInstance = !isStatic;
        selector.returnsOwner =
            resultName == "instancetype" || resultName == owner.name || (!isStatic && resultName == "Object");
        selector.dropsError = !parameters.empty() && isErrorPointer(clang_getCursorType(parameters.back())) &&
                              (result == "Swift.Bool" || result.ends_with('?')) && !annotationOf(cursor, "NOTHROW");
        if (selector.dropsError) {
            parameters.pop_back();
            result = result == "Swift.Bool" ? "Swift.Void" : m_swift.spell(returned, Position::Bare);
        }
        for (const CXCursor parameter : parameters)
            selector.parameterTypes.push_back(typeNameOf(clang_getCursorType(parameter)));
        const std::string stated = statedSwiftName(cursor);
        const MethodName name = stated.empty() ? importedName(selector) : parsedName(stated);

        const std::string signature = parameterList(parameters, name.labels) + (selector.dropsError ? " throws" : "");
        const std::string_view overriding = !owner.isProtocol && overrides(m_unit, cursor) ? "override " : "";
        const bool isSubscript =
            !isStatic && (nameOf(cursor).ends_with("IndexedSubscript:") || nameOf(cursor).ends_with("KeyedSubscript:"));
        std::string swift;
        if (name.base == "init") {
            const bool isConvenience = isStatic || owner.isCategory || (owner.hasDesignated && !isDesignated(cursor));
            swift = cat("@objc ",
                        owner.isProtocol ? ""
                        : isConvenience  ? "public convenience "
                                         : "public ",
                        overriding, result.ends_with('?') ? "init?" : "init", signature);
        } else if (isSubscript && parameters.size() == 1) {
            swift = cat(modifiersOf(cursor, owner, false), "subscript", parameterList(parameters, {}), " -> ", result,
                        " { get }");
        } else {
            swift = cat(withReplaced(modifiersOf(cursor, owner, isStatic), "@objc ", cat("@objc ", overriding)),
                        "func ", escapeSwiftName(refined(cursor, name.base)), signature,
                        result == "Swift.Void" ? "" : " -> " + result);
        }
        Json method = imported(cursor, swift);
        if (clang_Cursor_isVariadic(cursor) != 0)
            method.addText("obstacle", "it takes a variable number of arguments");
        else if (isSubscript && parameters.size() != 1)
            method.addText("obstacle", "Swift imports it as the setter of a subscript, which is not supported");
        return method;
    }

    void readGlobal(CXCursor cursor) {
        const std::string stated = statedSwiftName(cursor);
        const CXType type = clang_getCursorType(cursor);
        // Swift makes these members of a type, under names that only the SDK's notes may settle.
        const bool isMember = stated.find_first_of(".:") < stated.find('(') ||
                              annotationOf(clang_getTypeDeclaration(withoutSugar(type)), "_ENUM");
        const MethodName name = parsedName(stated.empty() || isMember ? refined(cursor, nameOf(cursor)) : stated);
        const bool isConst = clang_isConstQualifiedType(clang_getCanonicalType(type)) != 0;
        Json global = imported(cursor, cursor.kind == CXCursor_VarDecl
                                           ? cat("public var ", escapeSwiftName(name.base), ": ",
                                                 m_swift.spell(type, isConst ? Position::Bare : Position::Value),
                                                 isConst ? " { get }" : " { get set }")
                                           : cat("public func ", escapeSwiftName(name.base),
                                                 parameterList(parametersOf(cursor), name.labels), " -> ",
                                                 m_swift.spell(clang_getCursorResultType(cursor))));
        if (isMember)
            global.addText("obstacle", "Swift imports it as a member of a type, which is not supported");
        else if (clang_Cursor_isVariadic(cursor) != 0)
            global.addText("obstacle", "it takes a variable number of arguments");
        m_declarations.push_back(std::move(global));
    }

    const Unit& m_unit;
    const SwiftTypes& m_swift;
    std::vector<Json> m_declarations;
    std::set<std::string> m_members;
    std::map<std::string, Words> m_properties; ///< by class
};

} // namespace

bool hasObjectiveCType(CXCursor cursor) {
    if (cursor.kind != CXCursor_FunctionDecl)
        return cursor.kind == CXCursor_VarDecl && isObjectiveC(clang_getCursorType(cursor));
    return isObjectiveC(clang_getCursorResultType(cursor)) ||
           std::ranges::any_of(parametersOf(cursor), isObjectiveC, clang_getCursorType);
}

std::vector<Json> objectiveCDeclarations(const Unit& unit, const SwiftTypes& swift) {
    return Reader(unit, swift).read();
}

} // namespace martlet::c
