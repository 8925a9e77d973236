// `martlet generate` and `martlet demangle` against the toolchain's own tools, and every other command by itself.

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

void benchCommands(const Setting& setting) {
    const auto time = [&](const Words& arguments) {
        const auto once = [&] {
            const TemporaryFolder out(setting.scratch);
            Command command{setting.martlet, arguments};
            for (std::string& word : command.arguments)
                word = withReplaced(word, "$OUT", out.path());
            return timeCommand(command);
        };
        return bestOf(3, {once})[0].milliseconds;
    };
    const std::vector<std::pair<std::string, Words>> reading{
        {"`generate`", {"generate", "$IN", "-o", "$OUT"}},
        {"`inspect`", {"inspect", "$IN"}},
        {"`inspect --types`", {"inspect", "--types", "$IN"}},
        {"`explain`", {"explain", "$IN", "SwiftSyntax.TokenSyntax.text"}},
        {"`dump --stage csharp`", {"dump", "--stage", "csharp", "$IN"}},
        {"`diff`", {"diff", "$IN", "$IN"}},
    };
    const Words modules{writeLargerModule(setting, 1), writeLargerModule(setting, 5)};
    for (const auto& [title, arguments] : reading) {
        std::vector<double> times;
        for (const std::string& module : modules) {
            Words filled = arguments;
            std::ranges::replace(filled, std::string("$IN"), module);
            times.push_back(time(filled));
        }
        print({title + ", five times the size", times[1], "ms", Target{7.5}, "SwiftSyntax", times[0]});
    }
    print({"`inspect --symbols`, SwiftSyntax", time({"inspect", "--symbols", setting.swiftSyntax()}), "ms"});
    print({"`init`", time({"init", setting.swiftSyntax(), "-o", "$OUT/new.martlet.json"}), "ms"});
    print({"`pack`, Gauge, built before", time({"pack", smallLibrary, "-o", "$OUT"}), "ms"});
    print({"`doctor`", time({"doctor"}), "ms"});
    print({"`manual`", time({"manual", "man"}), "ms"});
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
