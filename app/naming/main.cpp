// martlet-naming: an example of an interop module. It gives C declarations .NET names, and checks the length of all
// names. docs/interop.md describes the protocol and its settings.

#include "model/diagnostic.h"
#include "model/text.h"
#include "json/message.h"

#include <algorithm>
#include <cctype>
#include <iostream>
#include <set>

namespace {

using namespace martlet;

/// "crc_update" and "CRC_UPDATE" give "CrcUpdate".
std::string dotnetName(std::string_view name) {
    const bool isShouted = std::ranges::none_of(name, [](unsigned char letter) { return std::islower(letter) != 0; });
    std::string result;
    bool startsWord = true;
    for (const unsigned char letter : name) {
        if (letter != '_')
            result += static_cast<char>(startsWord ? std::toupper(letter) : isShouted ? std::tolower(letter) : letter);
        startsWord = letter == '_';
    }
    return result;
}

Json transform(const Json& request, const Json& settings) {
    // Two names that would become one both stay as they are.
    std::multiset<std::string> taken;
    std::vector<std::pair<std::string, Json>> wishes;
    for (const Json& api : objectsIn(request, "apis")) {
        const std::string& id = textIn(api, "id");
        std::string_view name = textIn(api, "name");
        const bool isC = textIn(api, "language") == "c";
        for (const std::string& prefix : textsIn(settings, "prefixes"))
            name.remove_prefix(isC && name.starts_with(prefix) ? prefix.size() : 0);
        const std::string wanted = isC ? dotnetName(name) : std::string(name);
        const std::string key = id.substr(0, id.rfind('.') + 1) + wanted;
        taken.insert(key);
        if (isC && !wanted.empty() && std::isalpha(static_cast<unsigned char>(wanted[0])) != 0)
            wishes.emplace_back(key, objectOf({{"id", Json::string(id)}, {"name", Json::string(wanted)}}));
    }
    Json changes = Json::array();
    for (const auto& [key, change] : wishes)
        if (taken.count(key) == 1)
            changes.children.push_back(change);
    return objectOf({{"changes", changes}});
}

Json diagnostic(const char* severity, const std::string& message, const std::string& api = "") {
    return objectOf(
        {{"severity", Json::string(severity)}, {"message", Json::string(message)}, {"api", Json::string(api)}});
}

Json check(const Json& request, const Json& settings) {
    const std::uint64_t longest = numberIn(settings, "longest");
    Json diagnostics = Json::array();
    for (const Json& api : objectsIn(request, "apis"))
        if (const std::string& name = textIn(api, "name"); longest != 0 && name.size() > longest)
            diagnostics.children.push_back(diagnostic("warning",
                                                      cat("the name ", name, " of ", textIn(api, "id"),
                                                          " is longer than ", std::to_string(longest), " letters"),
                                                      textIn(api, "id")));
    return objectOf({{"diagnostics", diagnostics}});
}

} // namespace

int main() {
    Json settings;
    for (std::string line; std::getline(std::cin, line);) {
        Json answer;
        try {
            const Json request = parseJson(line, {});
            const std::string& kind = textIn(request, "request");
            if (kind == "shutdown")
                break;
            if (const Json* given = request.find("settings"))
                settings = *given;
            answer = kind == "transform" ? transform(request, settings)
                     : kind == "check"
                         ? check(request, settings)
                         : objectOf({{"protocol", Json::number(interopProtocolVersion)},
                                     {"abilities", arrayOf(std::vector<std::string>{"check", "transform"})}});
            // The answer depends on no file, so Martlet may keep it.
            answer.add("inputs", Json::array());
        } catch (const Failure& failure) {
            answer = objectOf(
                {{"diagnostics", arrayOf(std::vector{diagnostic("error", cat("martlet-naming: ", failure.what()))})}});
        }
        std::cout << jsonLine(answer) << '\n' << std::flush;
    }
    return 0;
}
