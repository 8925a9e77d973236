// `martlet generate` and `martlet demangle`, against the toolchain's own tools.

#include "groups.h"
#include "table.h"
#include "timing.h"

#include "inventory/inventory.h"
#include "model/text.h"
#include "support/files.h"

namespace martlet::bench {
namespace {

std::string toolOf(const SwiftToolchain& swift, const std::string& name) {
    return absolutePath("../../bin/" + name, swift.resourceFolder);
}

/// Writes the Swift symbols of the runtime libraries and of SwiftSyntax, one a line. Returns how many there are.
std::size_t writeSymbols(const Setting& setting, const std::string& file) {
    Words symbols;
    for (const std::string& folder : {setting.swift.runtimeFolder, parentOf(setting.swiftSyntax())}) {
        for (const std::string& path : listFolder(folder)) {
            if (path.ends_with(".so") || path.ends_with(".dylib"))
                append(symbols, readExports(path));
        }
    }
    std::erase_if(symbols, [](const std::string& symbol) { return !symbol.starts_with("$s"); });
    writeFile(file, join(symbols, "\n") + "\n");
    return symbols.size();
}

} // namespace

void benchGenerate(const Setting& setting) {
    const auto generate = [&] {
        const TemporaryFolder out(setting.scratch);
        return timeCommand({setting.martlet, {"generate", setting.swiftSyntax(), "-o", out.path()}});
    };
    const auto digest = [&] {
        return timeCommand({toolOf(setting.swift, "swift-api-digester"),
                            {"-dump-sdk", "-module", "SwiftSyntax", "-I", parentOf(setting.swiftSyntax()), "-o",
                             setting.scratch + "/dump.json", "-module-cache-path", setting.scratch + "/modules"}});
    };
    const std::vector<Cost> cold = bestOf(1, {generate, digest});
    const std::vector<Cost> warm = bestOf(5, {generate, digest});
    const std::string rival = "swift-api-digester";
    print({"`generate`, SwiftSyntax", warm[0].milliseconds, "ms", Target{1.0 / 3}, rival, warm[1].milliseconds});
    print({"`generate`, SwiftSyntax, empty caches", cold[0].milliseconds, "ms", {}, rival, cold[1].milliseconds});
    print({"`generate`, SwiftSyntax, peak memory", warm[0].megabytes, "MB", atMost(300), rival, warm[1].megabytes});
}

void benchDemangle(const Setting& setting) {
    const std::string symbols = setting.scratch + "/symbols";
    const std::size_t count = writeSymbols(setting, symbols);
    const auto ours = [&] { return timeCommand({setting.martlet, {"demangle"}}, symbols); };
    const auto theirs = [&] { return timeCommand({toolOf(setting.swift, "swift-demangle"), {"--compact"}}, symbols); };
    const std::vector<Cost> best = bestOf(3, {ours, theirs});
    print({cat("`demangle`, ", std::to_string(count), " symbols"), best[0].milliseconds, "ms", Target{0.5},
           "swift-demangle", best[1].milliseconds});
}

} // namespace martlet::bench
