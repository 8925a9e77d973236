#pragma once

#include "demangle/node.h"

#include <algorithm>
#include <string>
#include <utility>

namespace martlet::mangling {

/// Writes nodes in the words of `swift-demangle --compact`.
class Printer {
public:
    void print(const Node& node);
    /// A declaration's type with its labels.
    void printTypeOf(const Node& decl);

    // std::string's own append is not inlined, and most pieces are a few bytes long.
    void write(std::string_view text) {
        if (text.size() > buffer.size() - length) [[unlikely]]
            reserve(2 * (length + text.size()));
        text.copy(buffer.data() + length, text.size());
        length += text.size();
    }
    void reserve(std::size_t size) { buffer.resize(std::max(size, buffer.size())); }

    /// What has been written since the last call. It is valid until the next write.
    std::string_view flush() { return {buffer.data(), std::exchange(length, 0)}; }
    std::string release() && {
        buffer.resize(length);
        return std::move(buffer);
    }

private:
    // printer.cpp
    void printPattern(const Node& node);
    void printJoined(Nodes nodes, std::string_view separator);
    void printNumber(std::int64_t number);
    const Node* printQualifier(const Node& context);
    const Node* printPath(const Node& decl);
    void printLocation(const Node* context);
    void printDecl(const Node& decl, std::string_view accessor);

    // print_types.cpp
    void printAsOperand(const Node& type);
    void printBound(const Node& type);
    void printExistential(const Node& type);
    void printFunctionType(const Node& type, Nodes labels);
    void printGenericType(const Node& type, Nodes labels, const Node* arguments);
    void printParameterName(std::int64_t depth, std::int64_t index);
    void printSignature(const Node& signature);

    std::string buffer;
    std::size_t length = 0;
    int quotingLevel = 0;
};

} // namespace martlet::mangling
