#include "demangle/standard_types.h"

#include <array>

namespace martlet::mangling {
namespace {

struct Row {
    char code;
    Kind kind;
    std::string_view name;
};

constexpr Row generalRows[] = {
    {'A', Kind::Struct, "Swift.AutoreleasingUnsafeMutablePointer"},
    {'a', Kind::Struct, "Swift.Array"},
    {'B', Kind::Protocol, "Swift.BinaryFloatingPoint"},
    {'b', Kind::Struct, "Swift.Bool"},
    {'D', Kind::Struct, "Swift.Dictionary"},
    {'d', Kind::Struct, "Swift.Double"},
    {'E', Kind::Protocol, "Swift.Encodable"},
    {'e', Kind::Protocol, "Swift.Decodable"},
    {'F', Kind::Protocol, "Swift.FloatingPoint"},
    {'f', Kind::Struct, "Swift.Float"},
    {'G', Kind::Protocol, "Swift.RandomNumberGenerator"},
    {'H', Kind::Protocol, "Swift.Hashable"},
    {'h', Kind::Struct, "Swift.Set"},
    {'I', Kind::Struct, "Swift.DefaultIndices"},
    {'i', Kind::Struct, "Swift.Int"},
    {'J', Kind::Struct, "Swift.Character"},
    {'j', Kind::Protocol, "Swift.Numeric"},
    {'K', Kind::Protocol, "Swift.BidirectionalCollection"},
    {'k', Kind::Protocol, "Swift.RandomAccessCollection"},
    {'L', Kind::Protocol, "Swift.Comparable"},
    {'l', Kind::Protocol, "Swift.Collection"},
    {'M', Kind::Protocol, "Swift.MutableCollection"},
    {'m', Kind::Protocol, "Swift.RangeReplaceableCollection"},
    {'N', Kind::Struct, "Swift.ClosedRange"},
    {'n', Kind::Struct, "Swift.Range"},
    {'O', Kind::Struct, "Swift.ObjectIdentifier"},
    {'P', Kind::Struct, "Swift.UnsafePointer"},
    {'p', Kind::Struct, "Swift.UnsafeMutablePointer"},
    {'Q', Kind::Protocol, "Swift.Equatable"},
    {'q', Kind::Enum, "Swift.Optional"},
    {'R', Kind::Struct, "Swift.UnsafeBufferPointer"},
    {'r', Kind::Struct, "Swift.UnsafeMutableBufferPointer"},
    {'S', Kind::Struct, "Swift.String"},
    {'s', Kind::Struct, "Swift.Substring"},
    {'T', Kind::Protocol, "Swift.Sequence"},
    {'t', Kind::Protocol, "Swift.IteratorProtocol"},
    {'U', Kind::Protocol, "Swift.UnsignedInteger"},
    {'u', Kind::Struct, "Swift.UInt"},
    {'V', Kind::Struct, "Swift.UnsafeRawPointer"},
    {'v', Kind::Struct, "Swift.UnsafeMutableRawPointer"},
    {'W', Kind::Struct, "Swift.UnsafeRawBufferPointer"},
    {'w', Kind::Struct, "Swift.UnsafeMutableRawBufferPointer"},
    {'X', Kind::Protocol, "Swift.RangeExpression"},
    {'x', Kind::Protocol, "Swift.Strideable"},
    {'Y', Kind::Protocol, "Swift.RawRepresentable"},
    {'y', Kind::Protocol, "Swift.StringProtocol"},
    {'Z', Kind::Protocol, "Swift.SignedInteger"},
    {'z', Kind::Protocol, "Swift.BinaryInteger"},
};

constexpr Row concurrencyRows[] = {
    {'A', Kind::Protocol, "Swift.Actor"},
    {'C', Kind::Struct, "Swift.CheckedContinuation"},
    {'c', Kind::Struct, "Swift.UnsafeContinuation"},
    {'E', Kind::Struct, "Swift.CancellationError"},
    {'e', Kind::Struct, "Swift.UnownedSerialExecutor"},
    {'F', Kind::Protocol, "Swift.Executor"},
    {'f', Kind::Protocol, "Swift.SerialExecutor"},
    {'G', Kind::Struct, "Swift.TaskGroup"},
    {'g', Kind::Struct, "Swift.ThrowingTaskGroup"},
    {'h', Kind::Protocol, "Swift.TaskExecutor"},
    {'I', Kind::Protocol, "Swift.AsyncIteratorProtocol"},
    {'i', Kind::Protocol, "Swift.AsyncSequence"},
    {'J', Kind::Struct, "Swift.UnownedJob"},
    {'M', Kind::Class, "Swift.MainActor"},
    {'P', Kind::Struct, "Swift.TaskPriority"},
    {'S', Kind::Struct, "Swift.AsyncStream"},
    {'s', Kind::Struct, "Swift.AsyncThrowingStream"},
    {'T', Kind::Struct, "Swift.Task"},
    {'t', Kind::Struct, "Swift.UnsafeCurrentTask"},
};

/// The rows as nodes, by code. They point at each other, so a table stays where it was made.
class Table {
public:
    constexpr explicit Table(std::span<const Row> rows) {
        for (const Row& row : rows) {
            Entry& entry = entries[static_cast<std::size_t>(row.code - 'A')];
            entry.name = {.kind = Kind::Identifier, .text = row.name.substr(module.text.size() + 1)};
            entry.children = {&module, &entry.name};
            entry.type = {row.kind, 2, static_cast<std::uint32_t>(row.name.size()), 0, row.name, entry.children};
        }
    }

    const Node* find(char code) const {
        if (code < 'A' || code > 'z')
            return nullptr;
        const Node& type = entries[static_cast<std::size_t>(code - 'A')].type;
        return type.text.empty() ? nullptr : &type;
    }

private:
    struct Entry {
        Node name;
        std::array<const Node*, 2> children{};
        Node type;
    };
    Node module{.kind = Kind::Module, .text = "Swift"};
    std::array<Entry, 'z' - 'A' + 1> entries{};
};

constexpr Table generalTypes(generalRows);
constexpr Table concurrencyTypes(concurrencyRows);

} // namespace

const Node* standardType(char code, bool isConcurrency) {
    return (isConcurrency ? concurrencyTypes : generalTypes).find(code);
}

} // namespace martlet::mangling
