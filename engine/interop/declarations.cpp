#include "interop/declarations.h"

#include "model/diagnostic.h"
#include "model/text.h"
#include "support/qt_text.h"
#include "support/words.h"
#include "json/message.h"

#include <QRegularExpression>

#include <map>

namespace martlet {
namespace {

using Kind = Provided::Kind;

constexpr std::string_view marker = "_provided";
constexpr std::uint64_t largestStruct = INT32_MAX;

/// Whatever goes into generated code as it is must have its form.
const std::string& checked(const Json& object, std::string_view key, const QRegularExpression& form) {
    const std::string& text = textIn(object, key);
    if (!form.match(toQt(text)).hasMatch())
        throw Failure({}, cat(quoteJson(text), " cannot be the ", quoteJson(key), " of a declaration"));
    return text;
}

QRegularExpression whole(QString pattern) {
    return QRegularExpression(
        QRegularExpression::anchoredPattern(pattern.replace("NAME", R"([A-Za-z_$[:^ascii:]][\w$[:^ascii:]]*)")));
}

struct Forms {
    QRegularExpression name = whole("NAME");
    QRegularExpression optionalName = whole("(NAME)?");
    QRegularExpression path = whole(R"((NAME(\.NAME)*)?)");
    QRegularExpression category = whole(R"(NAME\((NAME)?\))");
    QRegularExpression spelling = whole("((struct |union )?NAME)?");
    QRegularExpression number = whole(R"(-?(\d+(\.\d+)?(e[-+]?\d+)?|inf|nan))");
    QRegularExpression line = whole(R"([^\r\n]+)");
};

const Forms& forms() {
    static const Forms all;
    return all;
}

CType typeOf(const Json* json) {
    static const Words numbers =
        splitAt("Bool CChar Int8 UInt8 Int16 UInt16 Int32 UInt32 Int64 UInt64 Int UInt Float Double", " ");
    if (json == nullptr || (json->kind == Json::Kind::String && json->text == "Void"))
        return {};
    if (json->kind == Json::Kind::String && holds(numbers, json->text))
        return {CType::Kind::Number, json->text};
    if (json->find("named") != nullptr)
        return {CType::Kind::Named, textIn(*json, "named")};
    if (json->find("unsupported") != nullptr)
        return {CType::Kind::Unsupported, textIn(*json, "unsupported")};
    if (const Json* pointee = json->find("pointer"))
        return {CType::Kind::Pointer, {}, {typeOf(pointee)}, 0, flagIn(*json, "const")};
    if (const Json* element = json->find("array"))
        return {CType::Kind::Array, {}, {typeOf(element)}, numberIn(*json, "count")};
    throw Failure({}, cat(jsonLine(*json), " is no type"));
}

Kind kindOf(const Json& json) {
    static const std::map<std::string_view, Kind> kinds{
        {"function", Kind::Function}, {"variable", Kind::Variable},     {"constant", Kind::Constant},
        {"struct", Kind::Struct},     {"opaque", Kind::Opaque},         {"field", Kind::Field},
        {"enum", Kind::Enum},         {"enumerator", Kind::Enumerator}, {"callback", Kind::Callback},
        {"typedef", Kind::Typedef},   {"category", Kind::Category},     {"imported", Kind::Imported}};
    const auto found = kinds.find(textIn(json, "kind"));
    if (found == kinds.end())
        throw Failure({}, cat(quoteJson(textIn(json, "kind")), " is no kind of declaration"));
    return found->second;
}

/// The kind that the members of a declaration have, if it has any.
std::optional<Kind> memberKindOf(Kind kind) {
    if (kind == Kind::Struct || kind == Kind::Enum)
        return kind == Kind::Struct ? Kind::Field : Kind::Enumerator;
    return kind == Kind::Category || kind == Kind::Imported ? std::optional(Kind::Imported) : std::nullopt;
}

Provided providedOf(const Json& json) {
    const Kind kind = kindOf(json);
    Provided provided{kind,
                      kind == Kind::Imported
                          ? textIn(json, "name")
                          : checked(json, "name", kind == Kind::Category ? forms().category : forms().name),
                      textIn(json, "source"),
                      textIn(json, "comment"),
                      textIn(json, "obstacle"),
                      typeOf(json.find("type"))};
    provided.isReadOnly = flagIn(json, "const");
    for (const Json& parameter : objectsIn(json, "parameters"))
        provided.parameters.push_back(
            {checked(parameter, "name", forms().optionalName), typeOf(parameter.find("type"))});
    if (kind == Kind::Constant || kind == Kind::Enumerator)
        provided.value = provided.type.kind == CType::Kind::Array && kind == Kind::Constant
                             ? textIn(json, "value")
                             : checked(json, "value", forms().number);
    provided.spelling = checked(json, "spelling", forms().spelling);
    provided.size = numberIn(json, "size");
    provided.alignment = std::max<std::uint64_t>(1, numberIn(json, "alignment"));
    provided.bitOffset = numberIn(json, "bitOffset");
    provided.bitWidth = numberIn(json, "bitWidth");
    provided.isFlags = flagIn(json, "flags");
    if (provided.size > largestStruct)
        provided.obstacle = "it is larger than a .NET struct can be";
    if (kind == Kind::Imported || kind == Kind::Category)
        provided.source += cat(provided.source.empty() ? "" : "\n\n// In Swift:\n", textIn(json, "swift"));
    else if (provided.source.empty())
        provided.source = provided.name;
    return provided;
}

class TextWriter {
public:
    TextWriter(std::span<const Json> declarations, const std::string& module) : m_module(module) {
        for (const Json& json : declarations) {
            const Kind kind = kindOf(json);
            if (kind == Kind::Field || kind == Kind::Enumerator)
                throw Failure({}, cat("the ", textIn(json, "kind"), " ", textIn(json, "name"), " is in no type"));
            const bool isType =
                kind == Kind::Struct || kind == Kind::Opaque || kind == Kind::Enum || kind == Kind::Callback;
            if (isType && !m_paths.try_emplace(textIn(json, "name"), pathOf(json)).second)
                throw Failure({}, cat("two types are called ", textIn(json, "name")));
        }
        for (const Json& json : declarations) {
            const std::string path = pathOf(json);
            const bool isNested = textIn(json, "swiftName").find('.') != std::string::npos;
            text.swift += isNested ? cat("extension ", path.substr(0, path.rfind('.')), " {\n") : "";
            write(json, path.substr(path.rfind('.') + 1));
            text.swift += isNested ? "}\n" : "";
        }
    }

