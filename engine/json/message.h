#pragma once

// JSON lines, as Martlet and its interop modules exchange them. A missing member reads as empty, and one of the
// wrong type throws a Failure with no place.

#include "json/json.h"

#include <span>

namespace martlet {

constexpr int interopProtocolVersion = 1;

/// On one line, without the newline.
std::string jsonLine(const Json& value);

Json objectOf(std::initializer_list<std::pair<const char*, Json>> members);
Json arrayOf(const std::vector<std::string>& texts);
Json arrayOf(std::vector<Json> values);

const std::string& textIn(const Json& object, std::string_view key);
std::uint64_t numberIn(const Json& object, std::string_view key);
bool flagIn(const Json& object, std::string_view key);
std::vector<std::string> textsIn(const Json& object, std::string_view key);
std::span<const Json> objectsIn(const Json& object, std::string_view key);

} // namespace martlet
