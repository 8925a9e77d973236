#include "lower/c/lower_c.h"

#include "convert/identifiers.h"
#include "model/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace martlet {
namespace {

using Kind = Provided::Kind;

/// .NET cannot load a larger inline array.
constexpr std::uint64_t largestArray = 1 << 20;
constexpr std::size_t deepestStruct = 100;

struct Number {
    std::string_view csharp;
    std::string_view c;
    std::uint64_t size;
};

const Number& numberCalled(const std::string& name) {
    static const std::map<std::string_view, Number> numbers{
        {"Bool", {"bool", "_Bool", 1}},        {"CChar", {"byte", "unsigned char", 1}},
        {"Int8", {"sbyte", "signed char", 1}}, {"UInt8", {"byte", "unsigned char", 1}},
        {"Int16", {"short", "short", 2}},      {"UInt16", {"ushort", "unsigned short", 2}},
        {"Int32", {"int", "int", 4}},          {"UInt32", {"uint", "unsigned", 4}},
        {"Int64", {"long", "long long", 8}},   {"UInt64", {"ulong", "unsigned long long", 8}},
        {"Int", {"nint", "long", 8}},          {"UInt", {"nuint", "unsigned long", 8}},
        {"Float", {"float", "float", 4}},      {"Double", {"double", "double", 8}}};
    return numbers.at(name);
}

bool isText(const CType& type) {
    return type.kind == CType::Kind::Pointer && type.isConst && type.children[0].name == "CChar" &&
           type.children[0].kind == CType::Kind::Number;
}

/// Where a function may put the length of its result.
bool isLengthOutput(const CParameter& parameter) {
    const CType& type = parameter.type;
    return type.kind == CType::Kind::Pointer && !type.isConst && type.children[0].kind == CType::Kind::Number &&
           type.children[0].name.find("Int") != std::string::npos && numberCalled(type.children[0].name).size >= 4;
}

class CLowering {
public:
    CLowering(Catalog& catalog, DeclId api)
        : m_catalog(catalog), m_graph(catalog.graph), m_plan{api, asC(m_graph[api])} {}

    CPlan run() {
        const Provided& c = *m_plan.c;
        if (!c.obstacle.empty())
            throw Obstacle{c.obstacle};
        if (c.kind == Kind::Field || c.kind == Kind::Enumerator)
            m_plan.needs.push_back(m_graph[m_plan.api].parent);
        switch (c.kind) {
        case Kind::Function:
        case Kind::Callback:
            lowerSignature(c);
            break;
        case Kind::Variable:
            lowerVariable(c.type);
            break;
        case Kind::Constant:
            lowerConstant(c.type);
            break;
        case Kind::Field:
            lowerField(c);
            break;
        case Kind::Enum:
            m_plan.value.csharp = enumBase(c.type);
            break;
        case Kind::Category:
            if (const DeclId extended = m_graph[m_plan.api].type.decl)
                m_plan.needs.push_back(extended);
            break;
        default:
            break;
        }
        return std::move(m_plan);
    }

private:
    const Provided& named(const CType& type) const {
        if (!type.decl)
            throw Obstacle{cat("the type ", type.name, " could not be read")};
        return *asC(m_graph[type.decl]);
    }

    static std::string enumBase(const CType& integer) {
        if (integer.kind != CType::Kind::Number)
            throw Obstacle{cat("no C# enum can be based on ", integer.name)};
        const std::string_view csharp = numberCalled(integer.name).csharp;
        return std::string(csharp == "nint"    ? "long"
                           : csharp == "nuint" ? "ulong"
                           : csharp == "bool"  ? "byte"
                                               : csharp);
    }

    /// What C# cannot describe is pointed to as bytes.
    std::string pointeeOf(const CType& type) {
        if (type.kind == CType::Kind::Array)
            return pointeeOf(type.children[0]);
        if (type.kind == CType::Kind::Void || type.kind == CType::Kind::Unsupported)
            return "byte";
        if (type.kind != CType::Kind::Named)
            return stored(type).csharp;
        named(type);
        m_plan.needs.push_back(type.decl);
        return m_catalog.csharpType(type.decl, {});
    }

    /// As it lies in memory.
    CSlot stored(const CType& type) {
        if (type.kind == CType::Kind::Number) {
            const Number& number = numberCalled(type.name);
            return {CPassing::Value, "", std::string(number.csharp), std::string(number.csharp), std::string(number.c)};
        }
        if (type.kind == CType::Kind::Pointer)
            return {CPassing::Address, "", cat("global::Martlet.SwiftPointer<", pointeeOf(type.children[0]), ">"),
                    "nint", "void *"};
        if (type.kind != CType::Kind::Named)
            throw Obstacle{cat("C# has nothing like the C type ",
                               type.kind == CType::Kind::Unsupported ? type.name : "that it has")};
        const Provided& declared = named(type);
        const std::string csharp = pointeeOf(type);
        if (declared.kind == Kind::Opaque)
            throw Obstacle{cat("the layout of ", type.name, " is not known")};
        if (declared.kind == Kind::Enum)
            return {CPassing::Value, "", csharp, csharp, stored(declared.type).c};
        if (declared.kind == Kind::Callback)
            return {CPassing::Address, "", csharp, "nint", "void *"};
        if (declared.size == 0)
            throw Obstacle{cat("the struct ", type.name, " is empty, and no C# struct is")};
        return {CPassing::Copied, "", csharp, "void*", declared.spelling};
    }

