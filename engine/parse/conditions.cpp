#include "parse/conditions.h"

#include "model/text.h"
#include "parse/cursor.h"

#include <algorithm>

namespace martlet::parse {
namespace {

/// A module that is not the system's is taken to be there, since the library was built.
bool canImport(std::string_view module, const Platform& platform) {
    if (module == "UIKit")
        return platform.isApple && platform.os != "macOS";
    if (isAmong(module, {"AppKit", "Cocoa"}))
        return platform.os == "macOS";
    if (module == "WatchKit")
        return platform.os == "watchOS";
    if (isAmong(module, {"Darwin", "ObjectiveC", "Combine", "SwiftUI", "CoreGraphics", "Security", "CryptoKit", "os"}))
        return platform.isApple;
    if (isAmong(module, {"FoundationNetworking", "FoundationEssentials", "FoundationXML"}))
        return !platform.isApple;
    if (module == "Glibc")
        return platform.os == "Linux";
    if (isAmong(module, {"WinSDK", "ucrt", "CRT"}))
        return platform.os == "Windows";
    if (isAmong(module, {"Android", "Bionic"}))
        return platform.os == "Android";
    return module == "WASILibc" ? platform.os == "WASI" : module != "Musl";
}

bool holds(std::string_view test, std::string_view argument, const Platform& platform) {
    if (test == "compiler" || test == "swift" || test == "_compiler_version")
        return argument != "<";
    if (test == "hasFeature" || test == "hasAttribute")
        return argument != "Embedded";
    if (test == "os")
        return canonicalPlatformName(argument) == platform.os || (argument == "anyAppleOS" && platform.isApple);
    if (test == "arch")
        return argument == platform.arch;
    if (test == "targetEnvironment")
        return canonicalPlatformName(argument) == platform.environment;
    if (test == "canImport")
        return canImport(argument, platform);
    if (test == "_runtime")
        return argument == "_multithreaded" || (argument == "_ObjC") == platform.isApple;
    if (test == "_endian")
        return (argument == "big") == (platform.arch == "s390x");
    if (test == "_pointerBitWidth")
        return (argument == "_32") == isAmong(platform.arch, {"arm", "i386", "arm64_32", "wasm32"});
    return test == "_hasAtomicBitWidth" || (test == "_ptrauth" && argument == "_none");
}

class Condition {
public:
    Condition(Cursor& cursor, const Platform& platform) : m_cursor(cursor), m_platform(platform) {}

    bool read(std::size_t depth = 0) {
        m_cursor.source().checkNesting(depth, m_cursor.peek().offset, "conditions");
        bool any = false;
        do {
            bool all = true;
            do
                all &= term(depth);
            while (m_cursor.takeSymbols("&&"));
            any |= all;
        } while (m_cursor.takeSymbols("||"));
        return any;
    }

private:
    bool term(std::size_t depth) {
        bool isNegated = false;
        while (m_cursor.take('!'))
            isNegated = !isNegated;
        if (m_cursor.take('(')) {
            const bool value = read(depth + 1);
            m_cursor.expect(')');
            return value != isNegated;
        }
        const std::string_view name = m_cursor.expectName("a condition");
        if (m_cursor.peek().startsLine || !m_cursor.take('('))
            return (name == "true" || (name.starts_with('$') && name != "$Embedded")) != isNegated;
        const std::string_view argument = m_cursor.text();
        while (!m_cursor.atEnd() && !m_cursor.at(')'))
            m_cursor.advance();
        m_cursor.expect(')');
        return holds(name, argument, m_platform) != isNegated;
    }

    Cursor& m_cursor;
    const Platform& m_platform;
};

struct Block {
    std::uint32_t offset = 0;
    bool isDecided = false; ///< an earlier arm was taken, or the whole block is left out
    bool isActive = false;
};

/// Takes the directive at the cursor. False if it is another word with `#`.
bool takeDirective(Cursor& cursor, std::vector<Block>& blocks, const Platform& platform) {
    const std::string_view word = cursor.text();
    const std::uint32_t offset = cursor.peek().offset;
    if (!isAmong(word, {"#if", "#elseif", "#else", "#endif"}))
        return false;
    if (word == "#if")
        blocks.push_back({offset, !blocks.empty() && !blocks.back().isActive});
    if (blocks.empty())
        cursor.source().fail(offset, cat("this ", word, " has no #if"));
    cursor.advance();
    if (word == "#endif") {
        blocks.pop_back();
        return true;
    }
    Block& block = blocks.back();
    try {
        block.isActive = (word == "#else" || Condition(cursor, platform).read()) && !block.isDecided;
    } catch (const SyntaxError& error) {
        cursor.source().fail(cursor.peek().offset, error.message);
    }
    block.isDecided |= block.isActive;
    return true;
}

} // namespace

void applyConditions(std::vector<Token>& tokens, const Source& source, const Platform& platform) {
    std::vector<Block> blocks;
    std::size_t kept = 0;
    Cursor cursor(source, tokens);
    while (!cursor.atEnd()) {
        const Token& token = cursor.peek();
        if (token.kind == TokenKind::Pound && takeDirective(cursor, blocks, platform))
            continue;
        if (blocks.empty() || blocks.back().isActive)
            tokens[kept++] = token;
        cursor.advance();
    }
    if (!blocks.empty())
        source.fail(blocks.back().offset, "the file is cut off: this #if has no #endif");
    tokens[kept] = tokens.back();
    tokens.resize(kept + 1);
}

} // namespace martlet::parse
