#pragma once

#include <algorithm>
#include <cctype>
#include <string_view>
#include <vector>

namespace martlet {

/// How far a mistyped name is from a real one: 2 for each character added, dropped or changed, 1 for a change of case.
inline std::size_t editDistance(std::string_view typed, std::string_view real) {
    constexpr std::size_t longest = 200; // keeps the cost bounded
    typed = typed.substr(0, longest);
    real = real.substr(0, longest);
    std::vector<std::size_t> row(real.size() + 1);
    for (std::size_t column = 0; column < row.size(); ++column)
        row[column] = 2 * column;
    for (const unsigned char left : typed) {
        std::size_t diagonal = row[0];
        row[0] += 2;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const auto right = static_cast<unsigned char>(real[column - 1]);
            const std::size_t change = (left != right ? 1 : 0) + (std::tolower(left) != std::tolower(right) ? 1 : 0);
            const std::size_t best = std::min({diagonal + change, row[column] + 2, row[column - 1] + 2});
            diagonal = row[column];
            row[column] = best;
        }
    }
    return row.back();
}

} // namespace martlet
