#pragma once

#include "model/sources.h"
#include "model/text.h"

#include <algorithm>
#include <utility>

namespace martlet {

/// Indented text that remembers which API caused each line.
class Writer {
public:
    enum class Braces : std::uint8_t { SameLine, OwnLine };

    explicit Writer(Braces braces) : m_braces(braces) {}

    template <typename... Parts>
    void line(const Parts&... parts) {
        if (std::exchange(m_wantsGap, false) && !m_isAtBlockStart)
            m_text += '\n';
        m_isAtBlockStart = false;
        m_text.append(m_depth * 4, ' ');
        (m_text.append(parts), ...);
        m_text += '\n';
    }
    /// Starts a block.
    template <typename... Parts>
    void open(const Parts&... parts) {
        if (m_braces == Braces::SameLine) {
            line(parts..., " {");
        } else {
            line(parts...);
            line("{");
        }
        indent();
    }
    /// Starts a block whose brace has been written.
    void indent() {
        ++m_depth;
        m_isAtBlockStart = true;
    }
    void close(std::string_view suffix = "") {
        --m_depth;
        m_wantsGap = false;
        line("}", suffix);
    }
    /// An empty line before the next one, unless that starts or ends a block.
    void gap() { m_wantsGap = true; }

    /// What is written while this lives is caused by the API.
    class Cause {
    public:
        Cause(Writer& writer, DeclId api) : m_writer(writer), m_origin{writer.nextLine(), 0, api} {}
        Cause(const Cause&) = delete;
        Cause& operator=(const Cause&) = delete;
        ~Cause() {
            m_origin.lastLine = m_writer.nextLine() - 1;
            if (m_origin.api && m_origin.lastLine >= m_origin.firstLine)
                m_writer.m_origins.push_back(m_origin);
        }

    private:
        Writer& m_writer;
        Origin m_origin;
    };

    bool isEmpty() const { return m_text.empty(); }
    std::size_t size() const { return m_text.size(); }
    /// The file, with `header` before all that was written.
    SourceFile finish(std::string path, std::string_view header = "") {
        const auto shift = static_cast<std::uint32_t>(std::ranges::count(header, '\n'));
        for (Origin& origin : m_origins) {
            origin.firstLine += shift;
            origin.lastLine += shift;
        }
        m_text.insert(0, header);
        return {std::move(path), std::move(m_text), std::move(m_origins)};
    }

private:
    /// Counted from the text, since a default value may span lines.
    std::uint32_t nextLine() {
        for (std::size_t end = m_text.find('\n', m_counted); end != std::string::npos; end = m_text.find('\n', end + 1))
            ++m_lines;
        m_counted = m_text.size();
        return m_lines + 1;
    }

    Braces m_braces;
    std::string m_text;
    std::vector<Origin> m_origins;
    std::size_t m_depth = 0;
    std::size_t m_counted = 0;
    std::uint32_t m_lines = 0;
    bool m_wantsGap = false;
    bool m_isAtBlockStart = true;
};

/// "<A, B>", or nothing for none.
inline std::string angled(const std::vector<std::string>& items) {
    return items.empty() ? "" : cat("<", join(items), ">");
}

} // namespace martlet
