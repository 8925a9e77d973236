#pragma once

#include <span>
#include <string>
#include <string_view>

namespace martlet {

/// A type of the standard library or Foundation that has a .NET equivalent. In the patterns, `$0` and `$1` stand for
/// the type arguments. The conversion itself is the member of the runtime's `SwiftTypes` that `converter` names.
struct StandardType {
    std::string_view swift;
    std::string_view csharp;
    std::string_view converter;
    bool isValueType = false;
    std::size_t size = 0;       ///< of a number or a Boolean, which crosses by value
    std::string_view parameter; ///< the wider form that parameters take
    std::string_view property;  ///< the read-only form that properties have
};

std::span<const StandardType> standardTypes();
/// Linux has in FoundationEssentials what Apple has in Foundation; either name is found.
const StandardType* findStandardType(std::string_view swiftName);

} // namespace martlet
