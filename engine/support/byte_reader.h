#pragma once

#include "model/diagnostic.h"

#include <string_view>

namespace martlet {

/// Reads little-endian values from a file's bytes. Going past the end throws a Failure that names the file.
class ByteReader {
public:
    /// Both must outlive the reader.
    ByteReader(std::string_view bytes, const Failure& damage) : m_rest(bytes), m_damage(&damage) {}

    std::string_view rest() const { return m_rest; }
    [[noreturn]] void fail() const { throw Failure(*m_damage); }

    std::string_view take(std::uint64_t count) {
        if (count > m_rest.size())
            fail();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    std::uint64_t number(std::size_t width) {
        std::uint64_t value = 0;
        const std::string_view bytes = take(width);
        for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte)
            value = (value << 8U) | static_cast<unsigned char>(*byte);
        return value;
    }

    /// Up to the next NUL, which is taken too.
    std::string_view text() {
        const std::string_view taken = take(m_rest.find('\0'));
        take(1);
        return taken;
    }

    /// A reader of the next `count` bytes, which this one passes over.
    ByteReader part(std::uint64_t count) { return {take(count), *m_damage}; }

    /// A reader that starts `offset` bytes on.
    ByteReader after(std::uint64_t offset) const {
        ByteReader moved = *this;
        moved.take(offset);
        return moved;
    }

private:
    std::string_view m_rest;
    const Failure* m_damage;
};

} // namespace martlet
