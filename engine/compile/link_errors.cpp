#include "compile/link_errors.h"

namespace martlet {

std::vector<UndefinedUse> undefinedUses(std::string_view printed) {
    // GNU: "a.swift:3: undefined reference to 'f'". lld: "undefined symbol: f", then ">>> referenced by a.swift:3
    // (swift/M/a.swift:3)".
    std::vector<UndefinedUse> uses;
    std::string symbol;
    for (const std::string& line : linesIn(printed)) {
        if (!line.starts_with(">>>"))
            symbol.clear();
        for (const std::string_view label : {"undefined reference to ", "symbol: "}) {
            const std::size_t start = line.find(label);
            const Words words = start == std::string::npos ? Words() : splitAt(line.substr(start + label.size()), "'`");
            if (!words.empty() && line.find("undefined") != std::string::npos)
                symbol = words.front();
        }
        if (const SwiftPlace place = swiftPlaceIn(line); place.line != 0 && !symbol.empty())
            uses.push_back({symbol, place});
    }
    return uses;
}

} // namespace martlet
