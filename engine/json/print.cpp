#include "json/json.h"

#include "model/text.h"

#include <algorithm>
#include <unordered_map>

namespace martlet {
namespace {

void appendQuoted(std::string& out, std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    out += '"';
    const auto isEscaped = [](char symbol) {
        return symbol == '"' || symbol == '\\' || static_cast<unsigned char>(symbol) < 0x20;
    };
    while (true) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if(text, isEscaped) - text.begin());
        out += text.substr(0, plain);
        if (plain == text.size())
            break;
        const char symbol = text[plain];
        if (symbol == '\n')
            out += "\\n";
        else if (symbol < 0x20)
            out += {'\\', 'u', '0', '0', digits[symbol / 16], digits[symbol % 16]};
        else
            out += {'\\', symbol};
        text.remove_prefix(plain + 1);
    }
    out += '"';
}

bool holdsRows(const Json& value) {
    return std::ranges::any_of(value.children, [&](const Json& child) {
        return (value.kind == Json::Kind::Array && child.kind == Json::Kind::Object) || holdsRows(child);
    });
}

void print(std::string& out, const Json& value, const JsonLayout& layout, bool isOutermost) {
    if (value.kind == Json::Kind::String)
        return appendQuoted(out, value.text);
    if (!value.isContainer()) {
        out += value.kind == Json::Kind::Null ? "null" : value.text;
        return;
    }
    const bool isObject = value.kind == Json::Kind::Object;
    const bool isTall = isOutermost || holdsRows(value);
    const JsonLayout inner = isTall ? JsonLayout{layout.indent + layout.step, layout.step, layout.newline} : layout;
    out += isObject ? '{' : '[';
    for (const Json& child : value.children) {
        const bool isFirst = &child == value.children.data();
        out += isFirst ? "" : ",";
        if (isTall)
            out.append(inner.newline).append(inner.indent);
        else if (isObject || !isFirst)
            out += ' ';
        if (isObject) {
            appendQuoted(out, child.key);
            out += ": ";
        }
        print(out, child, inner, false);
    }
    if (!value.children.empty())
        out += isTall ? layout.newline + layout.indent : std::string(isObject ? " " : "");
    out += isObject ? '}' : ']';
}

class Patcher {
public:
    Patcher(std::string_view source, std::string_view identityKey) : source(source), identityKey(identityKey) {
        if (source.find("\r\n") != std::string_view::npos)
            style.newline = "\r\n";
    }

    std::string document(const Json& existing, const Json& wanted) {
        if (!existing.children.empty() && !indentOf(leadOf(existing, 0)).empty())
            style.step = indentOf(leadOf(existing, 0));
        return cat(source.substr(0, existing.start), patch(existing, wanted, ""), source.substr(existing.end));
    }

private:
    /// A wanted child, and which of the existing ones it is.
    struct Pairing {
        const Json* wanted = nullptr;
        std::size_t existing = SIZE_MAX;
        std::size_t place = 0;
    };

    std::string_view source;
    std::string_view identityKey;
    JsonLayout style;

    std::string_view slice(std::size_t start, std::size_t end) const { return source.substr(start, end - start); }

    /// The white space before a child.
    std::string_view leadOf(const Json& parent, std::size_t index) const {
        const std::size_t start = parent.children[index].start;
        return slice(source.find_last_not_of(" \t\r\n", start - 1) + 1, start);
    }

    static std::string_view indentOf(std::string_view lead, std::string_view otherwise = "") {
        const std::size_t newline = lead.rfind('\n');
        return newline == std::string_view::npos ? otherwise : lead.substr(newline + 1);
    }

    std::string_view leadFor(const Json& parent, std::size_t existing, bool isFirst) const {
        const std::size_t count = parent.children.size();
        if (isFirst)
            return leadOf(parent, 0);
        if (count == 1)
            return leadOf(parent, 0).empty() ? " " : leadOf(parent, 0);
        return leadOf(parent, std::clamp<std::size_t>(existing, 1, count - 1));
    }

    std::string_view identityOf(const Json& parent, const Json& child) const {
        if (parent.kind == Json::Kind::Object)
            return child.key;
        const Json* identity = child.find(identityKey);
        return identity != nullptr ? identity->text : child.text;
    }

    std::vector<Pairing> pair(const Json& existing, const Json& wanted) const {
        std::unordered_map<std::string_view, std::vector<std::size_t>> unpaired;
        for (std::size_t index = existing.children.size(); index-- > 0;)
            unpaired[identityOf(existing, existing.children[index])].push_back(index);
        std::vector<Pairing> pairings;
        for (const Json& child : wanted.children) {
            pairings.push_back({&child});
            if (auto& same = unpaired[identityOf(wanted, child)]; !same.empty()) {
                pairings.back().existing = same.back();
                same.pop_back();
            }
        }
        if (wanted.kind == Json::Kind::Object)
            keepOrder(pairings);
        return pairings;
    }

    /// A new member goes before the old one that follows it in `wanted`, so that no other line gains a comma.
    static void keepOrder(std::vector<Pairing>& pairings) {
        std::size_t next = SIZE_MAX;
        for (auto pairing = pairings.rbegin(); pairing != pairings.rend(); ++pairing)
            pairing->place = next = pairing->existing == SIZE_MAX ? next : pairing->existing;
        std::ranges::sort(pairings, {},
                          [](const Pairing& pairing) { return std::pair(pairing.place, pairing.wanted); });
    }

    std::string fresh(const Json& value, std::string_view indent) const {
        std::string out;
        print(out, value, {std::string(indent), style.step, style.newline}, false);
        return out;
    }

    std::string patch(const Json& existing, const Json& wanted, std::string_view indent) const {
        if (existing.kind != wanted.kind || existing.text != wanted.text ||
            existing.children.empty() != wanted.children.empty())
            return fresh(wanted, indent);
        if (existing.children.empty())
            return std::string(slice(existing.valueStart, existing.end));

        std::string out(1, source[existing.valueStart]);
        for (const auto& [child, index, place] : pair(existing, wanted)) {
            const bool isFirst = out.size() == 1;
            const std::string_view lead = leadFor(existing, index, isFirst);
            out.append(isFirst ? "" : ",").append(lead);
            if (index == SIZE_MAX) {
                out += wanted.kind == Json::Kind::Object ? quoteJson(child->key) + ": " : "";
                out += fresh(*child, indentOf(lead, indent));
                continue;
            }
            const Json& old = existing.children[index];
            out.append(slice(old.start, old.valueStart)).append(patch(old, *child, indentOf(lead, indent)));
        }
        return out.append(slice(existing.children.back().end, existing.end));
    }
};

} // namespace

std::string printJson(const Json& value, const JsonLayout& layout) {
    std::string out;
    print(out, value, layout, true);
    out += layout.newline;
    return out;
}

std::string quoteJson(std::string_view text) {
    std::string out;
    appendQuoted(out, text);
    return out;
}

std::string patchJson(std::string_view source, const Json& existing, const Json& wanted, std::string_view identityKey) {
    return Patcher(source, identityKey).document(existing, wanted);
}

} // namespace martlet
