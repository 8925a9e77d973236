#pragma once

#include "lower/lowerer.h"
#include "lower/rewriter.h"

namespace martlet {

/// Decides what stands in C# for each generic parameter and associated type of one member, and where its converter
/// comes from. It fills in the member's type parameters and its plan's type locals as types are converted.
class Terms {
public:
    /// `voidParameter`, if any, is taken to be Void.
    Terms(Lowerer& lowerer, Scope& scope, Member& member, const std::string& voidParameter);
    Terms(const Terms&) = delete;
    Terms& operator=(const Terms&) = delete;
    ~Terms() { m_scope.term = nullptr; }

    Conversion convert(const Type& type);
    /// The type parameters that this declares are the extension block's.
    Conversion convertReceiver(const Type& type);
    Type normalize(const Type& type) const { return m_rewriter.normalize(type); }
    /// Whether an array stands for this type.
    bool isSequence(const Type& type) const;
    /// Whether an array or a string stands for a parameter that is used where Swift could not convert one back.
    bool hasIndirectStandIn() const { return m_hasIndirectStandIn; }

private:
    enum class Role : std::uint8_t {
        Enclosing,   ///< a type parameter of the enclosing C# type
        Declared,    ///< a type parameter of the member or its block
        Dynamic,     ///< an interface, with the type of the argument
        Proxy,       ///< an interface, with one Swift type for all that implement it
        DynamicSelf, ///< `TSelf`, with the type of the receiver
        Replaced,    ///< an array or a string
    };
    struct StandIn {
        Role role = Role::Declared;
        DeclId protocol;
        std::string value; ///< the C# argument whose type it is
        bool isOptional = false;
    };

    void chooseForSelf();
    void chooseForParameter(const Type& parameter);
    bool replaceByStandard(const Type& parameter, const std::vector<Type>& constraints);
    std::vector<Type> constraintsOf(const Type& parameter) const;
    bool mentionsAssociatedTypes(const Type& parameter, DeclId protocol) const;

    Conversion bind(const Type& term);
    Conversion bindParameter(const Type& parameter, const StandIn& standIn);
    Conversion bindInterface(const Type& parameter, const StandIn& standIn);
    Conversion bindMember(const Type& term);
    Conversion declare(std::string_view swiftName);
    Conversion addLocal(const Type& term, Conversion conversion, std::string converter, std::string box = {});
    std::string converterFromHandles(const Type& term, const std::string& csharp);

    Lowerer& m_lowerer;
    Scope& m_scope;
    Member& m_member;
    Plan& m_plan;
    Rewriter m_rewriter;
    std::unordered_map<std::string, StandIn> m_standIns;
    std::unordered_map<std::string, Conversion> m_bound;
    std::unordered_set<std::string> m_takenNames;
    bool m_isInReceiver = false;
    bool m_hasIndirectStandIn = false;
};

/// How often a generic parameter itself is used in a type, apart from as the base of an associated type.
std::size_t countUses(const Type& type, const std::string& parameter);
/// C# for the converter of a type argument that `handle`, an instance of `type`, carries.
std::string argumentOf(const Catalog& catalog, DeclId type, std::size_t index, const std::string& csharp,
                       const std::string& handle);
/// A type parameter that is in scope, whose converter is `converter`.
Conversion typeParameter(const std::string& name, std::string converter = {});

} // namespace martlet