    ProvidedText text{"\n"};

private:
    std::string pathOf(const Json& json) const {
        const std::string& stated = checked(json, "swiftName", forms().path);
        std::string path = escapeSwiftName(m_module);
        for (const std::string& component : splitAt(stated.empty() ? textIn(json, "name") : stated, "."))
            path += '.' + escapeSwiftName(component);
        return path;
    }

    /// Only the explorer's links and `diff` go by it; C declarations are lowered from their CTypes.
    std::string spelled(const CType& type) const {
        switch (type.kind) {
        case CType::Kind::Void:
            return "()";
        case CType::Kind::Number:
            return type.name == "CChar" ? "Swift.Int8" : "Swift." + type.name;
        case CType::Kind::Named:
            if (!m_paths.contains(type.name))
                throw Failure({}, cat("the type ", quoteJson(type.name), " is not declared"));
            return m_paths.at(type.name);
        case CType::Kind::Pointer:
            return cat(type.isConst ? "Swift.UnsafePointer<" : "Swift.UnsafeMutablePointer<", spelled(type.children[0]),
                       ">");
        case CType::Kind::Array:
            return cat("[", spelled(type.children[0]), "]");
        case CType::Kind::Unsupported:
            break;
        }
        return "Swift.Never";
    }

    std::string headOf(const Json& json, const Provided& provided, const std::string& name) const {
        Words parameters;
        for (const CParameter& parameter : provided.parameters)
            parameters.push_back(cat("_", parameter.name.empty() ? "" : " ", escapeSwiftName(parameter.name), ": ",
                                     spelled(parameter.type)));
        const std::string type = spelled(provided.type);
        switch (provided.kind) {
        case Kind::Function:
            return cat("public func ", name, "(", join(parameters), ") -> ", type);
        case Kind::Variable:
        case Kind::Constant:
        case Kind::Field:
            return cat("public var ", name, ": ", type,
                       provided.kind == Kind::Constant || provided.isReadOnly ? " { get }" : " { get set }");
        case Kind::Struct:
        case Kind::Opaque:
        case Kind::Callback:
            return "public struct " + name;
        case Kind::Enum:
            return "public enum " + name;
        case Kind::Enumerator:
            return "case " + name;
        default:
            return checked(json, "swift", forms().line);
        }
    }

