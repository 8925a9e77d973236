#pragma once

#include "demangle/node.h"

#include <algorithm>
#include <initializer_list>
#include <memory>

namespace martlet::mangling {

/// The symbol breaks the grammar or a limit.
struct Malformed {};

inline void require(bool condition) {
    if (!condition) [[unlikely]]
        throw Malformed();
}

/// Holds the nodes of one symbol. Its limits bound the stack, the time and the memory of all that walks them.
class Arena {
public:
    static constexpr std::size_t maxHeight = 512;
    static constexpr std::size_t maxWeight = 1 << 20;
    static constexpr std::size_t capacity = 1 << 21;

    void clear() { used = 0; }

    /// `children` must live in the arena already.
    Node* adopt(Kind kind, std::string_view text, Nodes children, std::int64_t number = 0) {
        std::size_t height = 0;
        std::size_t weight = text.size() + 1;
        for (const Node* child : children)
            if (child) {
                height = std::max<std::size_t>(height, child->height);
                weight += child->weight;
            }
        require(height < maxHeight && weight < maxWeight);
        return new (allocate<Node>(1)) Node{
            kind, static_cast<std::uint16_t>(height + 1), static_cast<std::uint32_t>(weight), number, text, children};
    }

    Node* make(Kind kind, std::string_view text, std::initializer_list<const Node*> children = {},
               std::int64_t number = 0) {
        return adopt(kind, text, copy(Nodes(children.begin(), children.size())), number);
    }

    Nodes copy(Nodes nodes) {
        const Node** stored = allocate<const Node*>(nodes.size());
        for (std::size_t i = 0; i < nodes.size(); ++i)
            stored[i] = nodes[i];
        return {stored, nodes.size()};
    }

    std::string_view copy(std::string_view text) {
        char* stored = allocate<char>(text.size());
        text.copy(stored, text.size());
        return {stored, text.size()};
    }

    const Node* withChild(const Node& node, std::size_t index, const Node* child) {
        const Node** children = allocate<const Node*>(node.children.size());
        std::copy(node.children.begin(), node.children.end(), children);
        children[index] = child;
        return adopt(node.kind, node.text, {children, node.children.size()}, node.number);
    }

private:
    template <typename Value>
    Value* allocate(std::size_t count) {
        const std::size_t size = (count * sizeof(Value) + alignof(Node) - 1) & ~(alignof(Node) - 1);
        require(size <= capacity - used);
        void* start = bytes.get() + used;
        used += size;
        return static_cast<Value*>(start);
    }

    // Left uninitialised, so that only the pages in use cost anything.
    std::unique_ptr<std::byte[]> bytes = std::make_unique_for_overwrite<std::byte[]>(capacity);
    std::size_t used = 0;
};

} // namespace martlet::mangling