    /// .NET itself passes a callback's struct, going by its fields, so C# must have each of them just as C does.
    void requireRegular(const CType& type, std::uint64_t offset, std::size_t depth) {
        if (type.kind == CType::Kind::Array)
            return requireRegular(type.children[0], offset, depth);
        const bool isStruct = stored(type).passing == CPassing::Copied;
        const std::uint64_t alignment = isStruct ? named(type).alignment : sizeOf(type);
        if (offset % alignment != 0 || alignment > sizeof(void*) || depth > deepestStruct)
            throw Obstacle{"it passes a struct by value that is packed or over-aligned"};
        for (const DeclId field : isStruct ? m_graph[type.decl].children : std::vector<DeclId>()) {
            const Provided* c = asC(m_graph[field]);
            if (c == nullptr || c->bitWidth != 0)
                throw Obstacle{"it passes a struct with bit fields by value"};
            m_plan.needs.push_back(field);
            requireRegular(c->type, offset + c->bitOffset / 8, depth + 1);
        }
    }

    std::uint64_t sizeOf(const CType& type) const {
        if (type.kind == CType::Kind::Number)
            return numberCalled(type.name).size;
        if (type.kind != CType::Kind::Named || named(type).kind == Kind::Callback)
            return sizeof(void*);
        return named(type).kind == Kind::Enum ? sizeOf(named(type).type) : named(type).size;
    }

    CSlot passed(const CType& type, bool isCallback) {
        if (type.kind == CType::Kind::Void)
            return {CPassing::None, "", "void", "void", "void"};
        CSlot slot = stored(type);
        if (slot.passing == CPassing::Copied && isCallback)
            requireRegular(type, 0, 0);
        else if (slot.passing == CPassing::Copied && slot.c.empty())
            throw Obstacle{cat("C has no name for the struct ", type.name)};
        return slot;
    }

    void lowerSignature(const Provided& c) {
        const bool isCallback = c.kind == Kind::Callback;
        m_plan.value = passed(c.type, isCallback);
        if (!isCallback && isText(c.type) && std::ranges::none_of(c.parameters, isLengthOutput))
            m_plan.value = {CPassing::Text, "", "string?", "nint", "void *"};
        std::set<std::string> taken;
        for (const auto& [name, type] : c.parameters) {
            if (type.kind == CType::Kind::Void)
                throw Obstacle{"a parameter is void"};
            CSlot slot = passed(type, isCallback);
            if (!isCallback && type.kind == CType::Kind::Pointer) {
                const std::string form =
                    cat(type.isConst ? "CConstPointer<" : "CPointer<", pointeeOf(type.children[0]), ">");
                slot = {CPassing::Pinned, "", "global::Martlet." + (isText(type) ? "CString" : form), "void*",
                        "void *"};
            }
            // The generated code's own names start with underscores, as those in system headers do.
            slot.name = csharpLetters(name.substr(std::min(name.size(), name.find_first_not_of('_'))));
            if (name.find_first_not_of('_') == std::string::npos ||
                std::isdigit(static_cast<unsigned char>(slot.name[0])) != 0)
                slot.name = "argument" + std::to_string(m_plan.parameters.size());
            while (!taken.insert(slot.name).second)
                slot.name += '_';
            slot.name = escapeCSharpName(slot.name);
            m_plan.parameters.push_back(std::move(slot));
        }
    }

    void lowerVariable(const CType& type) {
        const bool isArray = type.kind == CType::Kind::Array;
        m_plan.value = stored(isArray ? CType{CType::Kind::Pointer, "", type.children} : type);
        if (isArray)
            m_plan.dimensions = {type.count};
        if (m_plan.c->isReadOnly && (isText(type) || (isArray && type.count == 0 && type.children[0].name == "CChar")))
            m_plan.value = {CPassing::Text, "", "string?"};
    }

    void lowerConstant(const CType& type) {
        m_plan.value = type.kind == CType::Kind::Array ? CSlot{CPassing::Text, "", "string"} : stored(type);
        if (m_plan.value.passing != CPassing::Text && m_plan.value.passing != CPassing::Value)
            throw Obstacle{"a constant must be a number or a string"};
        // A constant of a native integer must fit 32 bits.
        constexpr std::size_t safeDigits = 9;
        if (type.kind == CType::Kind::Number && type.name != "Bool" && m_plan.c->value.size() > safeDigits)
            m_plan.value.csharp = enumBase(type);
    }

    void lowerField(const Provided& c) {
        const CType* element = &c.type;
        for (; element->kind == CType::Kind::Array; element = element->children.data())
            m_plan.dimensions.push_back(element->count);
        const std::size_t needs = m_plan.needs.size();
        m_plan.value = stored(*element);
        m_plan.isLink = element->kind == CType::Kind::Pointer && m_plan.needs.size() > needs;
        std::uint64_t size = sizeOf(*element);
        for (const std::uint64_t count : m_plan.dimensions) {
            if (count == 0)
                throw Obstacle{"an array of unknown length cannot be part of a C# struct"};
            if (count > largestArray || (size *= count) > largestArray)
                throw Obstacle{"an array of more than 1 MiB cannot be part of a C# struct"};
        }
        const Provided* owner = asC(m_graph[m_graph[m_plan.api].parent]);
        if (c.bitOffset + (c.bitWidth == 0 ? size * 8 : c.bitWidth) > owner->size * 8)
            throw Obstacle{"it lies outside its struct"};
        const CType& integer = element->kind == CType::Kind::Named ? named(*element).type : *element;
        m_plan.isSigned = integer.name.starts_with("Int");
    }

    Catalog& m_catalog;
    const Graph& m_graph;
    CPlan m_plan;
};

} // namespace

CPlan lowerC(Catalog& catalog, DeclId api) {
    return CLowering(catalog, api).run();
}

} // namespace martlet
