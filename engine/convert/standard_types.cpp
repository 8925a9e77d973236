#include "convert/standard_types.h"

#include "model/text.h"

#include <array>
#include <unordered_map>

namespace martlet {
namespace {

constexpr StandardType number(std::string_view swift, std::string_view csharp, std::size_t size) {
    return {swift, csharp, swift.substr(swift.find('.') + 1), true, size};
}

constexpr StandardType list(std::string_view swift) {
    return {swift,
            "$0[]",
            swift.substr(swift.find('.') + 1),
            false,
            0,
            "global::System.Collections.Generic.IEnumerable<$0>",
            "global::System.Collections.Generic.IReadOnlyList<$0>"};
}

constexpr std::array types{
    number("Swift.Int", "nint", 8),
    number("Swift.Int8", "sbyte", 1),
    number("Swift.Int16", "short", 2),
    number("Swift.Int32", "int", 4),
    number("Swift.Int64", "long", 8),
    number("Swift.UInt", "nuint", 8),
    number("Swift.UInt8", "byte", 1),
    number("Swift.UInt16", "ushort", 2),
    number("Swift.UInt32", "uint", 4),
    number("Swift.UInt64", "ulong", 8),
    number("Swift.Float", "float", 4),
    number("Swift.Double", "double", 8),
    number("Swift.Bool", "bool", 1),
    StandardType{"Swift.Float16", "global::System.Half", "Float16", true},
    StandardType{"Swift.Int128", "global::System.Int128", "Int128", true},
    StandardType{"Swift.UInt128", "global::System.UInt128", "UInt128", true},
    StandardType{"Swift.String", "string", "String"},
    StandardType{"Swift.Substring", "string", "Substring"},
    StandardType{"Swift.StaticString", "string", "StaticString"},
    StandardType{"Swift.Character", "global::Martlet.SwiftCharacter", "Character", true},
    StandardType{"Swift.Unicode.Scalar", "global::System.Text.Rune", "UnicodeScalar", true},
    StandardType{"Swift.Duration", "global::System.TimeSpan", "Duration", true},
    StandardType{"Swift.Never", "global::Martlet.SwiftNever", "Never"},
    StandardType{"Swift.AnyHashable", "object", "AnyHashable"},
    list("Swift.Array"),
    list("Swift.ArraySlice"),
    list("Swift.ContiguousArray"),
    StandardType{"Swift.Set", "global::System.Collections.Generic.HashSet<$0>", "Set", false, 0,
                 "global::System.Collections.Generic.IEnumerable<$0>",
                 "global::System.Collections.Generic.IReadOnlySet<$0>"},
    StandardType{"Swift.Dictionary", "global::System.Collections.Generic.Dictionary<$0, $1>", "Dictionary", false, 0,
                 "global::System.Collections.Generic.IReadOnlyDictionary<$0, $1>",
                 "global::System.Collections.Generic.IReadOnlyDictionary<$0, $1>"},
    StandardType{"Swift.AnySequence", "global::System.Collections.Generic.IEnumerable<$0>", "AnySequence"},
    StandardType{"Swift.AnyIterator", "global::System.Collections.Generic.IEnumerable<$0>", "AnyIterator"},
    list("Swift.AnyCollection"),
    StandardType{"Swift.Range", "global::Martlet.SwiftRange<$0>", "Range", true},
    StandardType{"Swift.ClosedRange", "global::Martlet.SwiftClosedRange<$0>", "ClosedRange", true},
    StandardType{"Swift.Result", "global::Martlet.SwiftResult<$0, $1>", "Result"},
    StandardType{"_Concurrency.AsyncStream", "global::System.Collections.Generic.IAsyncEnumerable<$0>", "AsyncStream"},
    StandardType{"_Concurrency.AsyncThrowingStream", "global::System.Collections.Generic.IAsyncEnumerable<$0>",
                 "AsyncThrowingStream"},
    StandardType{"Foundation.Data", "byte[]", "Data"},
    StandardType{"Foundation.Date", "global::System.DateTimeOffset", "Date", true},
    StandardType{"Foundation.URL", "global::System.Uri", "URL"},
    StandardType{"Foundation.UUID", "global::System.Guid", "UUID", true},
    StandardType{"Foundation.Decimal", "decimal", "Decimal", true},
};

} // namespace

std::span<const StandardType> standardTypes() {
    return types;
}

const StandardType* findStandardType(std::string_view swiftName) {
    static const auto byName = [] {
        std::unordered_map<std::string_view, const StandardType*> table;
        for (const StandardType& type : types)
            table.emplace(type.swift, &type);
        return table;
    }();
    constexpr std::string_view essentials = "FoundationEssentials.";
    const auto found = swiftName.starts_with(essentials)
                           ? byName.find(cat("Foundation.", swiftName.substr(essentials.size())))
                           : byName.find(swiftName);
    return found == byName.end() ? nullptr : found->second;
}

} // namespace martlet
