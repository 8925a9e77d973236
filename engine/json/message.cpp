#include "json/message.h"

#include "model/diagnostic.h"
#include "model/text.h"

#include <charconv>

namespace martlet {
namespace {

void appendLine(std::string& line, const Json& value) {
    if (!value.isContainer()) {
        line += value.kind == Json::Kind::String ? quoteJson(value.text)
                : value.kind == Json::Kind::Null ? "null"
                                                 : value.text;
        return;
    }
    const bool isObject = value.kind == Json::Kind::Object;
    line += isObject ? '{' : '[';
    for (const Json& child : value.children) {
        if (&child != value.children.data())
            line += ',';
        if (isObject)
            line.append(quoteJson(child.key)).append(":");
        appendLine(line, child);
    }
    line += isObject ? '}' : ']';
}

[[noreturn]] void refuse(std::string_view key, std::string_view wanted) {
    throw Failure({}, cat(quoteJson(key), " must be ", wanted));
}

const Json& memberOf(const Json& object, std::string_view key, Json::Kind kind, std::string_view wanted) {
    static const Json none;
    const Json* member = object.find(key);
    if (member != nullptr && member->kind != kind)
        refuse(key, wanted);
    return member == nullptr ? none : *member;
}

std::span<const Json> listOf(const Json& object, std::string_view key, Json::Kind kind, std::string_view wanted) {
    const Json& list = memberOf(object, key, Json::Kind::Array, wanted);
    for (const Json& element : list.children)
        if (element.kind != kind)
            refuse(key, wanted);
    return list.children;
}

} // namespace

std::string jsonLine(const Json& value) {
    std::string line;
    appendLine(line, value);
    return line;
}

Json objectOf(std::initializer_list<std::pair<const char*, Json>> members) {
    Json object = Json::object();
    for (const auto& [key, value] : members)
        object.add(key, value);
    return object;
}

Json arrayOf(const std::vector<std::string>& texts) {
    Json array = Json::array();
    for (const std::string& text : texts)
        array.children.push_back(Json::string(text));
    return array;
}

Json arrayOf(std::vector<Json> values) {
    return {.kind = Json::Kind::Array, .children = std::move(values)};
}

const std::string& textIn(const Json& object, std::string_view key) {
    return memberOf(object, key, Json::Kind::String, "a string").text;
}

std::uint64_t numberIn(const Json& object, std::string_view key) {
    constexpr std::string_view wanted = "a whole number, and not negative";
    const std::string& text = memberOf(object, key, Json::Kind::Number, wanted).text;
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (!text.empty() && (error != std::errc() || end != text.data() + text.size()))
        refuse(key, wanted);
    return number;
}

bool flagIn(const Json& object, std::string_view key) {
    return memberOf(object, key, Json::Kind::Boolean, "true or false").text == "true";
}

std::vector<std::string> textsIn(const Json& object, std::string_view key) {
    std::vector<std::string> texts;
    for (const Json& element : listOf(object, key, Json::Kind::String, "an array of strings"))
        texts.push_back(element.text);
    return texts;
}

std::span<const Json> objectsIn(const Json& object, std::string_view key) {
    return listOf(object, key, Json::Kind::Object, "an array of objects");
}

} // namespace martlet
