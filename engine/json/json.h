#pragma once

// JSON that keeps its order and knows where each value stood, which errors and minimal saves both need.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace martlet {

struct Json {
    enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };
    Kind kind = Kind::Null;
    std::string text; ///< a string's value, or another scalar's spelling
    std::vector<Json> children;
    std::string key; ///< as a member of an object

    // Byte offsets in the source. Only for a member is `start` before `valueStart`.
    std::size_t start = 0;
    std::size_t valueStart = 0;
    std::size_t end = 0;

    static Json string(std::string value) { return {Kind::String, std::move(value)}; }
    static Json number(std::uint64_t value) { return {Kind::Number, std::to_string(value)}; }
    static Json boolean(bool value) { return {Kind::Boolean, value ? "true" : "false"}; }
    static Json array() { return {Kind::Array}; }
    static Json object() { return {Kind::Object}; }

    bool isContainer() const { return kind == Kind::Array || kind == Kind::Object; }
    const Json* find(std::string_view memberKey) const;
    void add(std::string memberKey, Json value);
    /// Adds a string member, unless it is empty.
    void addText(std::string memberKey, std::string value);
};

constexpr int maxJsonNesting = 64;

/// Throws Failure, with the place in `file`.
Json parseJson(std::string_view source, const std::string& file);

/// Turns byte offsets into places, quickly when they ascend.
class PlaceFinder {
public:
    struct Place {
        std::uint32_t line = 1;
        std::uint32_t column = 1; ///< in characters
    };
    explicit PlaceFinder(std::string_view source) : source(source) {}
    Place at(std::size_t offset);

private:
    std::string_view source;
    std::size_t reached = 0;
    Place place;
};

struct JsonLayout {
    std::string indent; ///< of the line on which the value starts
    std::string step = "  ";
    std::string newline = "\n";
};
/// The outermost value, lists of objects and what holds them get a line for each child; all else is on one line.
std::string printJson(const Json& value, const JsonLayout& layout = {});
std::string quoteJson(std::string_view text);

/// The text of `wanted` that differs least from `source`, whose parsed form is `existing`. Members keep their
/// order. Objects in a list are recognised by their member `identityKey`.
std::string patchJson(std::string_view source, const Json& existing, const Json& wanted, std::string_view identityKey);

} // namespace martlet
