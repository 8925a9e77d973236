#pragma once

#include "support/words.h"

namespace martlet {

/// 32 hexadecimal digits.
std::string hashOf(std::string_view bytes);
/// Of a file's bytes, or of the names and bytes of a folder's files. Empty if there is neither.
std::string hashOfContents(const std::string& path);

/// Names a result by everything that it was made from.
class Key {
public:
    explicit Key(std::string kind) : m_kind(std::move(kind)) {}

    Key& add(std::string_view part);
    Key& add(const Words& parts);
    /// The kind and the hash: "unit-3fa4...".
    std::string name() const;

private:
    std::string m_kind;
    std::string m_parts;
};

} // namespace martlet