    void write(const Json& json, const std::string& name) {
        const auto provided = std::make_shared<Provided>(providedOf(json));
        const Kind kind = provided->kind;
        text.swift +=
            cat("@", marker, "(", std::to_string(text.declarations.size()), ") ", headOf(json, *provided, name));
        text.declarations.push_back(provided);
        const bool hasBody = json.find("members") != nullptr || kind == Kind::Struct || kind == Kind::Opaque ||
                             kind == Kind::Enum || kind == Kind::Callback || kind == Kind::Category;
        text.swift += hasBody ? " {\n" : "\n";
        for (const Json& member : objectsIn(json, "members")) {
            if (kindOf(member) != memberKindOf(kind))
                throw Failure(
                    {}, cat(provided->name, " cannot hold the ", textIn(member, "kind"), " ", textIn(member, "name")));
            write(member, escapeSwiftName(textIn(member, "name")));
        }
        text.swift += hasBody ? "}\n" : "";
    }

    const std::string& m_module;
    std::map<std::string, std::string> m_paths; ///< by C name
};

void link(CType& type, const std::map<std::string_view, DeclId>& types) {
    if (const auto found = types.find(type.name); type.kind == CType::Kind::Named && found != types.end())
        type.decl = found->second;
    for (CType& child : type.children)
        link(child, types);
}

/// A category with a name is listed, under the type that it extends.
void listCategory(Graph& graph, DeclId id) {
    Decl& decl = graph.decls[id.index];
    const std::string& name = decl.provided->name;
    const std::string& module = graph[decl.module].name;
    const std::string wanted =
        cat(decl.path.starts_with(module + '.') ? "" : module + '.', decl.path, ".", name.substr(name.find('(')));
    if (decl.isVisible && !name.ends_with("()") && graph.byId.try_emplace(wanted, id).second) {
        decl.id = wanted;
        decl.isApi = true;
    }
}

} // namespace

ProvidedText readDeclarations(std::span<const Json> declarations, const std::string& module) {
    return TextWriter(declarations, module).text;
}

void graft(Graph& graph, DeclId module, const ProvidedText& text, bool canImport) {
    std::map<std::string_view, DeclId> types;
    for (DeclId id = module; id.index < graph.decls.size() && graph[id].module == module; ++id.index) {
        Decl& decl = graph.decls[id.index];
        const Attribute* mark = decl.attribute(marker);
        const std::size_t index = mark == nullptr ? SIZE_MAX : std::strtoul(mark->arguments.c_str(), nullptr, 10);
        if (index >= text.declarations.size())
            continue;
        Provided& provided = *text.declarations[index];
        std::erase_if(decl.attributes, [](const Attribute& attribute) { return attribute.name == marker; });
        decl.provided = text.declarations[index];
        decl.text = provided.source;
        if (provided.kind == Kind::Category && decl.kind == DeclKind::Extension)
            listCategory(graph, id);
        if ((provided.kind == Kind::Imported || provided.kind == Kind::Category) && !canImport)
            provided.obstacle = "Objective-C is bound only as part of a module that is built for an Apple target";
        else if (isNominal(decl.kind) && asC(decl) != nullptr)
            types.emplace(provided.name, id);
    }
    for (const std::shared_ptr<Provided>& provided : text.declarations) {
        link(provided->type, types);
        for (CParameter& parameter : provided->parameters)
            link(parameter.type, types);
    }
}

} // namespace martlet
