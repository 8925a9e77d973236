#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace martlet {

/// The name with each character that C# does not allow in one replaced.
std::string csharpLetters(std::string_view name);
/// "totalPrice" and "total_price" give "TotalPrice", and "_raw" gives "_Raw".
std::string pascalCase(std::string_view name);
/// Puts `@` before a keyword.
std::string escapeCSharpName(std::string_view name);
bool isCSharpIdentifier(std::string_view name);
/// Whether every generated type has a member of this name.
bool isReservedMemberName(std::string_view name);
/// `T` stays; `Element` gives `TElement`.
std::string typeParameterName(std::string_view swiftName);

std::string csharpLiteral(std::string_view text);
std::string swiftLiteral(std::string_view text);

/// An ASCII identifier that no other dotted name gives: "Shop.Cart" is "Shop_Cart", and "Shop_Cart" is "Shop_0Cart".
std::string flatName(std::string_view dotted);
/// The same on every machine.
std::uint64_t stableHash(std::string_view text);
/// The ASCII letters of `hint`, for people, and the hash of `identity`: "add_9f2c01d4e6b7a358".
std::string hashedName(std::string_view hint, std::string_view identity);

} // namespace martlet
